import { ANY_SIGN } from './signs';

const STARTS_WITH_SIZE = /^(\d|1[0-2])\s*[xX×]\s*\1\s+\p{L}{2}/u;
const STARTS_WITH_CLUE = new RegExp(String.raw`^\d+\s*${ANY_SIGN}(\s+\d|\s*\d+[,;]|\s+\S+$)`);
const ENDS_WITH_CELLS = /^\S+\s+(\S+\s+)?\d{1,3}([,;]\d{1,3})+,?$/;
const HAS_WORD = /\p{L}{2}|[^\P{L}xX](?!\S*\s+\d+$)|^\D{3,}$/u;

/** Whether a line above the first cage is a title, and not a cage with a mistake in it. */
export function isTitle(text: string): boolean {
  if (STARTS_WITH_SIZE.test(text)) return true;
  return (
    HAS_WORD.test(text.slice(0, 200)) && !STARTS_WITH_CLUE.test(text) && !ENDS_WITH_CELLS.test(text)
  );
}

/** `6x6` could be a title or a one-cell cage; only the other lines can tell. */
export function looksLikeSize(text: string): boolean {
  return /^(\d|1[0-2])(?:[xX×]|\s+[xX×]\s+)\1$/.test(text);
}
