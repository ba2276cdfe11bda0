import fc from 'fast-check';
import { neighboursOf, upTo } from '../../src/core/puzzle/grid';
import { OPERATORS } from '../../src/core/puzzle/operators';
import { makePuzzle } from '../../src/core/puzzle/puzzle';
import { classicRules, makeRules } from '../../src/core/puzzle/rules';
import { cageHolds } from './bruteForce';

/** Runs a property with a fixed seed. */
export function check(property, numRuns = 200) {
  return fc.assert(property, { seed: 2026, numRuns });
}

/** `{ puzzle, solution }`: random cages, many-cell − and ÷ among them, over a random square. With `variants`, most have other digits or hidden signs. */
export function solvablePuzzles({
  minSize = 2,
  maxSize = 5,
  largestCage = 5,
  variants = false,
} = {}) {
  const rolls = fc.noBias(fc.noShrink(fc.infiniteStream(fc.nat(9999))));
  return fc.tuple(fc.integer({ min: minSize, max: maxSize }), rolls).map(([size, stream]) => {
    const below = (count) => stream.next().value % count;
    const shuffled = (items) =>
      items
        .map((item) => [below(9999), item])
        .sort((a, b) => a[0] - b[0])
        .map(([, item]) => item);
    const [rows, columns, names] = [0, 1, 2].map(() => shuffled(upTo(size)));
    const solution = rows.flatMap((row) =>
      columns.map((column) => names[(row + column) % size] + 1),
    );

    const pool = variants
      ? [upTo(size), upTo(size + 3), upTo(13), upTo(100), undefined][below(5)]
      : undefined;
    const rules = pool ? makeRules(shuffled(pool).slice(0, size)) : classicRules(size);
    const hiddenInFour = variants ? [0, 2, 4][below(3)] : 0;

    const free = new Set(shuffled(upTo(size * size)));
    const cages = [];
    for (const start of free) {
      free.delete(start);
      const cells = [start];
      for (let room = below(largestCage); room > 0; room--) {
        const next = cells
          .flatMap((cell) => neighboursOf(cell, size))
          .filter((cell) => free.has(cell));
        if (next.length === 0) break;
        cells.push(next[below(next.length)]);
        free.delete(cells.at(-1));
      }
      const clues = cluesFor(cells.map((cell) => rules.values[solution[cell] - 1]));
      const clue = clues[below(clues.length)];
      const hidden = { ...clue, operator: 'hidden' };
      const isHidden =
        hiddenInFour > 0 &&
        cells.length > 1 &&
        below(4) < hiddenInFour &&
        cageHolds(
          hidden,
          cells.map((cell) => rules.values[solution[cell] - 1]),
        );
      cages.push({ ...(isHidden ? hidden : clue), cells });
    }
    return { puzzle: makePuzzle(rules, cages), solution };
  });
}

function cluesFor(digits) {
  if (digits.length === 1) return [{ operator: 'given', target: BigInt(digits[0]) }];
  const sum = BigInt(digits.reduce((a, b) => a + b));
  const product = digits.map(BigInt).reduce((a, b) => a * b);
  const targets = [
    ...new Set([
      ...upTo(Math.max(10, ...digits.map((digit) => digit + 1))).map(BigInt),
      sum,
      product,
    ]),
  ];
  return OPERATORS.flatMap((operator) => targets.map((target) => ({ operator, target }))).filter(
    (clue) => cageHolds(clue, digits),
  );
}
