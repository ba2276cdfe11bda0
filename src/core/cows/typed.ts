// What players type in place of a guess or an answer.
import { counted } from '../puzzle/words';
import type { CowsAndBulls } from './dialogue';

const NUMBER_WORDS: Record<string, number> = {
  no: 0,
  zero: 0,
  one: 1,
  a: 1,
  two: 2,
  three: 3,
  four: 4,
};

/** Why a text is no guess, as in "starts with a zero". Nothing if it is one. */
export function faultInGuess(text: string): string | undefined {
  const typed = text.trim();
  if (/\D/.test(typed)) return 'has something other than the digits 0 to 9';
  if (typed.length !== 4) return `has ${counted(typed.length, 'digit')}, not 4`;
  if (typed.startsWith('0')) return 'starts with a zero';
  const repeated = /(\d).*\1/.exec(typed)?.[1];
  return repeated && `repeats the digit ${repeated}`;
}

/**
 * Reads "2 bulls 1 cow", "Cows: 1 Bulls: 2", "2b1c" or "one cow". Two bare numbers are the cows and
 * then the bulls. Nothing if the text could mean anything else.
 */
export function readClue(text: string): CowsAndBulls | undefined {
  // "1A2B" is another game's notation, where B is a cow.
  if (/\d\s*a\s*\d/i.test(text)) return undefined;
  const short = (text.toLowerCase().match(/\d|\p{L}+/gu) ?? [])
    .filter((word) => word !== 'and')
    .map((word) => (Object.hasOwn(NUMBER_WORDS, word) ? NUMBER_WORDS[word] : word))
    .map(
      (word) =>
        /^(?:(\d)|(c)(?:ows?)?|(b)(?:ulls?)?)$/.exec(String(word))?.slice(1).join('') ?? '?',
    )
    .join('');
  if (/^\d\d$/.test(short)) return { cows: Number(short[0]), bulls: Number(short[1]) };
  if (!/^((\d[cb]){1,2}|([cb]\d){1,2})$/.test(short) || /([cb]).*\1/.test(short)) return undefined;
  const pairs = [short.slice(0, 2), short.slice(2)];
  const count = (letter: string): number =>
    Number(pairs.find((pair) => pair.includes(letter))?.replace(letter, '') ?? 0);
  return { cows: count('c'), bulls: count('b') };
}
