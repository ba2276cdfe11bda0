import assert from 'node:assert/strict';
import fc from 'fast-check';
import { POSSIBLE_CLUES, wrongAnswers } from '../../../src/core/cows/answers';
import { answer, readGuess } from '../../../src/core/cows/dialogue';
import { possibleSecrets } from '../../../src/core/cows/secrets';
import * as rules from '../../../src/core/cows/rules';
import { suggestGuess } from '../../../src/core/cows/strategy';
import { faultInGuess, readClue } from '../../../src/core/cows/typed';
import { check } from '../../support/arbitraries';

const SECRETS = Array.from({ length: 9000 }, (_, index) => 1000 + index).filter(
  (number) => new Set(String(number)).size === 4,
);

/** The rules a second time, with strings. */
function clueOf(secret, guess) {
  const [held, tried] = [String(secret), [...String(guess)]];
  const bulls = tried.filter((digit, place) => held[place] === digit).length;
  return { guess, cows: tried.filter((digit) => held.includes(digit)).length - bulls, bulls };
}

describe('the rules of Cows and Bulls', () => {
  it('count digits from the right, from 1', () => {
    assert.deepEqual([0, 9, 10, 1650].map(rules.numDigits), [1, 1, 2, 4]);
    assert.deepEqual(
      [0, 1, 2, 4, 5].map((place) => rules.getDigit(1650, place)),
      [-1, 0, 5, 1, -1],
    );
    assert.deepEqual([1650, 1651, 7].map(rules.hasDistinctDigits), [true, false, true]);
    assert.deepEqual(
      [rules.indexOf(1650, 6), rules.indexOf(1650, 7), rules.indexOf(1661, 6)],
      [3, -1, -2],
    );
  });

  it('give the clue, and the secrets that it leaves', () => {
    const number = fc.constantFrom(...SECRETS);
    check(
      fc.property(number, number, (secret, guess) => {
        const clue = clueOf(secret, guess);
        assert.deepEqual(answer(secret, guess), clue);
        const fits = (other) => JSON.stringify(clueOf(other, guess)) === JSON.stringify(clue);
        assert.deepEqual(possibleSecrets([clue]), SECRETS.filter(fits));
      }),
      60,
    );
    const clues = new Set(SECRETS.map((secret) => JSON.stringify(clueOf(secret, 1234))));
    assert.equal(POSSIBLE_CLUES.length, clues.size);
  });

  it('draw every secret equally often', () => {
    let draws = 0;
    const evenly = () => (draws++ + 0.5) / 9000;
    assert.deepEqual(
      SECRETS.map(() => rules.generateSecretNumber(evenly)),
      SECRETS,
    );
  });

  it('take only four distinct digits as a guess', () => {
    assert.equal(readGuess(' 1650 '), 1650);
    for (const text of ['0123', '123', 'abc', '2216', '12345', '', '1e23', '-123', '12.3'])
      assert.equal(readGuess(text), undefined);
  });
});

describe('what a player of Cows and Bulls types', () => {
  it('has a reason just when it is no guess', () => {
    const secrets = new Set(SECRETS);
    for (let number = 0; number < 10_000; number++)
      assert.equal(
        faultInGuess(String(number).padStart(4, '0')) === undefined,
        secrets.has(number),
      );
    assert.deepEqual(['0123', '2216', ' 123', '12345', '12 34'].map(faultInGuess), [
      'starts with a zero',
      'repeats the digit 2',
      'has 3 digits, not 4',
      'has 5 digits, not 4',
      'has something other than the digits 0 to 9',
    ]);
  });

  it('is read by its words, in either order', () => {
    for (const text of [
      '2 bulls 1 cow',
      '1 cow, 2 bulls',
      'Cows: 1 Bulls: 2',
      'BULLS 2 COWS 1',
      '2b1c',
      'b2 c1',
      'two bulls and a cow',
      '1 2',
      '12',
      '1,2',
    ])
      assert.deepEqual(readClue(text), { cows: 1, bulls: 2 }, text);
    assert.deepEqual(readClue('4 bulls'), { cows: 0, bulls: 4 });
    assert.deepEqual(readClue('no bulls, 3 cows'), { cows: 3, bulls: 0 });
  });

  it('is not guessed at', () => {
    for (const text of [
      '',
      '2',
      '1234',
      '2 bulls 1',
      '1 cow 2 cows',
      '1A2B',
      '2 bears 1 cow',
      'bulls',
    ])
      assert.equal(readClue(text), undefined, text);
  });
});

describe('the strategy', () => {
  it('finds each of the 4,536 secrets within 7 guesses, and in 5.14 on average', () => {
    const taken = [];
    function playAgainst(secrets, answers) {
      const guess = suggestGuess(answers);
      assert.ok(SECRETS.includes(guess) && answers.length < 7);
      const byClue = new Map();
      for (const secret of secrets) {
        const clue = JSON.stringify(clueOf(secret, guess));
        if (secret === guess) taken.push(answers.length + 1);
        else byClue.set(clue, [...(byClue.get(clue) ?? []), secret]);
      }
      for (const [clue, rest] of byClue) playAgainst(rest, [...answers, JSON.parse(clue)]);
    }
    playAgainst(SECRETS, []);
    assert.equal(taken.length, 4536);
    assert.ok(taken.reduce((sum, count) => sum + count) / 4536 <= 5.14);
  });

  it('notices a contradiction, and which answer was wrong', () => {
    const answers = [clueOf(1650, 1234), { guess: 1235, cows: 0, bulls: 4 }];
    assert.equal(suggestGuess(answers), undefined);
    assert.deepEqual(wrongAnswers(1650, answers), [answers[1]]);
  });
});
