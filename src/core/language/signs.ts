import type { Clue, Operator } from '../puzzle/puzzle';

/** Every way of typing each operator; the first is the one we write. */
const SPELLINGS: Record<Operator, string> = {
  add: '+',
  // Node 20 decodes Windows-1252's en dash as U+0096.
  subtract: '-–−—‐‑\u0096',
  multiply: 'xX×*',
  divide: '÷/:',
};

/** A regular expression for any one operator. */
export const ANY_SIGN = `[${Object.values(SPELLINGS).join('').replace('-', '\\-')}]`;

export function readSign(text: string): Operator | undefined {
  const operators = Object.keys(SPELLINGS) as Operator[];
  return operators.find((operator) => [...SPELLINGS[operator]].includes(text));
}

export function writeSign(operator: Clue['operator']): string {
  return operator === 'given' ? '' : SPELLINGS[operator][0];
}
