// One line on a terminal's standard error. A thread draws it, since a search keeps this one busy.
import type fs from 'node:fs';
import threads from 'node:worker_threads';

/** Views of memory that both threads share. */
interface Shared {
  /** 1 while a thread writes to the terminal. */
  readonly lock: Int32Array;
  /** How many columns the line on the terminal takes. */
  readonly width: Int32Array;
  /** The line to draw, in ASCII, which every console shows. Zeros follow it. */
  readonly text: Uint8Array;
}

const LONGEST_TEXT = 60;
let shared: Shared | undefined;

/** Shows what is being done, once the run has taken a second. `done` counts from 0. */
export function showProgress(doing: string, done = 0, total = 1): void {
  if (!process.stderr.isTTY) return;
  const { text } = (shared ??= startDrawing());
  const line = total > 1 ? `${doing} ${done + 1} of ${total}` : doing;
  locked(shared, () => new TextEncoder().encodeInto(line, text.fill(0)));
}

/** For the end of the run, and for while the user types. */
export function hideProgress(): void {
  withoutProgress(() => shared?.text.fill(0));
}

/** Erases the line, and keeps it away while `write` runs. */
export function withoutProgress(write: () => void): void {
  if (!shared) return write();
  const { width } = shared;
  locked(shared, () => {
    if (width[0] > 0) process.stderr.write(`\r${' '.repeat(width[0])}\r`);
    width[0] = 0;
    write();
  });
}

function locked({ lock }: Shared, action: () => void): void {
  while (Atomics.exchange(lock, 0, 1) === 1) Atomics.wait(lock, 0, 1, 5);
  try {
    action();
  } finally {
    Atomics.store(lock, 0, 0);
  }
}

function startDrawing(): Shared {
  const workerData = {
    lock: new Int32Array(new SharedArrayBuffer(4)),
    width: new Int32Array(new SharedArrayBuffer(4)),
    text: new Uint8Array(new SharedArrayBuffer(LONGEST_TEXT)),
  };
  const source = `(${String(draw)})(require('fs'), require('worker_threads').workerData)`;
  const worker = new threads.Worker(source, { eval: true, workerData });
  // A terminal that has gone must not end the work.
  worker.on('error', () => undefined).unref();
  return workerData;
}

/** Runs in the other thread, from its source, so it can use nothing else in this file. */
function draw({ writeSync }: typeof fs, { lock, width, text }: Shared): void {
  const start = Date.now();
  setInterval(() => {
    const seconds = Math.floor((Date.now() - start) / 1000);
    if (seconds < 1 || Atomics.exchange(lock, 0, 1) === 1) return;
    try {
      if (text[0] === 0) return;
      const doing = String.fromCharCode(...text.filter(Boolean));
      const line = `${doing}... ${seconds} s`.padEnd(width[0]);
      writeSync(2, `\r${line}`);
      width[0] = line.length;
    } finally {
      Atomics.store(lock, 0, 0);
    }
  }, 100);
}
