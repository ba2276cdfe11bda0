import { parse } from '../language/parse';
import { printPuzzle } from '../language/print';
import { boardAfter } from './action';
import { emptyBoard } from './board';
import type { GameEvent } from './event';
import {
  newAttempt,
  orderOfEntry,
  outcomeOf,
  type Attempt,
  type Checkpoint,
  type Game,
} from './game';
import { makeMove, redoMove, undoMove, withoutLatest } from './history';
import { nameOfStamp } from './schema';
import { upgraded, type Version1Save } from './version1';

const MAX_CHECKPOINTS = 5;

/** Every change to a game goes through here, so a win is noticed however it comes about. */
export function step(game: Game, event: GameEvent): Game {
  const playedAt = event.kind === 'version1' ? event.save.savedAt : event.counter;
  return withWin(apply({ ...withTime(game, event), playedAt }, event));
}

function apply(game: Game, event: GameEvent): Game {
  switch (event.kind) {
    case 'text': {
      const corrected = withText(game, event);
      const isChanged = printPuzzle(corrected.puzzle) !== printPuzzle(game.puzzle);
      return isChanged ? reopened(corrected, event) : corrected;
    }
    case 'move': {
      const before = event.replaces ? withoutLatest(game, event.replaces) : game;
      const moved = { ...makeMove(before, event.move, event.action), isPaused: false };
      return event.action.kind === 'solve' ? withHelp(moved) : moved;
    }
    case 'undo':
      return { ...event.moves.reduce(undoMove, game), isPaused: false };
    case 'redo':
      return { ...redoMove(game, event.move, event.action), isPaused: false };
    case 'checkpoint':
      return withCheckpoints(game, [
        { board: game.board, elapsedMs: game.attempt.elapsedMs, latest: orderOfEntry(game).at(-1) },
      ]);
    case 'help':
      return { ...withHelp(game), isPaused: false };
    case 'pause':
    case 'resume':
      return { ...game, isPaused: event.kind === 'pause' };
    case 'time':
      return game;
    case 'daily':
      return withDaily(game, event.day);
    case 'version1':
      return reopened(withSave(withText(game, event.save), event.save, event.writer), event);
  }
}

/** Two windows in view run the same clock, so the later reading stands and nothing is added up. */
function withTime(game: Game, { attempt, elapsedMs }: GameEvent): Game {
  const isLater = attempt === game.attempt.id && elapsedMs > game.attempt.elapsedMs;
  return isLater && !game.attempt.isWon ? withAttempt(game, { elapsedMs }) : game;
}

function withWin(game: Game): Game {
  if (game.attempt.isWon || outcomeOf(game) !== 'won') return game;
  const won = withAttempt(game, { isWon: true });
  const { puzzle, daily, playedAt: wonAt } = game;
  const { id: attempt, elapsedMs, isHelped, isReplay } = game.attempt;
  if (game.wins.some((win) => win.attempt === attempt)) return won;
  const day = daily?.puzzle === printPuzzle(puzzle) ? daily.day : undefined;
  const win = { attempt, puzzle, elapsedMs, isHelped, isReplay, daily: day, wonAt };
  return { ...won, wins: [...game.wins, win] };
}

/** A won game whose board is no longer solved is played on as a new attempt. */
function reopened(game: Game, event: GameEvent): Game {
  if (!game.attempt.isWon || outcomeOf(game) !== 'playing') return game;
  const { checkpoints } = game.attempt;
  return { ...game, attempt: { ...newAttempt(nameOfStamp(event)), checkpoints } };
}

function withText(game: Game, text: { puzzle: string; source: string }): Game {
  const { puzzle } = parse(text.puzzle);
  return puzzle?.size === game.puzzle.size ? { ...game, puzzle, source: text.source } : game;
}

function withHelp(game: Game): Game {
  return game.attempt.isWon ? game : withAttempt(game, { isHelped: true });
}

function withDaily(game: Game, day: string): Game {
  return { ...game, daily: { day, puzzle: printPuzzle(game.puzzle) } };
}

function withCheckpoints(game: Game, added: readonly Omit<Checkpoint, 'number'>[]): Game {
  const kept = game.attempt.checkpoints;
  const first = (kept.at(-1)?.number ?? 0) + 1;
  const numbered = added.map((checkpoint, index) => ({ ...checkpoint, number: first + index }));
  const checkpoints = [...kept, ...numbered].slice(-MAX_CHECKPOINTS);
  return withAttempt(game, { checkpoints });
}

function withAttempt(game: Game, changes: Partial<Attempt>): Game {
  return { ...game, attempt: { ...game.attempt, ...changes } };
}

/** Plays a version 1 save onto the board. Its win, if it had one, is in the statistics already. */
function withSave(game: Game, save: Version1Save, writer: string): Game {
  const idOf = (index: number): string => `${writer}.${index}`;
  const bySolver = new Set(save.solverMoves);
  let played = save.moves.reduce(
    (next, entries, index) =>
      makeMove(next, idOf(index), {
        kind: bySolver.has(index) ? 'solve' : 'restore',
        entries: upgraded(entries),
      }),
    game,
  );
  for (let index = save.moves.length - 1; index >= save.position; index--)
    played = undoMove(played, idOf(index));
  const checkpoints = save.checkpoints.map((entries) => ({
    board: boardAfter(emptyBoard(game.puzzle.size), {
      kind: 'restore',
      entries: upgraded(entries),
    }),
  }));
  const restored = withAttempt(withCheckpoints(played, checkpoints), {
    isHelped: game.attempt.isHelped || save.helped,
    isWon: game.attempt.isWon || save.won,
  });
  return { ...(save.daily ? withDaily(restored, save.daily) : restored), isPaused: save.paused };
}
