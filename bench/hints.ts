// Plays puzzles to the end by hints alone. It uses no pencil marks, so each hint starts from scratch.
import { explainNext } from '../src/core/deduce/explain';
import { generate } from '../src/core/generate/generate';
import { ENGINE_SIZE } from '../src/core/puzzle/classicOnly';
import { allCells, upTo } from '../src/core/puzzle/grid';
import { LEVELS, type Level } from '../src/core/puzzle/level';
import { sizeName } from '../src/core/puzzle/words';
import { median } from './measure';
import { printTable } from './table';

const PUZZLES = 20;

interface Hint {
  readonly milliseconds: number;
  readonly steps: number;
}

export function run(): void {
  printTable(
    `Every hint of ${PUZZLES} ${sizeName(ENGINE_SIZE)} puzzles a level`,
    ['Level', 'Median ms', '99% within', 'Slowest', 'Median steps', '90% within', 'Most'],
    LEVELS.map((level) => {
      const hints = upTo(PUZZLES).flatMap((index) => play(level, `bench ${index}`));
      const times = hints.map(({ milliseconds }) => milliseconds);
      const lengths = hints.map(({ steps }) => steps);
      return [level, ...spreadOf(times, 0.99), ...spreadOf(lengths, 0.9)];
    }),
  );
}

function play(level: Level, seed: string): Hint[] {
  const made = generate({ size: ENGINE_SIZE, level, seed });
  if ('problem' in made) throw new Error(made.problem);
  const digits = allCells(ENGINE_SIZE).map(() => 0);
  const hints: Hint[] = [];
  while (digits.includes(0)) {
    const start = performance.now();
    const explanation = explainNext(made.puzzle, digits, []);
    const milliseconds = performance.now() - start;
    if (explanation.kind !== 'steps') throw new Error(`${level} ${seed}: ${explanation.kind}`);
    if (explanation.steps.at(-1)?.place.length === 0) throw new Error(`${level} ${seed}: no digit`);
    hints.push({ milliseconds, steps: explanation.steps.length });
    for (const { place } of explanation.steps) {
      for (const { cell, digit } of place) digits[cell] = digit;
    }
  }
  return hints;
}

function spreadOf(values: readonly number[], share: number): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return [median(values), sorted[Math.floor(share * values.length)], Math.max(...values)];
}
