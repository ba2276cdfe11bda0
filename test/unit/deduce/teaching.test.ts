import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { Reader } from '../../../scripts/soak/reader';
import { explainAll, explainNext } from '../../../src/core/deduce/explain';
import { allDigits, setOf } from '../../../src/core/puzzle/digitSet';
import { LEVELS } from '../../../src/core/puzzle/level';
import { lessonFrom, lessonFromWalkthrough } from '../../../webview/lesson/slides';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { FIXTURES, puzzleOf } from '../../support/puzzles';
import { generated, playByHints } from './hinting';
import { cellAt } from './position';

const puzzles = {};
const steps = {};
const at = (place) => cellAt(place, 6);
const saying = (name, words) => {
  const step = steps[name].find(({ text }) => text.includes(words));
  assert.ok(step, `No step says "${words}"`);
  return step;
};

describe('an explanation', () => {
  before(() => {
    for (const name of ['medium', 'hard', 'expert']) {
      puzzles[name] = puzzleOf(fs.readFileSync(`${FIXTURES}/explained/${name}.mathdoku`, 'utf8'));
      steps[name] = explainAll(puzzles[name]).steps;
    }
  });

  describe('is followed by brute force, from what each step cites', () => {
    it('in the samples, and at the harder levels with hidden signs or a 0', () => {
      const kinds = [{ hiddenOperators: true }, { digits: [0, 1, 2, 3, 4, 5] }];
      const made = LEVELS.slice(1).map((level, index) =>
        generated(6, level, 'a', kinds[index % 2]),
      );
      for (const puzzle of [...Object.values(puzzles), ...made]) {
        const { counts } = new Reader(puzzle).follow(explainAll(puzzle).steps);
        assert.ok(counts.proved >= 36 && counts.undecided === 0);
      }
    });

    it('in a hint on any kind of puzzle, from any right digits', () => {
      const numbers = fc.noBias(fc.array(fc.nat(8191), { minLength: 144, maxLength: 144 }));
      const kinds = fc.noBias(solvablePuzzles({ minSize: 3, maxSize: 12, variants: true }));
      let proved = 0;
      check(
        fc.property(kinds, numbers, ({ puzzle, solution }, random) => {
          const digits = solution.map((digit, cell) => (random[cell] % 5 < 2 ? digit : 0));
          const hint = explainNext(puzzle, digits, []);
          if (hint.kind === 'steps')
            proved += new Reader(puzzle, digits).follow(hint.steps).counts.proved;
        }),
        60,
      );
      assert.ok(proved > 30, `only ${proved} conclusions`);
    });

    const inBeats = (change) => (step) => ({ ...step, beats: step.beats.map(change) });
    const withFocus = (focus) =>
      inBeats((beat) => ({ ...beat, focus: { ...beat.focus, ...focus } }));
    const withCandidates = (change) =>
      inBeats((beat) => ({ ...beat, candidates: change(beat.candidates) }));
    for (const [fault, spoil, message] of [
      ['cites no line', withFocus({ lines: [] }), /Does not follow/],
      ['cites no cage', withFocus({ cages: [] }), /Does not follow/],
      ['shows no candidates', withCandidates(() => []), /Does not follow/],
      [
        'shows candidates that no step left',
        withCandidates((all) => all.map(({ cell }) => ({ cell, digits: allDigits(6) }))),
        /Not what earlier steps left/,
      ],
      ['is told twice', (step) => [step, step], /Not what earlier steps left|Proved twice/],
    ]) {
      it(`but not if a step ${fault}`, () => {
        const index = steps.hard.findIndex(({ technique }) => technique === 'line-bounds');
        const reader = new Reader(puzzles.hard).follow(steps.hard.slice(0, index));
        assert.throws(() => reader.follow([spoil(steps.hard[index])].flat()), message);
      });
    }
  });

  it('says where the digits of an option go, before it concludes from that', () => {
    const { text, place } = saying('medium', 'The cage must give row 6 its 1');
    assert.match(text, /In row 6, that leaves 1, 2 and 6 \(6 outside\)/);
    assert.deepEqual(place, [{ cell: at('54'), digit: 6 }]);
  });

  it('strikes out an option before it leans on that, and does not reopen it', () => {
    const step = saying('hard', 'The cage must give column 1 its 4');
    assert.match(step.text, /With its candidates, the 1− cage must be 2 − 1, 5 − 4 or 6 − 5/);
    assert.deepEqual(
      step.marks,
      ['41', '51'].map((place) => ({ cell: at(place), digits: setOf([4, 5]) })),
    );
    assert.doesNotMatch(steps.hard[steps.hard.indexOf(step) + 1].text, /6 − 5/);
  });

  it('says where the digits of the other options go, when it rules one out', () => {
    const { text } = saying('hard', 'cannot put both 1 and 6 in row 1');
    assert.match(text, /the 5 fits only in row 1, column 5\. So row 1, column 5 cannot be 1 or 6/);
  });

  it('concludes from a digit that was tried only that it goes', () => {
    const tried = Object.values(steps)
      .flat()
      .filter(({ text }) => /^With an? \d.* would have to be/.test(text));
    assert.ok(tried.length > 3);
    for (const { text } of tried)
      assert.match(text, /So [^.]* cannot be [^.]*\.( That leaves only .*)?$/);
  });

  it('justifies a bound, once', () => {
    const { text, beats } = saying('hard', 'at least 18 − 11 = 7');
    assert.match(text, /Outside row 4, the 18\+ cage holds at most 5 \+ 6 = 11/);
    assert.deepEqual(beats[0].total, { lines: [{ kind: 'row', index: 3 }], text: '= 21' });
    assert.equal(
      steps.hard.filter((step) => step.text.includes('Outside row 4, the 18+')).length,
      1,
    );
  });

  it('proves what a cage holds once, and pencils it in', () => {
    const count = (name, words) => steps[name].filter(({ text }) => words.test(text)).length;
    assert.equal(count('hard', /5 − 1 or 6 − 2/), 1);
    assert.equal(count('expert', /That leaves 4 − 3|be 4 − 3\./), 1);
    const { remove } = saying('expert', 'uses up the 3 and 4 of column 6');
    assert.equal(remove.length, 4 * 2);
  });

  it('tells a chain as two cases, with no circle', () => {
    const { text, beats } = steps.expert.find(({ technique }) => technique === 'short-chain');
    assert.match(text, /^The 1 of column 1 can only go in row 5 or 6/);
    assert.doesNotMatch(text, /is not 1/);
    const cases = new Set(beats.flatMap(({ supposed = [] }) => supposed.map(({ cell }) => cell)));
    assert.deepEqual(cases, new Set([at('51'), at('61')]));
  });

  it('shows the candidates that a bound rests on, and why each option fails', () => {
    const { beats } = saying('hard', 'Row 4, column 1 is at least 4');
    const { candidates } = beats.find(({ text }) => text.includes('is at least 4'));
    assert.deepEqual(candidates, [{ cell: at('41'), digits: setOf([4, 5]) }]);
    const { table } = saying('hard', 'But row 3 already has a 3').beats.find((beat) => beat.table);
    assert.deepEqual(table, [
      { option: '2 ÷ 1' },
      { option: '4 ÷ 2' },
      { option: '6 ÷ 3', failure: 'row 3 has a 3' },
    ]);
  });

  it('leads a hint with its hardest step', () => {
    const rank = ({ level }) => LEVELS.indexOf(level);
    const { hints } = playByHints(puzzles.expert);
    for (const hint of hints) {
      const [key, ...others] = hint.steps.filter(({ isKey }) => isKey);
      assert.deepEqual([rank(key), others], [Math.max(...hint.steps.map(rank)), []]);
    }
    const long = hints.find((hint) => hint.steps.some(({ level }) => level === 'expert'));
    assert.match(
      lessonFrom(long, 6).slides[0].beat.text,
      /^Key idea: Bounds over several lines\. Look at the total of rows 4, 5 and 6\./,
    );
  });

  it('stars every hard step of a walk-through, and folds the routine ones', () => {
    const { outline, slides } = lessonFromWalkthrough({ steps: steps.expert, end: 'solved' }, 6);
    const starred = outline.filter(({ folded }) => !folded);
    for (const { text, slide } of starred) assert.ok(text.startsWith(slides[slide].title));
    for (const name of ['Line total', 'Short chain', 'Bounds over several lines'])
      assert.ok(starred.some(({ text }) => text.startsWith(name)));
    assert.ok(starred.length < steps.expert.length / 4);
  });
});
