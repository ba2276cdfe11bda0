import { boardAfter, type Action } from './action';
import { lookAlike } from './board';
import { eachMove, newAttempt, type Attempt, type Game, type Move } from './game';

/** A move that changes nothing is not recorded. One that does ends what could be redone. */
export function makeMove(game: Game, id: string, action: Action): Game {
  const moved = push(game, id, action);
  return moved === game ? game : { ...moved, undone: undefined };
}

/** Takes back one move. Moves that another window has made since then are made again. */
export function undoMove(game: Game, id: string): Game {
  const later: Move[] = [];
  let earlier = game;
  while (earlier.done && earlier.done.move.id !== id) {
    later.unshift(earlier.done.move);
    earlier = pop(earlier);
  }
  if (!earlier.done) return game;
  const without = later.reduce((next, move) => push(next, move.id, move.action), pop(earlier));
  return {
    ...without,
    attempt: later.some((move) => move.ended) ? game.attempt : without.attempt,
    undone: { move: earlier.done.move, earlier: game.undone },
  };
}

/** Drops the latest move for good, if it is this one. */
export function withoutLatest(game: Game, id: string): Game {
  return game.done?.move.id === id ? pop(game) : game;
}

export function redoMove(game: Game, id: string, action: Action): Game {
  const { undone } = game;
  if (undone?.move.id === id) return { ...push(game, id, action), undone: undone.earlier };
  for (const move of eachMove(game.done)) if (move.id === id) return game;
  return makeMove(game, id, action);
}

function push(game: Game, id: string, action: Action): Game {
  const { board: before, attempt } = game;
  const board = boardAfter(before, action);
  const recorded = (move: Move): Game => ({ ...game, board, done: { move, earlier: game.done } });
  if (action.kind === 'restart') {
    // Help with an attempt that was given up still helps with the next.
    const next = { ...newAttempt(id), isHelped: attempt.isHelped && !attempt.isWon };
    return { ...recorded({ id, action, before, ended: attempt }), attempt: next };
  }
  return lookAlike(before, board) ? game : recorded({ id, action, before });
}

function pop(game: Game): Game {
  if (!game.done) return game;
  const { move, earlier } = game.done;
  const attempt = move.ended ? resumed(move.ended, game.attempt) : game.attempt;
  return { ...game, board: move.before, done: earlier, attempt };
}

/** Undoing a restart must not hide the time and the help that came after it. */
function resumed(ended: Attempt, later: Attempt): Attempt {
  if (ended.isWon) return ended;
  return {
    ...ended,
    elapsedMs: ended.elapsedMs + later.elapsedMs,
    isHelped: ended.isHelped || later.isHelped,
    isReplay: ended.isReplay || later.isWon,
  };
}
