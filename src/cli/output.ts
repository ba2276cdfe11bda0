import { setImmediate } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { IN_ASCII, needsAscii, printable, type Format } from './escaping';
import { withoutProgress } from './progress';

export const FAULT = 1;
export const WRONG_CALL = 2;

/** Ends a run whose reader has left, as `head` does. */
export class OutputClosed extends Error {}

let isClosed = false;

export function watchOutput(): void {
  process.stderr.on('error', () => (isClosed = true));
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Windows reports a closed pipe as EOF too.
    if (!isClosed && error.code !== 'EPIPE' && error.code !== 'EOF')
      complain(`mathdoku: the output could not be written: ${causeOf(error)}`, WRONG_CALL);
    isClosed = true;
  });
}

/** Call it before each piece of work. It waits for a slow reader, and throws if there is none. */
export async function awaitReader(): Promise<void> {
  if (process.stdout.writableLength > 0)
    await new Promise((resolve) => process.stdout.write('', resolve));
  await setImmediate();
  if (isClosed) throw new OutputClosed();
}

/** One line, whatever a file's name or text has put in it. */
export function say(line: string): void {
  writeLines(process.stdout, [line]);
}

/** Several lines, which must not hold a file's name. */
export function sayLines(text: string): void {
  writeLines(process.stdout, text.split('\n'));
}

export function sayJson(value: object): void {
  say(forOutput('json', JSON.stringify(value)));
}

/** The text in a form that reads back after it has gone through standard output. */
export function forOutput(format: Format, text: string): string {
  return needsAscii(process.platform, process.stdout.isTTY) ? IN_ASCII[format](text) : text;
}

export function complain(line: string, exitCode = 0): void {
  writeLines(process.stderr, [line]);
  failWith(exitCode);
}

/** The gravest code of a run is the one it ends with. */
export function failWith(exitCode: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCode);
}

/** "permission denied", without the code and the call that Node adds. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  withoutProgress(() => stream.write(`${lines.map(printable).join('\n')}\n`));
}
