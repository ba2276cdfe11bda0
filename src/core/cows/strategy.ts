import book from './book.json';
import type { Answered } from './dialogue';
import { possibleSecrets, numberOfClue } from './secrets';
import { greedyGuess } from './greedy';

/** Where a deeper search found a better guess than the greedy one. `scripts/cowsBook.ts` makes it. */
const BOOK: Record<string, number | undefined> = book;

/** Nothing when the answers contradict each other. */
export function suggestGuess(answers: readonly Answered[]): number | undefined {
  const secretsLeft = possibleSecrets(answers);
  if (secretsLeft.length === 0) return undefined;
  const position = answers
    .map((answered) => `${answered.guess}:${numberOfClue(answered)}`)
    .join(' ');
  return BOOK[position] ?? greedyGuess(secretsLeft);
}
