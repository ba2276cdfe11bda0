import { digitsIn } from '../../src/core/puzzle/digitSet';
import { neighboursOf, placeOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { capitalised, listOf } from '../../src/core/puzzle/words';
import type { DrawnCage } from './layout';
import type { Scene } from './scene';

/** Screen readers skip or misread the signs. */
const SPOKEN: Record<string, string> = {
  '+': ' plus',
  '−': ' minus',
  '×': ' times',
  '÷': ' divide',
};

/** "Row 2, column 3, empty, cage 12 times, 3 cells, joins right and down, marks 2 6" */
export function cellName(
  cell: Cell,
  size: number,
  cage: DrawnCage | undefined,
  { board, remarks }: Scene,
): string {
  const marks = board.digits[cell] ? [] : digitsIn(board.marks[cell]);
  return [
    capitalised(placeOf(cell, size)),
    board.digits[cell] || 'empty',
    cage ? describeCage(cell, size, cage) : 'no cage',
    ...(marks.length > 0 ? [`marks ${marks.join(' ')}`] : []),
    ...remarks.filter(({ cells }) => cells.includes(cell)).map(({ text }) => text),
  ].join(', ');
}

function describeCage(cell: Cell, size: number, { cells, clue }: DrawnCage): string {
  const name = `cage ${clue.replace(/\D$/, (sign) => SPOKEN[sign] ?? sign)}`;
  if (cells.length === 1) return `${name}, 1 cell`;
  const ways = { [-size]: 'up', [-1]: 'left', 1: 'right', [size]: 'down' };
  const joins = neighboursOf(cell, size).filter((next) => cells.includes(next));
  return `${name}, ${cells.length} cells, joins ${listOf(joins.map((next) => ways[next - cell])) || 'nothing'}`;
}
