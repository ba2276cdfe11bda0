import * as v from 'valibot';
import { byStamp, listOf, nameOfStamp, type Stamp } from '../schema';
import { DiskTask, finishAll, type Storage } from './storage';
import { store } from './stored';

/** A write repeats the events of the last segment until it has this many, to keep the files few. */
const EVENTS_A_SEGMENT = 64;
/** A log that is opened with more segments than this is written again as one. */
const MOST_SEGMENTS = 40;
const MOST_LISTINGS = 5;

export interface LogOptions<E> {
  readonly folder: string;
  readonly schema: v.GenericSchema<unknown, E>;
  /** Events that are kept elsewhere, in an older form. It is called until it succeeds. */
  readonly readOlder?: () => Promise<readonly E[]>;
  /** The events from this index on are new or have moved. */
  readonly onChange?: (from: number) => void;
}

/**
 * A set of events that only grows, shared by every window through one folder. It needs no lock:
 * a segment, `WRITER-N.json`, is written once by one writer, and is removed only after its events
 * are safe in another.
 */
export class EventLog<E extends Stamp> {
  /** In the order of their stamps. */
  readonly events: E[] = [];
  /** Whether all that was on the disk when the log was opened has been read. */
  isComplete = false;
  /** Its files were removed while it is open here. The next event stores all of it again. */
  wasErased = false;
  private readonly writer: string;
  private readonly stamps = new Set<string>();
  private readonly reading: DiskTask;
  private readonly writing: DiskTask;
  private isOpen = true;
  private isOlderRead = false;
  private segmentsWritten = 0;
  /** Each with its first event. */
  private readonly segmentsRead = new Map<string, E | undefined>();
  /** The next segment holds these events, and then replaces these segments. */
  private tail: E[] = [];
  private replaced: string[] = [];
  private hasUnstored = false;
  private waiting: (() => void)[] = [];
  private firstStored?: E;

  constructor(
    private readonly storage: Storage,
    private readonly options: LogOptions<E>,
  ) {
    this.writer = storage.platform.newId();
    this.reading = new DiskTask(storage, () => this.readAll());
    this.writing = new DiskTask(storage, () => this.writeSegment());
  }

  /**
   * The stamp for a new event. The counter keeps up with the clock, so that windows and machines
   * that have not yet seen each other's events still put them in the order that the player expects.
   */
  nextStamp(): Stamp {
    const latest = this.events.at(-1)?.counter ?? 0;
    return { counter: Math.max(latest + 1, this.storage.platform.now()), writer: this.writer };
  }

  /** Adds and stores the events that the log does not have. Returns how many those are. */
  add(events: readonly E[]): number {
    const added = this.unknownAmong(events);
    if (added.length === 0) return 0;
    this.tail = this.tail.concat(this.wasErased ? this.events : [], added);
    this.wasErased = false;
    this.hasUnstored = true;
    void this.writing.run();
    this.insert(added);
    return added.length;
  }

  /** Takes in what other windows have stored. */
  catchUp(): Promise<void> {
    return this.reading.run();
  }

  /** Tries to store what is waiting, and resolves whether or not that worked. */
  flush(): Promise<void> {
    return this.writing.run();
  }

  /** Resolves when the events so far are on the disk, however long that takes. */
  whenStored(): Promise<void> {
    const stored = new Promise<void>((resolve) => this.waiting.push(resolve));
    void this.writing.run();
    return stored;
  }

  /** Stops reading. What is waiting is still stored. */
  close(): void {
    this.isOpen = false;
  }

  private unknownAmong(events: readonly E[]): E[] {
    return events.filter((event) => {
      const known = this.stamps.size;
      return this.stamps.add(nameOfStamp(event)).size > known;
    });
  }

  private insert(added: readonly E[]): void {
    const first = earliestOf(added);
    if (!first) return;
    const from = this.events.findLastIndex((event) => byStamp(event, first) < 0) + 1;
    for (const event of this.events.splice(from).concat(added).sort(byStamp))
      this.events.push(event);
    this.options.onChange?.(from);
  }

  private async readAll(): Promise<void> {
    if (!this.isOpen) return;
    const batches: (readonly E[])[] = [];
    const segments: string[] = [];
    const wasComplete = this.isComplete;
    try {
      await finishAll([this.readOlder(batches), this.readSegments(batches, segments)]);
      this.isComplete = true;
    } finally {
      this.insert(this.unknownAmong(batches.flat()));
    }
    if (wasComplete) return;
    this.options.onChange?.(this.events.length);
    if (segments.length > MOST_SEGMENTS) this.compact(segments);
  }

  private async readOlder(batches: (readonly E[])[]): Promise<void> {
    if (!this.isOlderRead) batches.push((await this.options.readOlder?.()) ?? []);
    this.isOlderRead = true;
  }

  /** A segment that goes before it is read has a successor, which the next listing shows. */
  private async readSegments(batches: (readonly E[])[], usable: string[]): Promise<void> {
    const { folder, schema } = this.options;
    const Segment = v.object({ events: listOf(schema) });
    for (let listings = 0, isStale = true; isStale && listings < MOST_LISTINGS; listings++) {
      isStale = false;
      const known = [...this.segmentsRead.keys()];
      const names = await this.storage.platform.disk.list(folder);
      const listed = names.filter((name) => name.endsWith('.json'));
      for (const name of known) if (!listed.includes(name)) this.segmentsRead.delete(name);
      const read = async (name: string): Promise<void> => {
        const segment = await this.storage.read(`${folder}/${name}`, Segment);
        if (segment === 'absent') return void (isStale = true);
        this.noteSegment(name, segment === 'unusable' ? [] : segment.value.events);
        if (segment === 'unusable') return;
        batches.push(segment.value.events);
        usable.push(name);
      };
      await finishAll(listed.filter((name) => !this.segmentsRead.has(name)).map(read));
    }
    const held = earliestOf([...this.segmentsRead.values()]);
    const { firstStored } = this;
    this.wasErased = firstStored !== undefined && (!held || byStamp(held, firstStored) > 0);
  }

  private noteSegment(name: string, events: readonly E[]): void {
    const first = earliestOf(events);
    this.segmentsRead.set(name, first);
    this.firstStored = earliestOf([first, this.firstStored]);
  }

  private compact(segments: readonly string[]): void {
    this.tail = [...this.events];
    this.replaced = [...this.replaced, ...segments];
    this.hasUnstored = true;
    void this.writing.run();
  }

  private async writeSegment(): Promise<void> {
    const { tail, replaced } = this;
    const waiting = this.waiting.length;
    if (this.hasUnstored) {
      const { disk } = this.storage.platform;
      const name = `${this.writer}-${++this.segmentsWritten}.json`;
      await disk.write(`${this.options.folder}/${name}`, store({ events: tail }));
      this.noteSegment(name, tail);
      // Events may have come during the write. They are still to be stored.
      this.hasUnstored = this.tail !== tail;
      const isFull = tail.length >= EVENTS_A_SEGMENT;
      const stored = new Set(isFull ? tail : []);
      this.tail = this.tail.filter((event) => !stored.has(event));
      this.replaced = [...this.replaced.slice(replaced.length), ...(isFull ? [] : [name])];
      // A segment that stays only repeats events, and a later compaction removes it.
      await Promise.allSettled(replaced.map((old) => disk.remove(`${this.options.folder}/${old}`)));
    }
    for (const resolve of this.waiting.splice(0, waiting)) resolve();
  }
}

function earliestOf<E extends Stamp>(events: readonly (E | undefined)[]): E | undefined {
  return events.reduce((a, b) => (a && (!b || byStamp(a, b) <= 0) ? a : b), undefined);
}
