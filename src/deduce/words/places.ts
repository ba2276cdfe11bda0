import { hasDigit } from '../../puzzle/digitSet';
import type { Cell, Digit } from '../../puzzle/puzzle';
import type { GridLine } from '../lines';
import { clauses, type Narrator } from './narrator';

/** Why the empty cells of a line that cannot take a digit cannot: one sentence, or none. */
export function tellBlockedPlaces(say: Narrator, line: GridLine, digit: Digit): string[] {
  const { candidates, digits, layout } = say.board;
  const across = line.kind === 'row' ? layout.columnAt : layout.rowAt;
  const blocked = say.board
    .emptyAmong(line.cells)
    .filter((cell) => !hasDigit(candidates[cell], digit));
  const holders = (cell: Cell): Cell[] => across[cell].cells.filter((at) => digits[at] === digit);
  const crossed = blocked.filter((cell) => holders(cell).length > 0);
  const ruledOut = blocked.filter((cell) => !crossed.includes(cell));

  const facts: string[] = [];
  if (crossed.length > 0) {
    say.point(crossed.flatMap(holders));
    const lines = say.lines(crossed.map((cell) => across[cell]));
    facts.push(`${lines} already ${crossed.length > 1 ? 'have' : 'has'} one`);
  }
  if (ruledOut.length > 0) facts.push(`it has been ruled out in ${say.along(line, ruledOut)}`);
  return facts.length > 0 ? [clauses(facts)] : [];
}
