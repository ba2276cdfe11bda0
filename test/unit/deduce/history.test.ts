import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { printPuzzle } from '../../../src/core/language/print';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { makeRules } from '../../../src/core/puzzle/rules';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { freshJobsLoader } from '../../support/freshCore';
import { FIXTURES, fixtures, puzzleOf } from '../../support/puzzles';
import { assertSound, emptyGrid } from './hinting';

const sample = (name) =>
  puzzleOf(fs.readFileSync(`${FIXTURES}/explained/${name}.mathdoku`, 'utf8'));

describe('no answer depends on what the process did before', () => {
  const SUMS = { size: 5, level: 'hard', operators: ['add'] };
  let freshJobs;
  before(() => (freshJobs = freshJobsLoader()));

  it('a puzzle is explained rightly after one with the same cages in other places', () => {
    const { explainAll } = freshJobs();
    explainAll(sample('cache-first'));
    const second = sample('cache-second');
    const { steps, end } = explainAll(second);
    assert.equal(end, 'solved');
    assertSound(steps, allSolutions(second));
  });

  it('the same cages are explained afresh under other digits, or with hidden signs', () => {
    const puzzles = fc.noBias(solvablePuzzles({ minSize: 4, maxSize: 5, variants: true }));
    const shared = freshJobs();
    check(
      fc.property(puzzles, ({ puzzle }) => {
        const others = puzzle.values.map((value) => (value + 1) % 100);
        const hidden = puzzle.cages.map((cage) =>
          cage.operator === 'given' ? cage : { ...cage, operator: 'hidden' },
        );
        // The first shares its very cage objects with the puzzle.
        const kinds = [{ ...puzzle, ...makeRules(others) }, puzzle, makePuzzle(puzzle, hidden)];
        for (const kind of kinds)
          assert.deepEqual(shared.explainAll(kind), freshJobs().explainAll(kind));
      }),
      12,
    );
  });

  it('each puzzle of a class set has one solution, and its seed repeats the 436th', function () {
    this.timeout(180_000);
    const { nextOfSet } = freshJobs();
    const texts = [];
    let last;
    while (texts.length < 436) {
      last = nextOfSet({ ...SUMS, seed: 'a' }, texts);
      texts.push(printPuzzle(last.puzzle));
      assert.equal(allSolutions(last.puzzle, 2).length, 1, last.seed);
    }
    assert.deepEqual(freshJobs().generate({ ...SUMS, seed: last.seed }).puzzle, last.puzzle);
  });

  it('a batch gives what each job gives alone, in any order', () => {
    const random = fc
      .sample(solvablePuzzles({ minSize: 3, maxSize: 6 }), { seed: 2026, numRuns: 8 })
      .map(({ puzzle }) => puzzle);
    const stress = fixtures('stress').filter((_, index) => index % 16 === 0);
    const batch = [
      ...[sample('cache-first'), sample('cache-second'), ...random].flatMap((puzzle) => [
        ['explainAll', puzzle],
        ['explainNext', puzzle, emptyGrid(puzzle), []],
        ['examine', puzzle],
      ]),
      ...['a', 'b', 'c'].flatMap((seed) => [
        ['generate', { ...SUMS, seed }],
        ['generate', { size: 7, level: 'hard', seed }],
      ]),
      // Most of these searches are cut short, in the quick model or in the thorough one.
      ...stress.flatMap(({ text }) =>
        [5_000, 400_000].map((budget) => ['solve', puzzleOf(text), { budget }]),
      ),
    ];
    const run = (jobs, [name, ...args]) => jobs[name](...args);
    const alone = batch.map((job) => run(freshJobs(), job));
    assert.ok(alone.some(({ solutions }) => solutions === 'unknown'));

    const orders = fc.shuffledSubarray([...batch.keys()], { minLength: batch.length });
    check(
      fc.property(fc.noShrink(orders), (order) => {
        for (const turn of [order, order.toReversed()]) {
          const jobs = freshJobs();
          for (const at of turn) assert.deepEqual(run(jobs, batch[at]), alone[at], `job ${at}`);
        }
      }),
      2,
    );
  });
});
