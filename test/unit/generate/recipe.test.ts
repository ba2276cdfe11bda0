import assert from 'node:assert/strict';
import fs from 'node:fs';
import { nameOfTally, recipeOfTally, variantOf } from '../../../src/core/game/statistics';
import { generate } from '../../../src/core/generate/generate';
import {
  readRecipe,
  recipeLike,
  recipeOf,
  resized,
  storedRecipe,
  withDigits,
} from '../../../src/core/generate/recipe';
import { puzzleOf } from '../../support/puzzles';

/** As it comes back from storage, with no undefined fields. */
const plain = (value) => JSON.parse(JSON.stringify(value));

describe('a recipe', () => {
  it('opens as version 1 stored it', () => {
    const stored = JSON.parse(fs.readFileSync('test/fixtures/stored/recipe-v1.json', 'utf8'));
    assert.deepEqual(readRecipe(stored), stored.recipe);
  });

  it('is stored with its digits and hidden signs', () => {
    const recipe = { size: 3, level: 'easy', hiddenOperators: true, digits: [0, 5, 10] };
    assert.deepEqual(readRecipe(plain(storedRecipe(recipe))), recipe);
    assert.deepEqual(readRecipe(undefined), { size: 4, level: 'easy' });
  });

  it('from a card of the statistics makes a puzzle of the same kind', () => {
    const card = { size: 4, level: 'easy', hiddenSigns: true, digits: [6, 7, 8, 9] } as const;
    const recipe = recipeLike(recipeOfTally(card), { size: 4, level: 'easy' });
    const made = generate({ ...recipe, seed: 'card' });
    assert.ok('puzzle' in made);
    assert.equal(
      nameOfTally({ ...recipe, ...variantOf(made.puzzle) }),
      '4×4 easy, hidden signs, digits 6 to 9',
    );
  });

  it('keeps named digits through a change of size', () => {
    const digitsAt5 = (digits) => resized({ size: 4, level: 'easy', digits }, 5).digits;
    assert.deepEqual(digitsAt5([2, 3, 5, 7]), [2, 3, 5, 7, 11]);
    assert.deepEqual(digitsAt5([0, 1, 2, 3]), [0, 1, 2, 3, 4]);
    assert.deepEqual(digitsAt5([6, 7, 8, 9]), [6, 7, 8, 9]);
    assert.equal(digitsAt5(undefined), undefined);
  });

  it('takes its size from new digits, and gives up only what they rule out', () => {
    const changed = (recipe, digits) => plain(withDigits({ size: 6, ...recipe }, digits));
    assert.deepEqual(changed({ level: 'easy', operators: ['multiply'] }, [9, 8, 7, 6]), {
      size: 4,
      level: 'easy',
      operators: ['multiply'],
      digits: [6, 7, 8, 9],
    });
    assert.deepEqual(changed({ level: 'extreme' }, [1, 2, 3]), { size: 3, level: 'easy' });
    assert.deepEqual(changed({ level: 'easy', givens: 12 }, [1, 2, 3]), { size: 3, level: 'easy' });
  });

  describe('like a puzzle', () => {
    const puzzle = puzzleOf('digits 0,5\n5 1\n5? 2,4\n0 3\n');
    const kind = { size: 2, level: 'easy', hiddenOperators: true, digits: [0, 5] };

    it('has its digits and hidden signs, at a level on offer', () => {
      const last = { size: 2, level: 'easy', givens: 2 };
      assert.deepEqual(recipeLike(recipeOf(puzzle, 'easy'), last), kind);
      assert.deepEqual(recipeLike(recipeOf(puzzle, 'hard'), last), kind);
    });

    it('has the last choices only if they were for that kind', () => {
      const last = { ...kind, operators: ['add'] };
      assert.deepEqual(recipeLike(recipeOf(puzzle, 'easy'), last), last);
      assert.deepEqual(recipeLike({ size: 2, level: 'easy' }, last), { size: 2, level: 'easy' });
    });
  });
});
