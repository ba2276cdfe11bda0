import * as v from 'valibot';
import { parse } from '../../language/parse';
import { printPuzzle } from '../../language/print';
import { allCells } from '../../puzzle/grid';
import { isSolved } from '../../puzzle/mistakes';
import type { Digit } from '../../puzzle/rules';
import { countFilled } from '../board';
import { countCells } from '../correction';
import { winId, type GameEvent } from '../event';
import { isBegun, isFinished, type Game } from '../game';
import { Count, listOf } from '../schema';
import { Version1Save } from '../version1';
import { GameId } from './gameLog';
import { restore } from './stored';

const [OPEN, CLOSE, COMMA, ZERO] = [...'[],0'].map((character) => character.charCodeAt(0));

/** What Continue and the search for a text's game need to know of a game. */
export const Summary = v.object({
  id: GameId,
  /** How many events it sums up. Of two summaries, the one with more is the later. */
  revision: Count,
  /** In its standard form. */
  puzzle: v.string(),
  size: Count,
  source: v.string(),
  playedAt: Count,
  filled: Count,
  elapsedMs: Count,
  isBegun: v.boolean(),
  isFinished: v.boolean(),
  winIds: listOf(v.string()),
});
export type Summary = v.InferOutput<typeof Summary>;

export function summarise(id: string, events: readonly GameEvent[], game: Game): Summary {
  return {
    id,
    revision: events.length,
    puzzle: printPuzzle(game.puzzle),
    size: game.puzzle.size,
    source: game.source,
    playedAt: game.playedAt,
    filled: countFilled(game.board),
    elapsedMs: game.attempt.elapsedMs,
    isBegun: isBegun(game),
    isFinished: isFinished(game),
    winIds: game.wins.map(({ attempt }) => winId(events[0], attempt)),
  };
}

/**
 * Absent if the text is not a sound version 1 save. Parsing the moves of 300 long games would keep
 * Continue waiting for seconds, so they are skimmed for each cell's last digit.
 */
export function summariseVersion1(id: string, text: string): Summary | undefined {
  const start = text.indexOf('"moves":[') + '"moves":['.length;
  const position = Number(/"position":(\d+)/.exec(text)?.[1]);
  const { digits, count, end } = skimMoves(text, start, position);
  const restored = restore(text.slice(0, start) + text.slice(end), Version1Save);
  if ('problem' in restored || position > count) return undefined;
  const { puzzle, source, savedAt, elapsedMs, won, daily } = restored.value;
  const size = Math.sqrt(countCells(puzzle));
  if (!Number.isInteger(size)) return undefined;
  const filled = digits.filter(Boolean).length;
  const full = filled === size * size ? parse(puzzle).puzzle : undefined;
  const isRight =
    full !== undefined &&
    isSolved(
      full,
      allCells(size).map((cell) => digits[cell]),
    );
  const facts = { isBegun: count > 0 || daily !== undefined, isFinished: won || isRight };
  return {
    id,
    revision: 1,
    puzzle,
    size,
    source,
    playedAt: savedAt,
    filled,
    elapsedMs,
    ...facts,
    winIds: [],
  };
}

/** Reads moves such as `[[cell,digit,marks]]` up to the bracket that ends their list. */
function skimMoves(
  text: string,
  start: number,
  position: number,
): { digits: Digit[]; count: number; end: number } {
  const digits: Digit[] = [];
  let [count, depth, field, cell, number] = [0, 0, 0, 0, 0];
  let end = start;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === OPEN) {
      depth++;
      field = number = 0;
    } else if (code === CLOSE) {
      if (--depth < 0) break;
      if (depth === 0) count++;
    } else if (code !== COMMA) number = 10 * number + code - ZERO;
    else if (depth === 2) {
      if (field === 0) cell = number;
      else if (count < position) digits[cell] = number;
      field++;
      number = 0;
    }
  }
  return { digits, count, end };
}
