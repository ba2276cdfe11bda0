import assert from 'node:assert/strict';
import { allSolutions } from '../support/bruteForce';
import { digitsOf, puzzleOf } from '../support/puzzles';

export const SOLUTION = '12345/35214/51432/24153/43521';
export const EMPTY = SOLUTION.replace(/\d/g, '.');
const TOP = '6x 1,2,6|7+ 3,4|1- 5,10|10x 7,8|3÷ 9,14|3- 11,16|1 12|9+ 13,17,18|30x 15,19,20|';
let made = 0;

/** A game belongs to its puzzle, so each test gets the same 5×5 with its last row caged another way. */
export function freshPuzzle() {
  const [walls, multiplies] = [made % 15, made++ % 30 >= 15];
  const cages = [[21]];
  for (const cell of [22, 23, 24, 25]) {
    if (walls & (1 << (cell - 22))) cages.push([]);
    cages.at(-1).push(cell);
  }
  const lines = cages.map((cells) => {
    const target = cells
      .map((cell) => digitsOf(SOLUTION)[cell - 1])
      .reduce((a, b) => (multiplies ? a * b : a + b));
    return `${target}${cells.length === 1 ? '' : multiplies ? 'x' : '+'} ${cells}\n`;
  });
  const text = TOP.replaceAll('|', '\n') + lines.join('');
  assert.deepEqual(allSolutions(puzzleOf(text)), [digitsOf(SOLUTION)]);
  return text;
}

/** The board whose first digits are these, and which is otherwise empty. */
export function startingWith(rows) {
  return rows + EMPTY.slice(rows.length);
}
