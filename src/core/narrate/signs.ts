import type { ShapedCage } from '../deduce/cages/shapedCage';
import { upTo } from '../puzzle/grid';
import { OPERATIONS, operatorsOf, productOf, sumOf, type Operator } from '../puzzle/operators';
import { MAX_VALUE, type Value } from '../puzzle/rules';
import { clauses, spelled } from './narrator';
import type { Script } from './script';

/** How a total is said. The digits of a − or ÷ have no one total to reach. */
export const TO_TOTAL: Record<Operator, string | undefined> = {
  add: 'add up',
  subtract: undefined,
  multiply: 'multiply',
  divide: undefined,
};

/** Why no digits reach a cage's target with an operator. */
const WHY_NOT: Record<Operator, (cage: ShapedCage) => string> = {
  add: (cage) =>
    wordBounds(cage, 'add up', sumOf) ?? `no ${nameDigits(cage)} add up to ${cage.target}`,
  subtract: ({ target }) => `no two digits are ${target} apart`,
  multiply: (cage) =>
    wordPrime(cage) ??
    wordBounds(cage, 'multiply', productOf) ??
    `no ${nameDigits(cage)} multiply to ${cage.target}`,
  divide: ({ target }) => `no digit is ${target} times another`,
};

/**
 * What the target alone says of a hidden sign, if it leaves only one: "17 is prime and more than
 * any digit", "So the three-cell 17 cage adds".
 */
export function tellSign(script: Script, cage: ShapedCage): void {
  const { operator, operators } = cage;
  if (operator !== 'hidden' || operators.length !== 1) return;
  const [used] = operators;
  script.add(() => wordWhyOnly(used, cage));
  script.add((say) => `so ${say.cage(cage)} ${OPERATIONS[used].verb}`);
}

function wordWhyOnly(used: Operator, cage: ShapedCage): string {
  const { cells, target, rules } = cage;
  const others = operatorsOf('hidden', cells.length).filter((other) => other !== used);
  const [largest, next] = rules.values.toReversed();
  if (cells.length > 2 || target <= largest)
    return clauses(others.map((other) => WHY_NOT[other](cage)));

  // A difference or a quotient is never more than the largest digit.
  if (target > largest + next) return `${target} is too large for +, − or ÷`;
  const reason = WHY_NOT[used === 'add' ? 'multiply' : 'add'](cage);
  return reason === wordLargePrime(target)
    ? reason
    : `${target} is too large for − or ÷, and ${reason}`;
}

/** A prime factor of the target that no digit has. */
function wordPrime({ target, rules }: ShapedCage): string | undefined {
  if (target === 0n) return undefined;
  const prime = upTo(MAX_VALUE * 2).find(
    (number) =>
      isPrime(number) &&
      target % BigInt(number) === 0n &&
      rules.values.every((value) => value === 0 || value % number !== 0),
  );
  if (prime === undefined) return undefined;
  if (BigInt(prime) !== target) return `${target} has the factor ${prime}, which no digit has`;
  return prime > rules.values[rules.size - 1]
    ? wordLargePrime(target)
    : `${target} is prime and not one of the digits`;
}

function wordLargePrime(target: bigint): string {
  return `${target} is prime and more than any digit`;
}

/** "three cells in a line add up to at most 26" */
function wordBounds(
  { cells, segments, rules, target }: ShapedCage,
  verb: string,
  totalOf: (values: readonly Value[]) => bigint,
): string | undefined {
  // The cells of one line hold different digits, so the rows give one bound, and the columns another.
  const totals = (values: readonly Value[]): bigint[] =>
    ['row', 'column']
      .map((kind) => segments.filter(({ line }) => line.kind === kind))
      .map((parallel) => totalOf(parallel.flatMap((part) => values.slice(0, part.cells.length))))
      .sort((a, b) => Number(a - b));
  const [least, most] = [totals(rules.values)[1], totals(rules.values.toReversed())[0]];
  const isStraight = segments.some((segment) => segment.cells.length === cells.length);
  const these = `${spelled(cells.length)} cells in ${isStraight ? 'a line' : 'this shape'}`;
  if (target > most) return `${these} ${verb} to at most ${most}`;
  return target < least ? `${these} ${verb} to at least ${least}` : undefined;
}

function nameDigits({ cells }: ShapedCage): string {
  return cells.length === 2 ? 'two different digits' : `${spelled(cells.length)} digits that fit`;
}

function isPrime(number: number): boolean {
  return number > 1 && upTo(number).every((factor) => factor < 2 || number % factor !== 0);
}
