import { createBirpc, type BirpcReturn } from 'birpc';
import type { Thread } from './thread';

export class Cancelled extends Error {}

export type Job<Jobs extends object, T> = (jobs: BirpcReturn<Jobs>) => Promise<T>;

interface Running<Jobs extends object> {
  readonly thread: Thread;
  readonly remote: BirpcReturn<Jobs>;
}

/** Runs jobs one at a time in a worker that starts on first use, and again after it is lost. */
export class Engine<Jobs extends object> {
  private running?: Running<Jobs>;
  private queue: Promise<unknown> = Promise.resolve();
  private disposed = false;

  constructor(private readonly startThread: () => Promise<Thread>) {}

  /** Aborting rejects with `Cancelled` at once, and leaves other callers' jobs alone. */
  run<T>(job: Job<Jobs, T>, signal?: AbortSignal): Promise<T> {
    const turn = this.queue.then(() => this.perform(job, signal));
    this.queue = turn.catch(() => undefined);
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(new Cancelled());
      signal?.addEventListener('abort', cancel);
      turn.then(resolve, reject).finally(() => signal?.removeEventListener('abort', cancel));
    });
  }

  dispose(): void {
    this.disposed = true;
    this.stop(new Cancelled());
  }

  private async perform<T>(job: Job<Jobs, T>, signal?: AbortSignal): Promise<T> {
    const unwanted = (): boolean => this.disposed || signal?.aborted === true;
    if (!unwanted()) this.running ??= this.connect(await this.startThread());
    if (this.disposed) this.stop(new Cancelled());
    if (unwanted() || !this.running) throw new Cancelled();
    // A search never yields, so ending the thread is the only way to stop it.
    const cancel = (): void => this.stop(new Cancelled());
    signal?.addEventListener('abort', cancel);
    try {
      return await job(this.running.remote);
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  private connect(thread: Thread): Running<Jobs> {
    thread.onDeath((cause) => {
      if (this.running?.thread === thread) this.stop(new Error(`The worker stopped (${cause}).`));
    });
    const channel = { post: thread.post, on: thread.onMessage, timeout: -1 };
    return { thread, remote: createBirpc<Jobs>({}, channel) };
  }

  private stop(reason: Error): void {
    const running = this.running;
    this.running = undefined;
    running?.thread.terminate();
    void running?.remote.$rejectPendingCalls(({ reject }) => reject(reason));
    running?.remote.$close();
  }
}
