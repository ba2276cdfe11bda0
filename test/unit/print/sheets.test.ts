import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { readText } from '../../../src/core/formats/readText';
import { printPuzzle } from '../../../src/core/language/print';
import { faultInCourse, sheetRequests } from '../../../src/core/print/course';
import { exampleFor } from '../../../src/core/print/example';
import { nextExercise } from '../../../src/core/print/exercises';
import { makeCourse } from '../../../src/core/print/makeCourse';
import { airyCellOf, paginate, place } from '../../../src/core/print/pdf/flow';
import { checkTexts } from '../../../src/core/print/pdf/pdf';
import { readLayout, storedLayout } from '../../../src/core/print/storedLayout';
import { titleOf } from '../../../src/core/print/title';
import { WORDS } from '../../../src/core/print/words/translations';
import { LEVELS } from '../../../src/core/puzzle/level';
import { OPERATORS } from '../../../src/core/puzzle/operators';
import { solve } from '../../../src/core/solver/solve';
import { check } from '../../support/arbitraries';
import { puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

const fontFile = (name) =>
  fs.readFileSync(`node_modules/@expo-google-fonts/noto-sans/${name}/NotoSans_${name}.ttf`);
const FONTS = { regular: fontFile('400Regular'), bold: fontFile('600SemiBold') };

describe("a sheet's words", () => {
  /** Each text, with 71 and 82 for what it is given. */
  const textsOf = (words) =>
    Object.values(words).flatMap((value) => {
      if (typeof value === 'object') return textsOf(value);
      return typeof value === 'function' ? value(71, 82) : value;
    });

  it('are in the font, and keep their numbers and signs, in each language', () => {
    const given = (text) => text.match(/71|82/g)?.sort();
    const english = textsOf(WORDS.en);
    for (const [language, words] of Object.entries(WORDS)) {
      const texts = textsOf(words);
      assert.deepEqual(texts.map(given), english.map(given), language);
      assert.equal(checkTexts({ rules: [...new Set(texts.join(''))].join('') }, FONTS), undefined);
    }
  });

  it('may be any that the font has, and those that it lacks are named', () => {
    const title = 'Łódź Ἀθῆναι Қазақ Ƙasa e\u0301 <b> 5 − 3 soft\u00adhyphen';
    assert.equal(checkTexts({ title }, FONTS), undefined);
    assert.match(checkTexts({ rules: 'a 数 🙂 \u0007' }, FONTS), /"数", "🙂" or U\+0007/);
    assert.match(checkTexts({ title: 'a'.repeat(81) }, FONTS), /at most 80/);
    assert.match(checkTexts({ rules: 'a\n'.repeat(11) }, FONTS), /10 paragraphs/);
  });
});

describe('the worked example', () => {
  it('has one solution, its last grid, and only operators that the pupil will meet', () => {
    const subsets = [...Array(15).keys()].map((n) =>
      OPERATORS.filter((_, i) => (n + 1) & (1 << i)),
    );
    for (const operators of [...subsets, ['hidden']]) {
      const cages = operators.map((operator) => ({ operator, target: 2n, cells: [0, 1] }));
      const { puzzle, steps } = exampleFor([{ ...puzzleOf(SMALL), cages }], WORDS.en, '×÷');
      const { solutions, solution } = solve(puzzle);
      assert.deepEqual([solutions, [...solution]], ['unique', steps.at(-1).digits]);
      assert.ok(puzzle.cages.every(({ operator }) => ['given', ...operators].includes(operator)));
    }
  });
});

describe('a course', () => {
  const from = { size: 4, level: 'easy', seed: 'tea' };

  it('starts and ends where it is asked to, and never falls', () => {
    for (const to of [6, 9].flatMap((size) => LEVELS.map((level) => ({ size, level }))))
      for (const sheets of [2, 3, 7, 30]) {
        const requests = sheetRequests({ from, to, sheets });
        assert.deepEqual(
          [requests.length, requests[0], requests.at(-1).size, requests.at(-1).level],
          [sheets, from, to.size, to.level],
        );
        for (const rank of [({ size }) => size, ({ level }) => LEVELS.indexOf(level)])
          assert.deepEqual(requests.map(rank), requests.map(rank).sort());
      }
  });

  it('is refused if it falls, or ends at what cannot be made', () => {
    assert.match(faultInCourse({ from, to: { size: 3, level: 'easy' }, sheets: 2 }), /smaller/);
    assert.match(faultInCourse({ from, to: { size: 4, level: 'extreme' }, sheets: 2 }), /4×4/);
    assert.match(faultInCourse({ from, to: { size: 5, level: 'easy' }, sheets: 1 }), /two sheets/);
  });

  it('is in order of score for each pupil, and repeats no puzzle', async () => {
    const course = { from, to: { size: 5, level: 'medium' }, sheets: 3, perSheet: 2, pupils: 2 };
    const pupils = await makeCourse(course, false, async (...asked) => nextExercise(...asked));
    for (const sheets of pupils) {
      const scores = sheets.flat().map(({ score }) => score);
      assert.deepEqual(
        scores,
        scores.toSorted((a, b) => a - b),
      );
    }
    assert.equal(new Set(pupils.flat(2).map(({ puzzle }) => printPuzzle(puzzle))).size, 12);
  });
});

describe('grids on pages', () => {
  it('keep their order, stay in the box and apart, and share a page only with large cells', () => {
    const sizes = fc.array(fc.integer({ min: 2, max: 12 }), { minLength: 1, maxLength: 30 });
    const length = fc.integer({ min: 300, max: 800 });
    check(
      fc.property(sizes, length, length, fc.boolean(), (sizes, width, height, isRegular) => {
        const box = { x: 0, y: 0, width, height };
        const gaps = { narrowest: 76, columnGap: 14, rowGap: 10, fullness: 0.9 };
        const spacing = { ...gaps, smallestCell: 34, largestCell: 90, isRegular };
        const figures = sizes.map((size) => ({ size, margins: () => ({ above: 15, below: 0 }) }));
        const pages = paginate(figures, [box, box], spacing);
        assert.deepEqual(pages.flat(), figures);
        for (const page of pages) {
          const placed = place(page, airyCellOf(page, box, spacing), box, spacing, 0.3);
          const boxes = placed.map(({ figure: { size }, x, y, cell }) => {
            assert.ok(page.length === 1 || cell > 33.99);
            return [x, y - 15, x + size * cell, y + size * cell];
          });
          for (const a of boxes) {
            assert.ok(a[0] > -0.01 && a[1] > -0.01 && a[2] < width + 0.01 && a[3] < height + 0.01);
            const met = boxes.filter(
              (b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3],
            );
            assert.deepEqual(met, [a]);
          }
        }
      }),
      200,
    );
  });
});

describe("a puzzle's title", () => {
  const titlesOf = (text, name) => readText(text).puzzles.map(({ draft }) => titleOf(draft, name));

  it('is its title line, its short comment, or its name', () => {
    for (const [head, name, title] of [
      ['Monday special\n# by the window\n', 'a.mathdoku', 'Monday special'],
      ['# size 4\r\n#  Tea for two \r\n', 'a.mathdoku', 'Tea for two'],
      ['# Stuck? Ask for a hint.\n', '02-coffee-break.mathdoku', 'Coffee break'],
      ['', 'Jean-Paul at home.mathdoku', 'Jean-Paul at home'],
      ['', '4x4-easy-tea-0001.mathdoku', undefined],
      ['', '017.mathdoku', undefined],
    ])
      assert.deepEqual(titlesOf(head + SMALL, name), [title]);
  });

  it('is its own in a file of several', () => {
    const text = `# One\n${SMALL}# of the first\n\n# Two\n${SMALL}\n${SMALL}`;
    assert.deepEqual(titlesOf(text), ['One', 'Two', undefined]);
  });
});

describe('the layout that the editor remembers', () => {
  it('opens from version 1, and from what it stores now', () => {
    const first = { title: 'Class 4', paper: 'letter', answers: false };
    const layout = readLayout({ version: 1, ...first }, false, 'pl');
    assert.deepEqual(layout, { ...layout, ...first, language: 'pl' });
    const second = {
      ...first,
      language: 'de',
      notation: '·:',
      example: true,
      rules: 'R',
      author: 'A',
    };
    assert.deepEqual(readLayout({ version: 2, ...second }, false, 'en'), second);
    assert.deepEqual(readLayout(storedLayout(second), false, 'en'), second);
  });
});
