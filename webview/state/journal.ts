// A move is lost if the window reloads, or the connection drops, before the host has stored it. So
// each waits in the journal until then. The host knows a move by its id, and ignores a repeat.
import * as v from 'valibot';
import { MOVE, type NamedMove } from '../../src/core/game/action';
import type { Board } from '../../src/core/game/board';
import { restore, store } from '../../src/core/game/storage/stored';
import { lostActions, Version1Journal } from '../../src/core/game/version1';
import { parse } from '../../src/core/language/parse';
import { printPuzzle } from '../../src/core/language/print';
import { RUNTIME } from '../../src/platform/runtime';
import { host } from '../host';

const PREFIX = 'mathdoku.move ';
const VERSION_1_PREFIX = 'mathdoku.journal ';

const SentMove = v.object({
  game: v.string(),
  ...MOVE,
  order: v.number(),
});
type SentMove = v.InferOutput<typeof SentMove>;

let latestOrder = 0;

/** Gives the move its id. */
export function noteMove(game: string, made: Omit<NamedMove, 'move'>): Omit<SentMove, 'order'> {
  const sent = { game, move: RUNTIME.newId(), ...made };
  latestOrder = Math.max(latestOrder + 1, Date.now());
  try {
    host.journal?.setItem(PREFIX + sent.move, store({ ...sent, order: latestOrder }));
  } catch {
    // A full journal must not keep the move from the host.
  }
  return sent;
}

export function forgetMove(move: string): void {
  host.journal?.removeItem(PREFIX + move);
}

/** Those of other games go too, since their grids may never be opened again. */
export function resendLostMoves(game: string, text: string, board: Board): void {
  const { journal } = host;
  if (!journal) return;
  migrateVersion1(journal, game, text, board);
  const lost = Object.keys(journal)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => restore(journal.getItem(name) ?? '', SentMove))
    .flatMap((sent) => ('value' in sent ? sent.value : []))
    .sort((a, b) => a.order - b.order);
  for (const sent of lost) host.send({ type: 'move', ...sent });
}

function migrateVersion1(journal: Storage, game: string, text: string, board: Board): void {
  const { puzzle } = parse(text);
  const name = VERSION_1_PREFIX + (puzzle && printPuzzle(puzzle));
  const old = restore(journal.getItem(name) ?? '', Version1Journal);
  if ('value' in old)
    for (const action of lostActions(old.value, board)) noteMove(game, { action });
  journal.removeItem(name);
}
