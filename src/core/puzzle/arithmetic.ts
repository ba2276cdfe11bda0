import { signOf, type Clue, type Digits } from './puzzle';

/** Whether a full cage's digits reach its target. */
export function holds({ operator, target }: Clue, digits: Digits): boolean {
  return resultOf(operator, digits) === target;
}

/**
 * What the digits come to, or nothing if a division is not exact. In − and ÷ only the largest
 * digit can stand first, since a target is whole and never negative.
 */
export function resultOf(operator: Clue['operator'], digits: Digits): bigint | undefined {
  const largest = BigInt(Math.max(...digits));
  switch (operator) {
    case 'given':
    case 'add':
      return sumOf(digits);
    case 'subtract':
      return largest - (sumOf(digits) - largest);
    case 'multiply':
      return productOf(digits);
    case 'divide': {
      const divisor = productOf(digits) / largest;
      return largest % divisor === 0n ? largest / divisor : undefined;
    }
  }
}

/** "6 × 3 × 3 is 54, not 36" */
export function workingOf({ operator, target }: Clue, digits: Digits): string {
  if (operator === 'given') return `it must be ${target}, not ${digits[0]}`;
  const commutes = operator === 'add' || operator === 'multiply';
  const terms = commutes ? digits : digits.toSorted((a, b) => b - a);
  const calculation = terms.join(` ${signOf(operator)} `);
  const result = resultOf(operator, digits);
  if (result === undefined) return `${calculation} is a fraction, not ${target}`;
  return `${calculation} is ${String(result).replace('-', '−')}, not ${target}`;
}

function sumOf(digits: Digits): bigint {
  return BigInt(digits.reduce((sum, digit) => sum + digit, 0));
}

function productOf(digits: Digits): bigint {
  return digits.reduce((product, digit) => product * BigInt(digit), 1n);
}
