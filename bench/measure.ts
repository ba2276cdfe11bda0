import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

/** One that nothing was tuned on, unless SEED asks for an earlier run again. */
export function freshSeed(): string {
  return process.env.SEED ?? randomInt(2 ** 32).toString(36);
}

export function millisecondsOf(task: () => unknown): number {
  const start = performance.now();
  task();
  return performance.now() - start;
}

/** In milliseconds. It includes the threads that compile and collect garbage. */
export function processorTimeOf(task: () => unknown): number {
  const start = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * The milliseconds that a program takes, on the processor and by the clock on the wall. Node has no
 * processor time for a child. The environment is bare, since some of Node's settings slow its start.
 */
export function timeProcess(
  program: string,
  args: readonly string[],
): { processor: number; elapsed: number } {
  const script = 'TIMEFORMAT="%3R %3U %3S"; { time "$0" "$@" >/dev/null 2>&1; } 2>&1';
  const report = execFileSync('bash', ['--norc', '-c', script, program, ...args], {
    encoding: 'utf8',
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
  });
  const [elapsed, user, system] = report.split(' ').map((seconds) => 1000 * Number(seconds));
  return { processor: user + system, elapsed };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
