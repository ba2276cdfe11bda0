import { getBulls, getCows, hasDistinctDigits } from './rules';

export const PROMPT = 'Type your guess, must be a 4-digit number with distinct digits';
export const INVALID = `Invalid guess. ${PROMPT}`;
/** In parts, for places where a line cannot wrap. */
export const WELCOME = [
  'Welcome to Cows and Bulls Game.',
  'I picked a random 4-digit number with distinct integers, try finding it.',
  `${PROMPT}.`,
];

/** Shown beside the dialogue, which does not say it. */
export const MEANING =
  'A bull is a right digit in the right place. A cow is a right digit elsewhere.';

export interface CowsAndBulls {
  readonly cows: number;
  readonly bulls: number;
}

export interface Answered extends CowsAndBulls {
  readonly guess: number;
}

/** The number in a text, if it could be a secret. */
export function readGuess(text: string): number | undefined {
  const typed = text.trim();
  return /^[1-9]\d{3}$/.test(typed) && hasDistinctDigits(Number(typed)) ? Number(typed) : undefined;
}

export function answer(secret: number, guess: number): Answered {
  return { guess, cows: getCows(secret, guess), bulls: getBulls(secret, guess) };
}

export function describeClue({ cows, bulls }: CowsAndBulls): string {
  return `Cows: ${cows} Bulls: ${bulls}`;
}

export function congratulation(guesses: number): string {
  return `Congratulations, You found the number, you took ${guesses} guesses`;
}
