import type { ShapedCage } from '../deduce/cages/shapedCage';
import { blocks, type OptionObstacle } from '../deduce/reasons/obstacles';
import { grouped, type CageOption } from '../deduce/reasons/options';
import { countDigits, setOf, type DigitSet } from '../puzzle/digitSet';
import { clauses, nameLines, Narrator } from './narrator';
import type { Script } from './script';

/** "But row 3 already has a 4, and row 2, column 1 cannot be 6" */
export function tellObstacles(script: Script, obstacles: readonly OptionObstacle[]): void {
  const facts = grouped(obstacles, ({ line, cells }) => line ?? cells[0]).map((group) => ({
    ...group[0],
    digits: setOf(group.map(({ digit }) => digit)),
  }));
  const alike = grouped(facts, ({ line, digits }) => `${line?.kind} ${digits}`);
  script.list(
    alike,
    (say, some, { isFirst }) =>
      `${isFirst ? 'but' : 'also,'} ${clauses(some.map((group) => wordAlike(say, group, group[0].digits)))}`,
  );
}

/** Why an option fails, in a few words for a table. */
export function wordFailure(
  { board }: Script,
  cage: ShapedCage,
  { fillings }: CageOption,
  obstacles: readonly OptionObstacle[],
): string {
  const say = new Narrator(board);
  const blocksAll = (some: readonly OptionObstacle[]): boolean =>
    fillings.every((filling) => some.some((obstacle) => blocks(cage, obstacle, filling)));
  const alone = obstacles.find((obstacle) => blocksAll([obstacle]));
  if (alone?.line) return `${nameLines([alone.line])} has ${say.one(alone.digit)}`;
  const homeless = grouped(obstacles, ({ digit }) => digit).find(blocksAll);
  return homeless ? `no place for ${say.one(homeless[0].digit)}` : 'fits in no order';
}

/** Rows, or columns, or cells, that are all in the way of the same digits. */
function wordAlike(say: Narrator, group: readonly OptionObstacle[], digits: DigitSet): string {
  const lines = group.flatMap(({ line }) => line ?? []).sort((a, b) => a.id - b.id);
  if (lines.length > 0)
    return `${say.lines(lines)} already ${lines.length > 1 ? 'have' : 'has'} ${say.some(digits)}`;
  const cells = group.flatMap((obstacle) => obstacle.cells);
  const left = say.board.candidatesIn(cells);
  return countDigits(left) < countDigits(digits)
    ? `${say.cells(cells)} can only be ${say.anyOf(left)}`
    : `${say.cells(cells)} cannot be ${say.anyOf(digits)}`;
}
