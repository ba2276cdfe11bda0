import { upTo } from '../puzzle/grid';
import { makeRules, MAX_SIZE, MAX_VALUE, MIN_SIZE, type Rules } from '../puzzle/rules';
import { counted } from '../puzzle/words';
import { excerpt } from './diagnostic';

const KEYWORD = /^digits(?!\p{L})\s*[:=]?\s*/iu;
const THROUGH = /(\d)\s*(?:[-–−—…\u0096]|\.\.\.?|to)\s*(?=\d)/gi;
/** Read as a title, `digits 0, 1, 2, three` or `digits odd` would leave the digits at 1 to N. */
const MEANT_AS_LIST = /^\d+[\s,;-]+\d|^(odd|even|primes?|from \d.*)$/i;

/** The list after the word `digits`. A line such as "Digits and Sums" is a title, and has none. */
export function digitListIn(line: string): string | undefined {
  const list = KEYWORD.test(line) ? line.replace(KEYWORD, '') : '';
  const hasWords = /\p{L}{2}/u.test(list.replace(/\b(to|and)\b/gi, ''));
  return list === '' || (hasWords && !MEANT_AS_LIST.test(list.replace(THROUGH, '$1-')))
    ? undefined
    : list;
}

/** Reads `0,1,2,3`, `0 1 2 3` or `0-3`, in any order. */
export function readDigits(list: string): Rules | { problem: string } {
  const numbers: number[] = [];
  for (const word of list
    .replace(THROUGH, '$1-')
    .split(/[\s,;{}[\]]+|\band\b/i)
    .filter(Boolean)) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    const [from, to] = [Number(first), Number(last)].sort((a, b) => a - b);
    if (!(to <= MAX_VALUE))
      return {
        problem: `"${excerpt(word)}" cannot be a digit. Digits are whole numbers from 0 to ${MAX_VALUE}.`,
      };
    for (const number of upTo(to + 1).slice(from)) {
      if (numbers.includes(number))
        return { problem: `The digit ${number} is listed twice. List each once.` };
      numbers.push(number);
    }
  }
  if (numbers.length >= MIN_SIZE && numbers.length <= MAX_SIZE) return makeRules(numbers);
  return {
    problem: `This lists ${counted(numbers.length, 'digit')}. A puzzle has ${MIN_SIZE} to ${MAX_SIZE}, one for each cell of a row.`,
  };
}
