import { GAME_ID, GAMES, latestGameOf, readEvents } from './gameLog';
import { DiskTask, finishAll, type Storage } from './storage';
import { restore, store } from './stored';
import { summarise, summariseVersion1, Summary } from './summary';

const FOLDER = 'summaries';
/** Reading every long game at once would hold them all in memory. */
const READ_AT_ONCE = 16;

/**
 * A summary of each game, so that listing the games reads no history. A summary is written once,
 * as `GAME.REVISION.WRITER.json`, and one that is lost or damaged is made again from the events.
 */
export class Catalogue {
  private readonly summaries = new Map<string, Summary>();
  /** By game, the files that a new summary replaces. */
  private readonly files = new Map<string, string[]>();
  private readonly unstored = new Set<string>();
  private readonly reading: DiskTask;
  private readonly writing: DiskTask;

  constructor(private readonly storage: Storage) {
    this.reading = new DiskTask(storage, () => this.readAll());
    this.writing = new DiskTask(storage, () => this.writeAll());
  }

  /** Whether the last listing was whole. */
  get isComplete(): boolean {
    return !this.reading.isFailing;
  }

  /** The latest first. */
  async list(): Promise<Summary[]> {
    await this.reading.run();
    return [...this.summaries.values()].sort((a, b) => b.playedAt - a.playedAt);
  }

  note(summary: Summary): void {
    this.keep(summary);
    void this.writing.run();
  }

  async forget(id: string): Promise<void> {
    this.unstored.delete(id);
    await this.flush();
    this.summaries.delete(id);
    await this.removeFiles(this.files.get(id)?.splice(0) ?? []);
  }

  flush(): Promise<void> {
    return this.writing.run();
  }

  private keep(summary: Summary): void {
    if (summary.revision <= (this.summaries.get(summary.id)?.revision ?? 0)) return;
    this.summaries.set(summary.id, summary);
    this.unstored.add(summary.id);
  }

  private async readAll(): Promise<void> {
    const { disk } = this.storage.platform;
    const stored = [...this.summaries.values()].filter(({ id }) => !this.unstored.has(id));
    const [names, gameNames] = await Promise.all([disk.list(FOLDER), disk.list(GAMES)]);
    const ids = new Set(gameNames.map((name) => name.replace(/\.json$/, '')));
    const listed = new Map<string, string[]>();
    for (const name of names.filter((each) => each.endsWith('.json'))) {
      const [id] = name.split('.');
      listed.set(id, [...(listed.get(id) ?? []), name]);
    }
    // A summary that no file bears out is of a game that has been removed, and perhaps begun again.
    for (const summary of stored) {
      const { id, revision } = summary;
      const isListed = ids.has(id) && listed.get(id)?.some((file) => revisionOf(file) >= revision);
      if (!isListed && this.summaries.get(id) === summary) this.summaries.delete(id);
    }
    for (const [id, files] of listed) {
      if (ids.has(id)) this.files.set(id, [...new Set([...(this.files.get(id) ?? []), ...files])]);
      // Its game has been removed, and a new game of that puzzle must not inherit it.
      else await this.removeFiles(files);
    }
    const folders = new Set(gameNames);
    const queue = [...ids].filter((id) => GAME_ID.test(id));
    const failures: unknown[] = [];
    const work = async (): Promise<void> => {
      for (let id = queue.pop(); id; id = queue.pop())
        await this.readOne(id, listed.get(id) ?? [], !folders.has(id)).catch((error: unknown) =>
          failures.push(error),
        );
    };
    await Promise.all(Array.from({ length: READ_AT_ONCE }, work));
    if (this.unstored.size > 0) void this.writing.run();
    if (failures.length > 0) throw failures[0];
  }

  private async readOne(id: string, files: readonly string[], isVersion1: boolean): Promise<void> {
    const latest = files.toSorted((a, b) => revisionOf(a) - revisionOf(b)).at(-1);
    const isKnown = (revision: number): boolean =>
      (this.summaries.get(id)?.revision ?? -1) >= revision;
    if (isKnown(latest ? revisionOf(latest) : 0)) return;
    const { disk } = this.storage.platform;
    const text = latest && (await disk.read(`${FOLDER}/${latest}`).catch(() => undefined));
    const restored = restore(text ?? '', Summary);
    if ('value' in restored) {
      if (!isKnown(restored.value.revision)) this.summaries.set(id, restored.value);
      return;
    }
    const skimmed =
      isVersion1 && summariseVersion1(id, (await disk.read(`${GAMES}/${id}.json`)) ?? '');
    if (skimmed) return this.keep(skimmed);
    const events = await readEvents(this.storage, id);
    const game = latestGameOf(events);
    if (game) this.keep(summarise(id, events, game));
  }

  private async writeAll(): Promise<void> {
    const { platform } = this.storage;
    const write = async (id: string): Promise<void> => {
      const summary = this.summaries.get(id);
      const name = `${id}.${summary?.revision}.${platform.newId()}.json`;
      if (summary) await platform.disk.write(`${FOLDER}/${name}`, store(summary));
      if (this.summaries.get(id) === summary) this.unstored.delete(id);
      if (!summary) return;
      const files = (this.files.get(id) ?? []).filter((file) => file !== name);
      const isLater = (file: string): boolean => revisionOf(file) > summary.revision;
      this.files.set(id, [...files.filter(isLater), name]);
      await this.removeFiles(files.filter((file) => !isLater(file)));
    };
    const ids = [...this.unstored];
    while (ids.length > 0) await finishAll(ids.splice(0, READ_AT_ONCE).map(write));
  }

  /** One that stays does no harm, and goes with the next. */
  private async removeFiles(names: readonly string[]): Promise<void> {
    const { disk } = this.storage.platform;
    await Promise.allSettled(names.map((name) => disk.remove(`${FOLDER}/${name}`)));
  }
}

function revisionOf(fileName: string): number {
  return Number(fileName.split('.')[1]) || 0;
}
