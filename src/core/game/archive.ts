import * as v from 'valibot';
import { CourseEvent } from '../learn/progress';
import { GameEvent } from './event';
import { FIRST_ATTEMPT } from './game';
import type { Library } from './library';
import { byStamp, listOf, nameOfStamp } from './schema';
import { StatisticsEvent } from './statistics';
import { GameId, latestGameOf } from './storage/gameLog';
import { DAMAGED, restore, store, type Restored } from './storage/stored';

export const MAX_ARCHIVE_BYTES = 256 * 1024 * 1024;

const NamedText = v.object({ name: v.string(), text: v.string() });

/** All that a player has, for another machine. */
const Archive = v.object({
  games: listOf(v.object({ id: GameId, events: listOf(GameEvent) })),
  statistics: listOf(StatisticsEvent),
  course: v.optional(listOf(CourseEvent), []),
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
  const course = await library.course.events();
  if (![library.catalogue, library.statistics, library.course].every((part) => part.isComplete))
    throw new Error(`Some of your games cannot be read just now: ${library.storage.trouble}`);
  return { games, statistics, course, drafts: drafts.map(({ name, text }) => ({ name, text })) };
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

/** Adds what the library lacks, and says how many games, results and events of the course that was. */
export async function mergeArchive(
  library: Library,
  archive: Archive,
): Promise<{ games: number; results: number; course: number }> {
  const results = await library.statistics.merge(archive.statistics);
  const course = await library.course.merge(archive.course);
  let games = 0;
  for (const { id, events } of archive.games)
    if ((await library.merge(await placeFor(library, id, events), events)) > 0) games++;
  await library.flush();
  return { games, results, course };
}

/** Two machines may each have begun the puzzle. Games that would spoil each other are both kept. */
async function placeFor(
  library: Library,
  id: string,
  imported: readonly GameEvent[],
): Promise<string> {
  const [fingerprint] = id.split('-');
  const stamps = new Set(imported.map(nameOfStamp));
  const ids = [...new Set([id, ...(await library.list()).map((game) => game.id)])];
  const kin = new Map<string, readonly GameEvent[]>();
  for (const other of ids)
    if (other.startsWith(fingerprint)) kin.set(other, await library.eventsOf(other));
  for (const [other, events] of kin)
    if (events.some((event) => stamps.has(nameOfStamp(event)))) return other;
  if (areCompatible(kin.get(id) ?? [], imported)) return id;
  let number = 2;
  while (kin.has(`${fingerprint}-${number}`)) number++;
  return `${fingerprint}-${number}`;
}

function areCompatible(...logs: (readonly GameEvent[])[]): boolean {
  const games = logs.flatMap((events) => latestGameOf(events) ?? []);
  if (games.length < 2) return true;
  const merged = latestGameOf(logs.flat().sort(byStamp));
  return games.every(
    ({ attempt, board }) =>
      attempt.id === FIRST_ATTEMPT &&
      !attempt.isWon &&
      board.digits.every((digit, cell) => [0, merged?.board.digits[cell]].includes(digit)),
  );
}
