import * as vscode from 'vscode';
import { TECHNIQUES } from '../../core/deduce/techniqueIds';
import { rulesOf } from '../../core/generate/choices';
import { describeChoices } from '../../core/generate/name';
import { readRecipe, resized, storedRecipe, type Recipe } from '../../core/generate/recipe';
import { aGridOf, levelsFor, MAX_CAGE_CELLS, type Choices } from '../../core/generate/request';
import { upTo } from '../../core/puzzle/grid';
import type { Level } from '../../core/puzzle/level';
import { OPERATORS, signOf } from '../../core/puzzle/operators';
import {
  classicRules,
  describeDigits,
  makeRules,
  MAX_SIZE,
  MIN_SIZE,
  type Rules,
} from '../../core/puzzle/rules';
import { SYMMETRIES, SYMMETRY_NAMES } from '../../core/puzzle/symmetry';
import { capitalised, sizeName } from '../../core/puzzle/words';
import { pick, type Option } from '../pick';
import { askDigits, askTypedDigits } from './digits';
import { askTechnique } from './technique';

const KEY = 'recipe';
const SIZES = upTo(MAX_SIZE + 1).slice(MIN_SIZE);
const RESET = '$(discard) Reset options';

export const LEVEL_NEEDS: Record<Level, string> = {
  easy: 'one cage or one line at a time',
  medium: 'pairs, and cages that claim a digit',
  hard: 'totals and products of lines',
  expert: 'X-wings and short chains',
  extreme: 'trying a digit to see it fail',
};

export function lastRecipe({ globalState }: vscode.ExtensionContext): Recipe {
  return readRecipe(globalState.get(KEY));
}

export async function remember(
  { globalState }: vscode.ExtensionContext,
  recipe: Recipe,
): Promise<void> {
  await globalState.update(KEY, storedRecipe(recipe));
}

/** Asks for a size, or for other digits, whose count is the size. */
export async function askRules(title: string, current: number): Promise<Rules | undefined> {
  const options: Option<number | 'digits'>[] = [
    ...SIZES.map((value) => ({ label: sizeName(value), value })),
    { label: 'Other digits...', description: 'such as 0 to 3, or 6 to 9', value: 'digits' },
  ];
  const chosen = await pick(options, { title, placeholder: 'Size', current });
  if (chosen === undefined) return undefined;
  if (chosen !== 'digits') return classicRules(chosen);
  const digits = await askTypedDigits(title, [], ({ length }) => `makes ${aGridOf(length)}`);
  return digits && makeRules(digits);
}

/** Asks for the size and the level, then offers the other choices beside the seed. */
export async function askRequest(
  title: string,
  last: Recipe,
): Promise<{ recipe: Recipe; seed: string } | undefined> {
  const sizes = SIZES.map((value) => ({
    label: sizeName(value),
    description: limitAt(value, resized(last, value)),
    value,
  }));
  const size = await pickWithReset(sizes, last, { title, placeholder: 'Size', current: last.size });
  if (size === 'reset') return askRequest(title, withoutChoices(last));
  return size === undefined ? undefined : askLevel(title, resized(last, size));
}

/** What the choices in force rule out at a size, if anything. */
function limitAt(size: number, choices: Choices): string | undefined {
  const levels = levelsFor(size, choices);
  if (levels.length === levelsFor(size).length) return undefined;
  if (levels.length === 0) return 'not with these options';
  const range = levels.length === 1 ? `only ${levels[0]}` : `${levels[0]} to ${levels.at(-1)}`;
  return `${range} with these options`;
}

async function askLevel(title: string, recipe: Recipe): ReturnType<typeof askRequest> {
  const { size } = recipe;
  const possible = levelsFor(size, recipe);
  const levels = levelsFor(size).map((value) => ({
    label: capitalised(value),
    description: possible.includes(value)
      ? LEVEL_NEEDS[value]
      : `not with ${describeChoices(recipe)}: choosing it resets the options`,
    value,
  }));
  const placeholder = `Level, for ${aGridOf(size)}`;
  const level = await pickWithReset(levels, recipe, { title, placeholder, current: recipe.level });
  if (level === 'reset') return askLevel(title, withoutChoices(recipe));
  return (
    level && askRest(title, possible.includes(level) ? { ...recipe, level } : { size, level }, '')
  );
}

/** Shows the choices in force above the options, in a row that resets them. */
function pickWithReset<T>(
  options: Option<T>[],
  choices: Choices,
  question: { title: string; placeholder: string; current: T },
): Promise<T | 'reset' | undefined> {
  const described = describeChoices(choices);
  if (!described) return pick(options, question);
  const reset = { label: RESET, description: described, value: 'reset' as const };
  return pick<T | 'reset'>([reset, ...options], {
    ...question,
    placeholder: `${question.placeholder}, with ${described}`,
    current: (options.find(({ value }) => value === question.current) ?? options[0]).value,
  });
}

function withoutChoices({ size, level }: Recipe): Recipe {
  return { size, level };
}

type AskChange = (title: string, recipe: Recipe) => Promise<Recipe | undefined>;

async function askRest(
  title: string,
  recipe: Recipe,
  typed: string,
): Promise<{ recipe: Recipe; seed: string } | undefined> {
  const { operators = OPERATORS, givens = 'automatic', largestCage = 'automatic' } = recipe;
  const signs = operators.map(signOf).join(' ');
  const options: Option<AskChange | 'done' | 'reset'>[] = [
    {
      label: '$(play) Generate',
      description: `${sizeName(recipe.size)} ${recipe.level}`,
      value: 'done',
    },
    { label: 'Operators', description: signs, section: 'options', value: askOperators },
    { label: 'Signs', description: recipe.hiddenOperators ? 'hidden' : 'shown', value: askSigns },
    {
      label: 'Digits',
      description: describeDigits(rulesOf(recipe.size, recipe)),
      value: askDigits,
    },
    { label: 'Givens', description: String(givens), value: askGivens },
    { label: 'Largest cage', description: String(largestCage), value: askLargestCage },
    {
      label: 'Symmetry',
      description: recipe.symmetry ? SYMMETRY_NAMES[recipe.symmetry] : 'none',
      value: askSymmetry,
    },
    {
      label: '− and ÷ cages',
      description: recipe.manyCellSubtractDivide ? 'any size' : 'two cells',
      value: askManyCell,
    },
    {
      label: 'Technique',
      description: recipe.technique ? TECHNIQUES[recipe.technique].name : 'any',
      value: askTechnique,
    },
    ...(describeChoices(recipe) ? [{ label: RESET, value: 'reset' as const }] : []),
  ];
  let seed = typed;
  const placeholder = 'Press Enter for a new puzzle, or type a seed to repeat one';
  const chosen = await pick(options, {
    title,
    placeholder,
    typed,
    onType: (text) => (seed = text),
  });
  if (chosen === undefined) return undefined;
  if (chosen === 'done') return { recipe, seed: seed.trim() };
  if (chosen === 'reset') return askRest(title, withoutChoices(recipe), seed);
  return askRest(title, (await chosen(title, recipe)) ?? recipe, seed);
}

/** Offers only the changes with which the chosen level can still be had. */
async function pickChange(
  title: string,
  placeholder: string,
  recipe: Recipe,
  options: Option<Partial<Recipe>>[],
): Promise<Recipe | undefined> {
  const possible = options.filter(({ value }) =>
    levelsFor(recipe.size, { ...recipe, ...value }).includes(recipe.level),
  );
  const isCurrent = (change: Partial<Recipe>): boolean =>
    describeChoices({ ...recipe, ...change }) === describeChoices(recipe);
  const change = await pick(possible, {
    title,
    placeholder:
      possible.length < options.length
        ? `${placeholder} These suit ${sizeName(recipe.size)} ${recipe.level}.`
        : placeholder,
    current: possible.find(({ value }) => isCurrent(value))?.value,
  });
  return change && { ...recipe, ...change };
}

const askOperators: AskChange = (title, recipe) => {
  const subsets = upTo(2 ** OPERATORS.length)
    .map((bits) => OPERATORS.filter((_, index) => bits & (1 << index)))
    .filter((operators) => operators.length > 0 && operators.length < OPERATORS.length)
    .sort((a, b) => a.length - b.length);
  return pickChange(title, 'Which operators may the cages use?', recipe, [
    {
      label: OPERATORS.map(signOf).join(' '),
      description: 'all four',
      value: { operators: undefined },
    },
    ...subsets.map((operators) => ({
      label: operators.map(signOf).join(' '),
      description: operators.join(', '),
      value: { operators },
    })),
  ]);
};

const askSigns: AskChange = (title, recipe) =>
  pickChange(title, 'Do the cages show their signs?', recipe, [
    { label: 'Shown', description: 'a clue reads 12×', value: { hiddenOperators: undefined } },
    {
      label: 'Hidden',
      description: 'a clue reads 12, and the player works out the sign',
      value: { hiddenOperators: true },
    },
  ]);

const askGivens: AskChange = (title, recipe) =>
  pickChange(title, 'How many one-cell cages?', recipe, [
    { label: 'Automatic', description: 'to suit the level', value: { givens: undefined } },
    ...upTo(2 * recipe.size + 1).map((givens) => ({ label: String(givens), value: { givens } })),
  ]);

const askLargestCage: AskChange = (title, recipe) =>
  pickChange(title, 'How many cells may a cage have?', recipe, [
    { label: 'Automatic', description: 'four at most', value: { largestCage: undefined } },
    ...upTo(MAX_CAGE_CELLS + 1)
      .slice(2)
      .map((largestCage) => ({ label: String(largestCage), value: { largestCage } })),
  ]);

const askSymmetry: AskChange = (title, recipe) =>
  pickChange(title, 'Which symmetry do the cages keep?', recipe, [
    { label: 'None', value: { symmetry: undefined } },
    ...SYMMETRIES.map((symmetry) => ({
      label: capitalised(SYMMETRY_NAMES[symmetry]),
      value: { symmetry },
    })),
  ]);

const askManyCell: AskChange = (title, recipe) =>
  pickChange(title, 'How large may − and ÷ cages be?', recipe, [
    {
      label: 'Two cells',
      description: 'as in most newspapers',
      value: { manyCellSubtractDivide: undefined },
    },
    {
      label: 'Any size',
      description: '1− can be 6 − 3 − 2',
      value: { manyCellSubtractDivide: true },
    },
  ]);
