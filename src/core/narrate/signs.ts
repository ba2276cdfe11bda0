import type { ShapedCage } from '../deduce/cages/shapedCage';
import { upTo } from '../puzzle/grid';
import { OPERATIONS, operatorsOf, productOf, sumOf, type Operator } from '../puzzle/operators';
import { MAX_VALUE, type Value } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { spelled } from './narrator';
import type { Script } from './script';

/** How a total is said. The digits of a − or ÷ have no one total to reach. */
export const TO_TOTAL: Record<Operator, string | undefined> = {
  add: 'add up',
  subtract: undefined,
  multiply: 'multiply',
  divide: undefined,
};

/**
 * What the target alone says of a hidden sign, if it leaves only one: "The three-cell 17 cage adds,
 * since 17 is prime and more than any digit". Returns whether it said so.
 */
export function tellSign(script: Script, cage: ShapedCage): boolean {
  const { operator, operators } = cage;
  if (operator !== 'hidden' || operators.length !== 1) return false;
  const [used] = operators;
  const why = wordWhyOnly(used, cage);
  script.add((say) => `${say.cage(cage)} ${OPERATIONS[used].verb}, since ${why}`);
  return true;
}

function wordWhyOnly(used: Operator, cage: ShapedCage): string {
  const { cells, target, rules } = cage;
  const others = operatorsOf('hidden', cells.length).filter((other) => other !== used);
  const [largest, next] = rules.values.toReversed();
  if (cells.length > 2) return wordWhyNot(others[0], cage);
  const symbols = others.map((other) => OPERATIONS[other].symbol);
  if (target <= largest)
    return `no two different digits make ${target} with ${listOf(symbols, 'or')}`;

  // A difference or a quotient is never more than the largest digit.
  if (target > largest + next) return `${target} is too large for +, − or ÷`;
  const reason = wordWhyNot(used === 'add' ? 'multiply' : 'add', cage);
  return reason === wordLargePrime(target)
    ? reason
    : `${target} is too large for − or ÷, and ${reason}`;
}

/** Why no digits add up, or multiply, to a cage's target. */
function wordWhyNot(operator: Operator, cage: ShapedCage): string {
  const none = (verb: string): string => `no ${nameDigits(cage)} ${verb} to ${cage.target}`;
  return operator === 'add'
    ? (wordBounds(cage, 'add up', sumOf) ?? none('add up'))
    : (wordPrime(cage) ?? wordBounds(cage, 'multiply', productOf) ?? none('multiply'));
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
