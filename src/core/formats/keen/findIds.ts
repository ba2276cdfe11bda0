import { linesOf, plainOf } from '../../language/content';
import type { Puzzle } from '../../puzzle/puzzle';
import { Unreadable, type ForeignFormat } from '../foreign';
import { readGameId } from './gameId';
import { isSaveFile } from './saveFile';

/** Its own line, or these words, show that what follows is meant as an ID, even a damaged one. */
const LEAD_IN = String.raw`(?:^[\s"'“‘\x60<>]{0,40}|\.html?#|\b(?:ID|id|[Ss]eed) ?[:=]?[\s"'“‘\x60]{0,40})`;
/** A cage such as `2:4,8` and a comment such as `3#given` are neither an ID nor a seed. */
const ID_OR_SEED = String.raw`\d{1,9}(?:[a-z]{0,4}:(?:[_a-z]|[A-Z]\S{0,400}[_,])|(?:d[a-z]m?|m)#|#\d{3,}\W*$)`;
const WHOLE_ID = String.raw`(?<![\p{L}\d])\d\d?[a-z]{0,4}:[_a-z][_a-z\d]{0,400},[asmd]\d`;
const START = new RegExp(`(?<=${LEAD_IN})${ID_OR_SEED}|${WHOLE_ID}`, 'gu');
const OWN_CAGE = /^\d+(\s*[^\s\d.)])?\s+\d+([\s,;]+\d+)+$/;
/** Mail and chat programs wrap long IDs, but not into more pieces than this. */
const MOST_PIECES = 40;

/** Game IDs of Simon Tatham's Keen, among other words or in links, and the files that it saves. */
export const KEEN: ForeignFormat = {
  name: 'a Keen puzzle',
  find({ text, contents }) {
    if (isSaveFile(text)) return [{ line: 0, read: () => puzzleOf(readGameId(text)) }];
    const lines = linesOf(plainOf(text)).map((line) => (/^\s*#/.test(line) ? '' : unescaped(line)));
    if (contents.some((content) => OWN_CAGE.test(content.text))) return [];
    const starts = lines.flatMap((content, line) =>
      [...content.matchAll(START)].map(({ index }) => ({ line, index })),
    );
    return starts.map(({ line, index }, place) => {
      const next = starts.at(place + 1);
      const end = Math.min(next?.line ?? Infinity, line + MOST_PIECES);
      const own = lines[line].slice(index, next?.line === line ? next.index : undefined);
      return { line, read: () => readAmongWords([own, ...lines.slice(line + 1, end)].join('\n')) };
    });
  },
};

/** A link has `%3A` and `%2C`, and a seed's has `%23`. */
function unescaped(line: string): string {
  return line.replace(/%([2-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** Reads the ID at the start of the text, from as few of the words as make it whole. */
function readAmongWords(text: string): Puzzle {
  const [run] = /^\d+[a-z]*[:#][\p{L}\d_\s…]*(,[\p{L}\d_\s…]*)?/u.exec(text) ?? [''];
  const pieces = run.split(/\s+/, MOST_PIECES);
  for (const index of pieces.keys()) {
    const id = pieces.slice(0, index + 1).join('');
    const read = readGameId(id);
    // Digits after a break may be the end of the last target, which the reader then points out.
    const digits = /^\d+$/.test(pieces[index + 1]) ? ` ${pieces[index + 1]}` : '';
    if ('puzzle' in read) return puzzleOf(readGameId(id + digits));
  }
  return puzzleOf(readGameId(run));
}

function puzzleOf(read: ReturnType<typeof readGameId>): Puzzle {
  if ('problem' in read) throw new Unreadable(read.problem);
  return read.puzzle;
}
