// Fresh puzzles with large grids, hidden signs or other digits.
import { upTo } from '../../src/core/puzzle/grid';
import { OPERATORS, operatorsOf } from '../../src/core/puzzle/operators';
import type { Cage } from '../../src/core/puzzle/puzzle';
import { classicRules, makeRules, type Rules } from '../../src/core/puzzle/rules';
import type { Sample } from './comparison';
import { even, spoilt, unique, type Family } from './families';
import { Planting } from './planting';

const UNIQUE = mergedWhileUnique();
const UNIQUE_HIDDEN = mergedWhileUnique(hidden);
const PLANTED = even(2, 4, OPERATORS);
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23];

const VARIANT_FAMILIES: Record<string, readonly [Rules, Family]> = {
  '10×10, unique': [classicRules(10), UNIQUE],
  '11×11, unique': [classicRules(11), UNIQUE],
  '12×12, unique': [classicRules(12), UNIQUE],
  '12×12, cages of 2 to 4': [classicRules(12), PLANTED],
  '12×12, spoilt': [classicRules(12), spoilt(UNIQUE)],
  '9×9 hidden, unique': [classicRules(9), UNIQUE_HIDDEN],
  '9×9 hidden, cages of 2 to 4': [classicRules(9), allHidden(PLANTED)],
  '9×9 hidden, spoilt': [classicRules(9), spoilt(UNIQUE_HIDDEN)],
  '9×9 from 0, unique': [makeRules(upTo(9)), UNIQUE],
  '9×9 primes, hidden, unique': [makeRules(PRIMES), UNIQUE_HIDDEN],
};

export function variantSamples(firstSeed: number, count: number): Sample[] {
  return Object.entries(VARIANT_FAMILIES).flatMap(([family, [rules, plant]]) =>
    upTo(count).map((index) => ({
      family,
      name: `${family}, seed ${firstSeed + index}`,
      puzzle: plant(new Planting(rules, firstSeed + index)),
    })),
  );
}

/** Three attempts at a merge for every four cells leave about nine givens in a 12×12. */
function mergedWhileUnique(written?: (cage: Cage) => Cage): Family {
  return (planting) => unique(OPERATORS, 4, 0.75 * planting.size ** 2, written)(planting);
}

function allHidden(family: Family): Family {
  return (planting) => {
    const puzzle = family(planting);
    return { ...puzzle, cages: puzzle.cages.map(hidden) };
  };
}

/** The cage with its sign hidden, if a hidden sign may be that operator. */
function hidden(cage: Cage): Cage {
  const mayHide = operatorsOf('hidden', cage.cells.length).some((each) => each === cage.operator);
  return mayHide ? { ...cage, operator: 'hidden' } : cage;
}
