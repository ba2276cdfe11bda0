import type { Answered, CowsAndBulls } from './dialogue';
import { getDigit, hasDistinctDigits, LARGEST, SMALLEST } from './rules';

/** Clues are numbered `5 × bulls + cows`, so that they can index an array. */
export const CLUE_NUMBERS = 21;
export const FOUND = 20;

interface SecretTables {
  readonly secrets: readonly number[];
  /** By number: a bit for each digit that it holds. */
  readonly digits: Uint16Array;
  /** By number: its digits, four bits each. */
  readonly places: Uint16Array;
  /** How many bits are set. */
  readonly bits: Uint8Array;
}
let tables: SecretTables | undefined;

/** Made on first use, to keep it out of the extension's activation. */
function makeTables(): SecretTables {
  const [digits, places] = [new Uint16Array(LARGEST + 1), new Uint16Array(LARGEST + 1)];
  const secrets: number[] = [];
  for (let number = SMALLEST; number <= LARGEST; number++) {
    if (!hasDistinctDigits(number)) continue;
    secrets.push(number);
    for (let position = 1; position <= 4; position++) {
      digits[number] |= 1 << getDigit(number, position);
      places[number] = (places[number] << 4) | getDigit(number, position);
    }
  }
  const bits = new Uint8Array(1024);
  for (let set = 1; set < bits.length; set++) bits[set] = bits[set >> 1] + (set & 1);
  return { secrets, digits, places, bits };
}

export function allSecrets(): readonly number[] {
  return (tables ??= makeTables()).secrets;
}

export function numberOfClue({ cows, bulls }: CowsAndBulls): number {
  return 5 * bulls + cows;
}

/** The same as `getCows` and `getBulls`, fast enough to weigh every guess against every secret. */
export function clueNumberFor(secret: number, guess: number): number {
  const { digits, places, bits } = (tables ??= makeTables());
  const differ = places[secret] ^ places[guess];
  const bulls = +!(differ & 0xf) + +!(differ & 0xf0) + +!(differ & 0xf00) + +!(differ & 0xf000);
  return 4 * bulls + bits[digits[secret] & digits[guess]];
}

/** The secrets that agree with every answer. */
export function possibleSecrets(answers: readonly Answered[]): number[] {
  return allSecrets().filter((secret) =>
    answers.every((answered) => clueNumberFor(secret, answered.guess) === numberOfClue(answered)),
  );
}
