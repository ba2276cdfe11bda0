export const FAULT = 1;
export const WRONG_CALL = 2;

export function say(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function sayJson(value: object): void {
  say(JSON.stringify(value));
}

export function complain(text: string, exitCode = 0): void {
  process.stderr.write(`${text}\n`);
  failWith(exitCode);
}

/** The gravest code of a run is the one it ends with. */
export function failWith(exitCode: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCode);
}

export function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}
