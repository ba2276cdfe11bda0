import fs from 'node:fs';
import path from 'node:path';
import { parse } from '../../src/core/language/parse';
import type { Puzzle } from '../../src/core/puzzle/puzzle';

const FOLDER = 'test/fixtures/stress';

interface NamedPuzzle {
  readonly name: string;
  readonly puzzle: Puzzle;
}

export function readStressSet(): NamedPuzzle[] {
  return readPuzzles(FOLDER);
}

export function readPuzzles(folder: string): NamedPuzzle[] {
  return fs
    .readdirSync(folder)
    .filter((file) => file.endsWith('.mathdoku'))
    .map((file) => {
      const { puzzle } = parse(fs.readFileSync(path.join(folder, file), 'utf8'));
      if (!puzzle) throw new Error(`${file} is not a puzzle`);
      return { name: path.parse(file).name, puzzle };
    });
}
