import * as v from 'valibot';
import { parse } from '../language/parse';
import { printPuzzle } from '../language/print';
import { allDigits } from '../puzzle/digitSet';
import { emptyBoard, entriesBetween, withEntries, type Entry } from './board';
import type { Game } from './game';
import { moveBetween, type History } from './history';
import { Count, DAMAGED, restore, type Restored } from './stored';

const VERSION = 1;

export interface SavedGame {
  readonly game: Game;
  /** The URI at which it was last played. */
  readonly source: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

const Entries = v.array(v.tuple([Count, Count, Count]));
const Stored = v.object({
  version: v.literal(VERSION),
  puzzle: v.string(),
  source: v.string(),
  savedAt: v.number(),
  moves: v.array(Entries),
  solverMoves: v.array(Count),
  position: Count,
  checkpoints: v.array(Entries),
  elapsedMs: Count,
  paused: v.boolean(),
  helped: v.boolean(),
  won: v.boolean(),
  daily: v.optional(v.string()),
});

export function writeSavedGame({ game, source, savedAt }: SavedGame): string {
  const { puzzle, history, checkpoints, ...facts } = game;
  return JSON.stringify({
    version: VERSION,
    puzzle: printPuzzle(puzzle),
    source,
    savedAt,
    ...facts,
    position: history.position,
    checkpoints: checkpoints.map((board) => entriesBetween(emptyBoard(puzzle.size), board)),
    solverMoves: history.moves.flatMap((move, index) => (move.bySolver ? index : [])),
    moves: history.moves.map((move) => move.after),
  });
}

export function readSavedGame(text: string): Restored<SavedGame> {
  const restored = restore(text, VERSION, Stored);
  if ('problem' in restored) return restored;
  const stored = restored.value;
  const { puzzle } = parse(stored.puzzle);
  if (!puzzle || stored.position > stored.moves.length) return DAMAGED;
  const { size } = puzzle;
  const entries = [...stored.moves, ...stored.checkpoints].flat();
  if (!entries.every((entry) => entryFits(entry, size))) return DAMAGED;

  const { elapsedMs, paused, helped, won, daily, source, savedAt } = stored;
  const history = replay(stored, size);
  const checkpoints = stored.checkpoints.map((kept) => withEntries(emptyBoard(size), kept));
  const game = {
    puzzle,
    history,
    checkpoints,
    elapsedMs,
    paused,
    helped,
    won,
    ...(daily && { daily }),
  };
  return { value: { game, source, savedAt } };
}

function entryFits([cell, digit, marks]: Entry, size: number): boolean {
  return cell < size * size && digit <= size && marks === (marks & allDigits(size));
}

function replay(stored: v.InferOutput<typeof Stored>, size: number): History {
  let latest = emptyBoard(size);
  let board = latest;
  const moves = stored.moves.map((entries, index) => {
    const before = latest;
    latest = withEntries(before, entries);
    if (index < stored.position) board = latest;
    return moveBetween(before, latest, stored.solverMoves.includes(index));
  });
  return { moves, position: stored.position, board };
}
