import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fitLabel } from '../../../src/core/print/label';
import { outlinePath } from '../../../src/core/print/outline';
import { printPuzzle } from '../../../src/core/language/print';
import { nextOfSet } from '../../../src/core/print/exercises';
import { svgOf } from '../../../src/core/print/svg';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

/** The shoelace formula; a hole runs the other way round, and so counts against. */
function areaOf(path) {
  const loops = path.match(/M[^Z]*/g).map((loop) =>
    loop
      .slice(1)
      .split('L')
      .map((point) => point.split(' ').map(Number)),
  );
  const parts = loops.flatMap((loop) =>
    loop.map(([x, y], index) => loop.at(index - 1)[0] * y - x * loop.at(index - 1)[1]),
  );
  return parts.reduce((sum, part) => sum + part) / 2;
}

describe("a cage's outline", () => {
  it('encloses its cells and no others', () => {
    const square = { inset: 0, radius: 0 };
    assert.equal(areaOf(outlinePath([0, 1, 2, 3, 5, 6, 7, 8], 3, square)), 8);
    check(
      fc.property(
        solvablePuzzles({ maxSize: 9, largestCage: 40 }),
        ({ puzzle: { size, cages } }) => {
          for (const { cells } of cages)
            assert.equal(areaOf(outlinePath(cells, size, square)), cells.length);
        },
      ),
      100,
    );
  });
});

describe('a long label', () => {
  const style = {
    fontSize: 0.25,
    smallestFontSize: 0.125,
    margin: 0,
    widthOf: (text) => text.length,
  };

  it('runs on into its cage, then shrinks, then wraps', () => {
    assert.deepEqual(fitLabel('1234567×', [0, 1], 9, style), {
      fontSize: 0.25,
      lines: ['1234567×'],
    });
    assert.deepEqual(fitLabel('1234567×', [0, 9], 9, style), {
      fontSize: 0.125,
      lines: ['1234567×'],
    });
    assert.deepEqual(fitLabel('123456789×', [0, 9], 9, style).lines, ['12345678', '9×']);
  });

  it('does not run on round the end of a row', () => {
    assert.equal(fitLabel('1234567×', [2, 3, 4, 5], 3, style).fontSize, 0.125);
  });
});

describe('an SVG', () => {
  it('has each label as text', () => {
    const labels = [...svgOf(puzzleOf(SMALL)).matchAll(/>([^<]+)<\/text>/g)].map(
      ([, text]) => text,
    );
    assert.deepEqual(labels, ['9+', '2÷', '8×', '4+', '4×', '1−', '1−']);
  });
});

describe('a worksheet', () => {
  it('never repeats a puzzle, and says when there are no more', () => {
    const earlier = [];
    let next;
    while ((next = nextOfSet({ size: 2, level: 'easy', seed: 's' }, earlier)).puzzle)
      earlier.push(printPuzzle(next.puzzle));
    assert.equal(new Set(earlier).size, earlier.length);
    assert.match(next.problem, new RegExp(`^Only ${earlier.length} different puzzles`));
  });
});
