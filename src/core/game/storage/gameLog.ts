import * as v from 'valibot';
import { parse } from '../../language/parse';
import { GameEvent, namesPuzzle } from '../event';
import { Fold } from '../fold';
import { FIRST_ATTEMPT, type Game } from '../game';
import { Version1Save } from '../version1';
import { EventLog } from './eventLog';
import type { Storage } from './storage';

export const GAMES = 'games';

/** The fingerprint of the puzzle that the game began with, and a number if another game has that. */
export const GAME_ID = /^[0-9a-f]{32}(-\d{1,6})?$/;
export const GameId = v.pipe(v.string(), v.regex(GAME_ID));

const WholeSave = v.pipe(
  Version1Save,
  v.check((save) => save.position <= save.moves.length && parse(save.puzzle).puzzle !== undefined),
);

export function openGameLog(
  storage: Storage,
  id: string,
  onChange?: (from: number) => void,
): EventLog<GameEvent> {
  return new EventLog(storage, {
    folder: `${GAMES}/${id}`,
    schema: GameEvent,
    readOlder: () => readVersion1(storage, id),
    onChange,
  });
}

/** Rejects if the disk does not give all of them. */
export async function readEvents(storage: Storage, id: string): Promise<GameEvent[]> {
  const log = openGameLog(storage, id);
  await log.catchUp();
  log.close();
  if (!log.isComplete) throw new Error(storage.trouble);
  return log.events;
}

/** Absent if no event names a puzzle. */
export function latestGameOf(events: readonly GameEvent[]): Game | undefined {
  const first = events.find(namesPuzzle);
  const puzzle = first && parse((first.kind === 'text' ? first : first.save).puzzle).puzzle;
  if (!puzzle) return undefined;
  const fold = new Fold(puzzle);
  fold.update(events, 0);
  return fold.game;
}

export async function eraseGame({ platform: { disk } }: Storage, id: string): Promise<void> {
  await disk.remove(`${GAMES}/${id}.json`);
  await disk.remove(`${GAMES}/${id}`);
}

/** A version 1 save stays where it is, and is the game's first event. */
async function readVersion1(storage: Storage, id: string): Promise<GameEvent[]> {
  const read = await storage.read(`${GAMES}/${id}.json`, WholeSave);
  if (typeof read === 'string') return [];
  const save = read.value;
  const stamp = { counter: 0, writer: `v1-${save.savedAt}` };
  return [{ ...stamp, attempt: FIRST_ATTEMPT, elapsedMs: save.elapsedMs, kind: 'version1', save }];
}
