import { OPERATIONS, OPERATORS, type Operator, type Sign } from '../puzzle/operators';

const HIDDEN = '?';
/** With no target before it, the same mark leaves the whole clue open. */
export const OPEN_CLUE = HIDDEN;

/** A regular expression for any one sign. */
export const ANY_SIGN = `[${OPERATORS.map((operator) => OPERATIONS[operator].spellings)
  .join('')
  .replace('-', '\\-')}${HIDDEN}]`;

export function readOperator(text: string): Operator | undefined {
  return OPERATORS.find((operator) => [...OPERATIONS[operator].spellings].includes(text));
}

export function readSign(text: string): Exclude<Sign, 'given'> | undefined {
  return text === HIDDEN ? 'hidden' : readOperator(text);
}

export function writeSign(sign: Sign): string {
  if (sign === 'hidden') return HIDDEN;
  return sign === 'given' ? '' : OPERATIONS[sign].spellings[0];
}
