import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from '../../src/language/parse';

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

/** The 4×4 of the typed fixtures. */
export const SMALL = '9+ 1,2,3\n2÷ 4,8\n8x 5,9,13\n4+ 6,10\n4x 7,11\n1- 12,16\n1- 14,15\n';
export const SMALL_SOLUTION = '3421/4312/2143/1234';

/** Other people's puzzles, which are not ours to keep in the project. */
export function outsideFolder() {
  assert.ok(process.env.OUTSIDE_PUZZLES, 'Set OUTSIDE_PUZZLES to a folder with a manifest.json.');
  return process.env.OUTSIDE_PUZZLES;
}
