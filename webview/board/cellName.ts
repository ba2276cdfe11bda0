import { readOperator } from '../../src/core/language/signs';
import { digitsIn } from '../../src/core/puzzle/digitSet';
import { neighboursOf, placeOf } from '../../src/core/puzzle/grid';
import { OPERATIONS, type Operator } from '../../src/core/puzzle/operators';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { valueOf, valuesOf, type Rules } from '../../src/core/puzzle/rules';
import { capitalised, listOf } from '../../src/core/puzzle/words';
import type { DrawnCage } from './layout';
import type { Scene } from './scene';

/** "Row 2, column 3, empty, cage 12 times, 3 cells, joins right and down, marks 2 6" */
export function cellName(
  cell: Cell,
  rules: Rules,
  cage: DrawnCage | undefined,
  { board, remarks }: Scene,
): string {
  const { size } = rules;
  const marks = board.digits[cell] ? [] : digitsIn(board.marks[cell]);
  return [
    capitalised(placeOf(cell, size)),
    board.digits[cell] ? valueOf(rules, board.digits[cell]) : 'empty',
    cage ? describeCage(cell, size, cage, board.signs[cage.cells[0]]) : 'no cage',
    ...(marks.length > 0 ? [`marks ${valuesOf(rules, marks).join(' ')}`] : []),
    ...remarks.filter(({ cells }) => cells.includes(cell)).map(({ text }) => text),
  ].join(', ');
}

function describeCage(
  cell: Cell,
  size: number,
  { cells, clue, hidesSign, isOpen }: DrawnCage,
  pencilled?: Operator,
): string {
  // Screen readers skip or misread the signs.
  const operator = readOperator(clue.slice(-1));
  const hidden = pencilled
    ? `sign hidden, pencilled ${OPERATIONS[pencilled].spoken}`
    : 'sign hidden';
  const name = operator
    ? `cage ${clue.slice(0, -1)} ${OPERATIONS[operator].spoken}`
    : `cage ${isOpen ? 'with an open clue' : clue}${hidesSign ? `, ${hidden}` : ''}`;
  if (cells.length === 1) return `${name}, 1 cell`;
  const ways = { [-size]: 'up', [-1]: 'left', 1: 'right', [size]: 'down' };
  const joins = neighboursOf(cell, size).filter((next) => cells.includes(next));
  return `${name}, ${cells.length} cells, joins ${listOf(joins.map((next) => ways[next - cell])) || 'nothing'}`;
}
