// Plays puzzles to the end by hints alone. It uses no pencil marks, so each hint starts from scratch.
import { explainNext } from '../src/core/deduce/explain';
import type { Choices } from '../src/core/generate/choices';
import { allCells, upTo } from '../src/core/puzzle/grid';
import { LEVELS, type Level } from '../src/core/puzzle/level';
import { generated } from './generated';
import { median } from './measure';
import { printTable } from './table';

const PUZZLES = 20;

interface Kind extends Choices {
  readonly size: number;
  readonly level: Level;
}

const KINDS: Record<string, Kind> = {
  ...Object.fromEntries(LEVELS.map((level) => [`9×9 ${level}`, { size: 9, level }])),
  '9×9 hard, hidden signs': { size: 9, level: 'hard', hiddenOperators: true },
  '9×9 hard, 0 to 8': { size: 9, level: 'hard', digits: upTo(9) },
  '12×12 hard': { size: 12, level: 'hard' },
  '12×12 hard, hidden signs': { size: 12, level: 'hard', hiddenOperators: true },
  '12×12 extreme': { size: 12, level: 'extreme' },
};

interface Hint {
  readonly milliseconds: number;
  readonly steps: number;
}

export function run(): void {
  printTable(
    `Every hint of ${PUZZLES} puzzles of each kind`,
    ['Kind', 'Median ms', '99% within', 'Slowest', 'Median steps', '90% within', 'Most'],
    Object.entries(KINDS).map(([name, kind]) => {
      const hints = upTo(PUZZLES).flatMap((index) => play(kind, `bench ${index}`));
      const times = hints.map(({ milliseconds }) => milliseconds);
      const lengths = hints.map(({ steps }) => steps);
      return [name, ...spreadOf(times, 0.99), ...spreadOf(lengths, 0.9)];
    }),
  );
  console.log(`\nPeak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

function play(kind: Kind, seed: string): Hint[] {
  const { size, level } = kind;
  const puzzle = generated({ ...kind, seed });
  const digits = allCells(size).map(() => 0);
  const hints: Hint[] = [];
  while (digits.includes(0)) {
    const start = performance.now();
    const explanation = explainNext(puzzle, digits, []);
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
