import type { ShapedCage } from '../deduce/cages/shapedCage';
import { upTo } from '../puzzle/grid';
import { OPERATIONS, operatorsOf, productOf, sumOf, type Operator } from '../puzzle/operators';
import { MAX_VALUE, type Value } from '../puzzle/rules';
import { clauses, spelled, type Narrator } from './narrator';

/** Why no digits reach a cage's target with an operator. */
const WHY_NOT: Record<Operator, (cage: ShapedCage) => string> = {
  add: (cage) =>
    tellBounds(cage, 'add up', sumOf) ?? `no ${nameDigits(cage)} add up to ${cage.target}`,
  subtract: ({ target }) => `no two digits are ${target} apart`,
  multiply: (cage) =>
    tellPrime(cage) ??
    tellBounds(cage, 'multiply', productOf) ??
    `no ${nameDigits(cage)} multiply to ${cage.target}`,
  divide: ({ target }) => `no digit is ${target} times another`,
};

/**
 * What the target alone says of a hidden sign, if it leaves only one: "17 is prime and more than
 * any digit, so the three-cell 17 cage adds".
 */
export function tellSigns(say: Narrator, cage: ShapedCage): string[] {
  const { operator, operators, cells, target, rules } = cage;
  if (operator !== 'hidden' || operators.length !== 1) return [];
  const others = operatorsOf(operator, cells.length).filter((other) => other !== operators[0]);
  const [shrinking, growing] = [true, false].map((shrinks) =>
    others.filter((other) => (other === 'subtract' || other === 'divide') === shrinks),
  );
  const reasons = growing.map((other) => WHY_NOT[other](cage));
  // A difference or a quotient is never more than the largest digit.
  if (target <= rules.values[rules.size - 1]) {
    reasons.push(...shrinking.map((other) => WHY_NOT[other](cage)));
  } else if (shrinking.length > 0 && !reasons.includes(tellLargePrime(target))) {
    reasons.push(`${target} is too large for − or ÷`);
  }
  return [`${clauses(reasons)}, so ${say.cage(cage)} ${OPERATIONS[operators[0]].verb}`];
}

/** A prime factor of the target that no digit has. */
function tellPrime({ target, rules }: ShapedCage): string | undefined {
  if (target === 0n) return undefined;
  const prime = upTo(MAX_VALUE * 2).find(
    (number) =>
      isPrime(number) &&
      target % BigInt(number) === 0n &&
      rules.values.every((value) => value === 0 || value % number !== 0),
  );
  if (prime === undefined) return undefined;
  if (BigInt(prime) !== target)
    return `${target} is a multiple of ${prime}, which no digit has as a factor`;
  return prime > rules.values[rules.size - 1]
    ? tellLargePrime(target)
    : `${target} is prime and not one of the digits`;
}

function tellLargePrime(target: bigint): string {
  return `${target} is prime and more than any digit`;
}

/** "three cells add up to at most 26" */
function tellBounds(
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
  const these = `${cells.length > 2 ? 'these ' : ''}${spelled(cells.length)} cells`;
  if (target > most) return `${these} ${verb} to at most ${most}`;
  return target < least ? `${these} ${verb} to at least ${least}` : undefined;
}

function nameDigits({ cells }: ShapedCage): string {
  return cells.length === 2 ? 'two different digits' : `${spelled(cells.length)} digits that fit`;
}

function isPrime(number: number): boolean {
  return number > 1 && upTo(number).every((factor) => factor < 2 || number % factor !== 0);
}
