import * as v from 'valibot';
import { GameEvent } from './event';
import type { Library } from './library';
import { listOf } from './schema';
import { StatisticsEvent } from './statistics';
import { GameId } from './storage/gameLog';
import { DAMAGED, restore, store, type Restored } from './storage/stored';

export const MAX_ARCHIVE_BYTES = 256 * 1024 * 1024;

const NamedText = v.object({ name: v.string(), text: v.string() });

/** All that a player has, for another machine. */
const Archive = v.object({
  games: listOf(v.object({ id: GameId, events: listOf(GameEvent) })),
  statistics: listOf(StatisticsEvent),
  drafts: listOf(NamedText),
});
export type Archive = v.InferOutput<typeof Archive>;

/** Rejects if anything cannot be read, so that an archive is never short in silence. */
export async function collect(library: Library, drafts: Archive['drafts']): Promise<Archive> {
  await library.readStatistics();
  const games = [];
  for (const { id, isBegun } of await library.list())
    if (isBegun) games.push({ id, events: await library.eventsOf(id) });
  const statistics = await library.statistics.events();
  if (!library.catalogue.isComplete || !library.statistics.isComplete)
    throw new Error(`Some of your games cannot be read just now: ${library.storage.trouble}`);
  return { games, statistics, drafts: drafts.map(({ name, text }) => ({ name, text })) };
}

export function writeArchive(archive: Archive): string {
  return store(archive);
}

export function readArchive(text: string): Restored<Archive> {
  const restored = restore(text, Archive);
  return restored === DAMAGED
    ? { problem: 'it is damaged, or is not from Export My Games' }
    : restored;
}

/** Adds what the library lacks, and says how many games and results that was. */
export async function mergeArchive(
  library: Library,
  archive: Archive,
): Promise<{ games: number; results: number }> {
  const results = await library.statistics.merge(archive.statistics);
  let games = 0;
  for (const { id, events } of archive.games) if ((await library.merge(id, events)) > 0) games++;
  await library.flush();
  return { games, results };
}
