import fs from 'node:fs';
import path from 'node:path';
import { parse } from '../../src/core/language/parse';
import type { Puzzle } from '../../src/core/puzzle/puzzle';

const FOLDER = 'test/fixtures/stress';

export function readStressSet(): { name: string; puzzle: Puzzle }[] {
  return fs.readdirSync(FOLDER).map((file) => {
    const { puzzle } = parse(fs.readFileSync(path.join(FOLDER, file), 'utf8'));
    if (!puzzle) throw new Error(`${file} is not a puzzle`);
    return { name: path.parse(file).name, puzzle };
  });
}
