import * as v from 'valibot';
import { TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from '../deduce/techniqueIds';
import { LEVELS, type Level } from '../puzzle/level';
import { OPERATORS } from '../puzzle/operators';
import { hasHiddenSigns, type Puzzle } from '../puzzle/puzzle';
import { hasClassicDigits, makeRules } from '../puzzle/rules';
import { SYMMETRIES } from '../puzzle/symmetry';
import { namedAs } from './digitSets';
import { describeChoices } from './name';
import { levelsFor, type Request } from './request';
import { sizesFor } from './techniqueSizes';

/** All that a request holds but its seed. */
export type Recipe = Omit<Request, 'seed'>;

const FIRST_RECIPE: Recipe = { size: 4, level: 'easy' };
const StoredRecipe = v.object({
  version: v.literal(1),
  recipe: v.object({
    size: v.number(),
    level: v.picklist(LEVELS),
    operators: v.optional(v.array(v.picklist(OPERATORS))),
    givens: v.optional(v.number()),
    largestCage: v.optional(v.number()),
    manyCellSubtractDivide: v.optional(v.boolean()),
    hiddenOperators: v.optional(v.boolean()),
    digits: v.optional(v.array(v.number())),
    symmetry: v.optional(v.picklist(SYMMETRIES)),
    technique: v.optional(v.picklist(TECHNIQUE_IDS)),
  }),
});

export function readRecipe(stored: unknown): Recipe {
  const read = v.safeParse(StoredRecipe, stored);
  return read.success ? read.output.recipe : FIRST_RECIPE;
}

export function storedRecipe(recipe: Recipe): object {
  return { version: 1, recipe };
}

/** The recipe at another size. Named digits, such as the primes, grow and shrink with it. */
export function resized(recipe: Recipe, size: number): Recipe {
  const { digits } = recipe;
  return { ...recipe, size, digits: digits && (namedAs(digits)?.at(size) ?? digits) };
}

/** The recipe with other digits. Its size follows them, and its level and choices if they must. */
export function withDigits(recipe: Recipe, digits: readonly number[]): Recipe {
  const rules = makeRules(digits);
  const { size, values } = rules;
  const changed = { ...recipe, size, digits: hasClassicDigits(rules) ? undefined : values };
  const isPossible = levelsFor(size, changed).length > 0;
  return atOfferedLevel(
    isPossible
      ? changed
      : { ...changed, operators: undefined, givens: undefined, technique: undefined },
  );
}

/** The recipe for a technique, at its level. The size and the other choices stay if they can. */
export function withTechnique(recipe: Recipe, technique: TechniqueId): Recipe {
  const { level } = TECHNIQUES[technique];
  const { smallest, usual } = sizesFor(technique);
  const size = recipe.size < smallest ? usual : recipe.size;
  const changed = { ...resized(recipe, size), level, technique };
  return levelsFor(size, changed).includes(level) ? changed : { size, level, technique };
}

/** The recipe for puzzles with the digits of this one, and with hidden signs if it has any. */
export function recipeOf(puzzle: Puzzle, level: Level): Recipe {
  return {
    size: puzzle.size,
    level,
    hiddenOperators: hasHiddenSigns(puzzle) || undefined,
    digits: hasClassicDigits(puzzle) ? undefined : puzzle.values,
  };
}

/**
 * What to make when asked for a puzzle like `wanted`. If the last recipe is of that size, level and
 * kind, its other choices apply too.
 */
export function recipeLike(wanted: Recipe, last: Recipe): Recipe {
  const kindOf = ({ size, level, hiddenOperators, digits }: Recipe): string =>
    `${size} ${level} ${describeChoices({ hiddenOperators, digits })}`;
  return atOfferedLevel(kindOf(last) === kindOf(wanted) ? last : wanted);
}

/** The recipe, at the hardest level on offer if its own is not. */
function atOfferedLevel(recipe: Recipe): Recipe {
  const levels = levelsFor(recipe.size, recipe);
  const level = levels.includes(recipe.level) ? recipe.level : levels.at(-1);
  return { ...recipe, level: level ?? recipe.level };
}
