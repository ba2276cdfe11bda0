import { answer, type Answered, type CowsAndBulls } from './dialogue';

const COUNTS = [0, 1, 2, 3, 4];

/** With three digits in place, the fourth has nowhere else to be. */
export const POSSIBLE_CLUES: readonly CowsAndBulls[] = COUNTS.flatMap((bulls) =>
  COUNTS.map((cows) => ({ cows, bulls })),
).filter(({ cows, bulls }) => cows + bulls <= 4 && !(bulls === 3 && cows === 1));

/** The answers that are not true of the secret. */
export function wrongAnswers(secret: number, answers: readonly Answered[]): Answered[] {
  return answers.filter(({ guess, cows, bulls }) => {
    const truth = answer(secret, guess);
    return truth.cows !== cows || truth.bulls !== bulls;
  });
}
