import type * as v from 'valibot';
import type { Platform } from './platform';
import { restore } from './stored';

const RETRY_MS = 1000;

/** One window's use of the disk. It knows which of its tasks are failing, and says so. */
export class Storage {
  private readonly failures = new Map<object, string>();
  private readonly reported = new Set<string>();

  constructor(readonly platform: Platform) {}

  /** What the disk says, while it fails. */
  get trouble(): string | undefined {
    return [...this.failures.values()].at(0);
  }

  /** A file that is damaged or too new is reported once. A failure of the disk rejects. */
  async read<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
  ): Promise<{ value: T } | 'absent' | 'unusable'> {
    const text = await this.platform.disk.read(path);
    if (text === undefined) return 'absent';
    const restored = restore(text, schema);
    if ('value' in restored) return restored;
    if (!this.reported.has(path)) this.platform.onUnusable(path, restored.problem);
    this.reported.add(path);
    return 'unusable';
  }

  setFailure(task: object, message: string | undefined): void {
    const wasFailing = this.failures.size > 0;
    if (message === undefined) this.failures.delete(task);
    else this.failures.set(task, message);
    if (wasFailing !== this.failures.size > 0) this.platform.onTrouble(this.trouble);
  }
}

/** Work on the disk that runs once at a time, and is tried again each second until it succeeds. */
export class DiskTask {
  isFailing = false;
  private running: Promise<void> = Promise.resolve();
  private next?: Promise<void>;
  private isRetryDue = false;

  constructor(
    private readonly storage: Storage,
    private readonly work: () => Promise<void>,
  ) {}

  /** Resolves, and never rejects, once a try that began after this call has ended. */
  run(): Promise<void> {
    this.next ??= this.running.then(() => {
      this.next = undefined;
      return (this.running = this.tryOnce());
    });
    return this.next;
  }

  private async tryOnce(): Promise<void> {
    let failure: string | undefined;
    try {
      await this.work();
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
    }
    this.isFailing = failure !== undefined;
    this.storage.setFailure(this, failure);
    if (!this.isFailing || this.isRetryDue) return;
    this.isRetryDue = true;
    this.storage.platform.after(RETRY_MS, () => {
      this.isRetryDue = false;
      if (this.isFailing) void this.run();
    });
  }
}

/** Like `Promise.all`, but one failure does not cut the others short. It is thrown at the end. */
export async function finishAll(tasks: readonly Promise<unknown>[]): Promise<void> {
  const results = await Promise.allSettled(tasks);
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}
