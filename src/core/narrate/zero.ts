// A 0 settles a product or a quotient whatever the other digits are, so their options are not listed.
import { zeroOf } from '../deduce/board/ruleTables';
import { barsZero, needsZero, type ShapedCage } from '../deduce/cages/shapedCage';
import type { CellOutcome } from '../deduce/technique';
import { lowestDigit } from '../puzzle/digitSet';
import type { Narrator } from './narrator';
import { tellObstaclesTo } from './obstacles';
import { deniedBy } from './outcomes';
import { tellSigns } from './signs';

/** The reasons for outcomes that are only about where a cage's 0 is, or that it has none. */
export function tellZero(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): string[] | undefined {
  const zero = zeroOf(cage.rules);
  if (barsZero(cage) && outcomes.every((outcome) => deniedBy(outcome) === zero)) {
    const orDivide = cage.operators.includes('divide') ? ', or divide by 0' : '';
    return [...tellSigns(say, cage), `with a 0, ${say.cage(cage)} would come to 0${orDivide}`];
  }
  const places = cage.cells.filter((cell) => say.board.candidates[cell] & zero);
  const isOnlyPlace = places.length === 1 && outcomes.every(({ cell }) => cell === places[0]);
  if (!needsZero(cage) || !isOnlyPlace) return undefined;
  return tellWhereZeroIs(say, cage);
}

/** "The 0× cage needs a 0", "But column 7 already has a 0" */
export function tellWhereZeroIs(say: Narrator, cage: ShapedCage): string[] {
  const { board } = say;
  const zero = zeroOf(cage.rules);
  const whateverSign = cage.operator === 'hidden' ? 'whatever its sign, ' : '';
  const needs = `${whateverSign}${say.cage(cage)} needs a 0`;
  const closed = board.emptyAmong(cage.cells).filter((cell) => !(board.candidates[cell] & zero));
  if (closed.length === 0) return [needs];
  return [needs, `but ${tellObstaclesTo(say, cage, closed, lowestDigit(zero))}`];
}
