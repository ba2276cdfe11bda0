import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from '../../src/core/language/parse';

export const FIXTURES = path.resolve('test/fixtures');

/** The puzzle in a text whose cages are parted by new lines or by `|`. */
export function puzzleOf(text) {
  const { puzzle, diagnostics } = parse(text.replaceAll('|', '\n'));
  assert.ok(puzzle, diagnostics[0]?.message);
  return puzzle;
}

/** "12/2." is [1, 2, 2, 0]. */
export function digitsOf(rows) {
  return [...rows.replaceAll('/', '')].map((digit) => Number(digit) || 0);
}

/** The manifest's entries for one folder of fixtures, each with its text. */
export function fixtures(folder) {
  const entries = JSON.parse(fs.readFileSync(path.join(FIXTURES, 'manifest.json'), 'utf8'))
    .filter(({ file }) => file.startsWith(`${folder}/`))
    .map((entry) => ({ ...entry, text: fs.readFileSync(path.join(FIXTURES, entry.file), 'utf8') }));
  assert.ok(entries.length > 0, `no fixtures in ${folder}`);
  return entries;
}

/** Other people's puzzles, which are not ours to keep in the project. */
export function outsideFolder() {
  assert.ok(process.env.OUTSIDE_PUZZLES, 'Set OUTSIDE_PUZZLES to a folder with a manifest.json.');
  return process.env.OUTSIDE_PUZZLES;
}
