import type { ShapedCage } from '../deduce/cages/shapedCage';
import { targetMissFinder, type TargetMiss } from '../deduce/patterns/cageBounds';
import type { CellOutcome } from '../deduce/technique';
import { allDigits, digitsIn } from '../puzzle/digitSet';
import { OPERATIONS, type Operator } from '../puzzle/operators';
import { listOf } from '../puzzle/words';
import type { Narrator } from './narrator';
import { removedBy, tellCandidates } from './outcomes';
import { tellSigns } from './signs';
import { tellZero } from './zero';

/** How every removed digit misses the target with one operator, if they all miss it alike. */
interface CommonMiss {
  readonly operator: Operator;
  readonly kind: TargetMiss['kind'] | undefined;
  /** In ascending order. */
  readonly totals: readonly bigint[];
}

/** How a total is said. The digits of a − or ÷ have no one total to reach. */
const TO_TOTAL: Record<Operator, string | undefined> = {
  add: 'add up',
  subtract: undefined,
  multiply: 'multiply',
  divide: undefined,
};

/** "With 1 in row 2, column 3, the 28+ cage would add up to at most 27" */
export function tellCageLimits(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): string[] {
  const aboutZero = tellZero(say, cage, outcomes);
  if (aboutZero) return aboutZero;
  const signs = tellSigns(say, cage);
  const misses = cage.operators.map((operator) => commonMiss(say, cage, operator, outcomes));
  const plain = misses.length === 1 ? tellPlainMiss(say, cage, misses[0], outcomes) : undefined;
  if (plain) return [...signs, plain];

  const name = say.cage(cage);
  const isSame = outcomes.every(({ removed }) => removed === outcomes[0].removed);
  const digits = say.anyOf(removedBy(outcomes));
  const suppose =
    outcomes.length === 1
      ? `with ${digits} in ${say.cell(outcomes[0].cell)}`
      : `with ${isSame ? digits : 'any of the digits'} in the cells named below`;
  const others = say.board
    .emptyAmong(cage.cells)
    .filter((cell) => outcomes.length > 1 || cell !== outcomes[0].cell);
  const known = others.length <= 3 ? tellCandidates(say, others, allDigits(cage.size)) : '';
  const reaches = misses.flatMap((miss) => tellReach(cage, miss) ?? []);
  const symbols = cage.operators.map((operator) => OPERATIONS[operator].symbol);
  const withAnySign = symbols.length > 1 ? ` with ${listOf(symbols, 'or')}` : '';
  const result =
    reaches.length > 0 && reaches.length === misses.length
      ? `${name} would ${reaches.join(', and would ')}`
      : `no choice for the other cells of ${name} makes ${cage.target}${withAnySign}`;
  return [...signs, known, `${suppose}, ${result}`].filter((sentence) => sentence !== '');
}

function commonMiss(
  { board }: Narrator,
  cage: ShapedCage,
  operator: Operator,
  outcomes: readonly CellOutcome[],
): CommonMiss {
  const missOf = targetMissFinder(board, cage, operator);
  const misses = outcomes.flatMap(({ cell, removed }) =>
    digitsIn(removed).map((digit) => missOf(cell, digit)),
  );
  const kind = misses.every((miss) => miss?.kind === misses[0]?.kind) ? misses[0]?.kind : undefined;
  const totals = misses.map((miss) => miss?.total ?? 0n).sort((a, b) => Number(a - b));
  return { operator, kind, totals };
}

/** A reason that holds whatever the other cells are. */
function tellPlainMiss(
  say: Narrator,
  cage: ShapedCage,
  { kind, totals }: CommonMiss,
  outcomes: readonly CellOutcome[],
): string | undefined {
  if (kind === 'no-factor') {
    const rest = totals[0] === cage.target ? 'its target' : 'what is left of its target';
    const digits = say.anyOf(removedBy(outcomes));
    return `in ${say.cage(cage)}, ${rest}, ${totals[0]}, cannot be divided by ${digits}`;
  }
  const isSecondZero = kind === 'unwanted-zero' && cage.target === 0n;
  return isSecondZero
    ? `${say.cage(cage)} has its 0, and nothing can be divided by another`
    : undefined;
}

/** "add up to at most 27" */
function tellReach(
  { target }: ShapedCage,
  { operator, kind, totals }: CommonMiss,
): string | undefined {
  const verb = TO_TOTAL[operator];
  if (!verb || !kind) return undefined;
  return {
    'too-much': `${verb} to at least ${totals[0]}`,
    'too-little': `${verb} to at most ${totals.at(-1)}`,
    'no-factor': `not ${verb} to exactly ${target}`,
    'unwanted-zero': `${verb} to 0`,
    'no-zero': `not ${verb} to 0`,
  }[kind];
}
