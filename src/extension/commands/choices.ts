import * as v from 'valibot';
import * as vscode from 'vscode';
import { levelsFor, type Request } from '../../core/generate/request';
import { upTo } from '../../core/puzzle/grid';
import { LEVELS, type Level } from '../../core/puzzle/level';
import { MAX_SIZE, MIN_SIZE, OPERATORS, signOf } from '../../core/puzzle/puzzle';
import { capitalised, sizeName } from '../../core/puzzle/words';
import { pick, type Option } from '../pick';

/** All that a request holds but its seed. */
export type Recipe = Omit<Request, 'seed'>;

const KEY = 'recipe';
const FIRST_RECIPE: Recipe = { size: 4, level: 'easy' };
const Remembered = v.object({
  version: v.literal(1),
  recipe: v.object({
    size: v.number(),
    level: v.picklist(LEVELS),
    operators: v.optional(v.array(v.picklist(OPERATORS))),
    givens: v.optional(v.number()),
    largestCage: v.optional(v.number()),
    manyCellSubtractDivide: v.optional(v.boolean()),
  }),
});

const LEVEL_NEEDS: Record<Level, string> = {
  easy: 'one cage or one line at a time',
  medium: 'pairs, and cages that claim a digit',
  hard: 'totals and products of lines',
  expert: 'X-wings and short chains',
  extreme: 'trying a digit to see it fail',
};

export function lastRecipe({ globalState }: vscode.ExtensionContext): Recipe {
  const remembered = v.safeParse(Remembered, globalState.get(KEY));
  return remembered.success ? remembered.output.recipe : FIRST_RECIPE;
}

export async function remember(
  { globalState }: vscode.ExtensionContext,
  recipe: Recipe,
): Promise<void> {
  await globalState.update(KEY, { version: 1, recipe });
}

export function pickSize(title: string, current: number): Promise<number | undefined> {
  const sizes = upTo(MAX_SIZE + 1).slice(MIN_SIZE);
  const options = sizes.map((value) => ({ label: sizeName(value), value }));
  return pick(options, { title, placeholder: 'Size', current });
}

/** Asks for the size and the level, then offers the other choices beside the seed. */
export async function askRequest(
  title: string,
  last: Recipe,
): Promise<{ recipe: Recipe; seed: string } | undefined> {
  const size = await pickSize(title, last.size);
  if (size === undefined) return undefined;
  // Choices remembered from another size may leave nothing to make at this one.
  const carried = levelsFor(size, last).length > 0 ? last : {};
  const levels = levelsFor(size, carried).map((value) => ({
    label: capitalised(value),
    description: LEVEL_NEEDS[value],
    value,
  }));
  const level = await pick(levels, {
    title,
    placeholder: `Level, for a ${sizeName(size)}`,
    current: last.level,
  });
  return level && askRest(title, { ...carried, size, level }, '');
}

type Change = (title: string, recipe: Recipe) => Promise<Partial<Recipe> | undefined>;

async function askRest(
  title: string,
  recipe: Recipe,
  typed: string,
): Promise<{ recipe: Recipe; seed: string } | undefined> {
  const { operators = OPERATORS, givens = 'automatic', largestCage = 'automatic' } = recipe;
  const signs = operators.map(signOf).join(' ');
  const options: Option<Change | 'done'>[] = [
    {
      label: '$(play) Generate',
      description: `${sizeName(recipe.size)} ${recipe.level}`,
      value: 'done',
    },
    { label: 'Operators', description: signs, section: 'options', value: askOperators },
    { label: 'Givens', description: String(givens), value: askGivens },
    { label: 'Largest cage', description: String(largestCage), value: askLargestCage },
    {
      label: '− and ÷ cages',
      description: recipe.manyCellSubtractDivide ? 'any size' : 'two cells',
      value: askManyCell,
    },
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
  return askRest(title, { ...recipe, ...(await chosen(title, recipe)) }, seed);
}

/** Offers only the changes with which the chosen level can still be had. */
function pickChange(
  title: string,
  placeholder: string,
  recipe: Recipe,
  options: Option<Partial<Recipe>>[],
): Promise<Partial<Recipe> | undefined> {
  const possible = options.filter(({ value }) =>
    levelsFor(recipe.size, { ...recipe, ...value }).includes(recipe.level),
  );
  const isCurrent = (change: Partial<Recipe>): boolean =>
    JSON.stringify({ ...recipe, ...change }) === JSON.stringify(recipe);
  return pick(possible, {
    title,
    placeholder,
    current: possible.find(({ value }) => isCurrent(value))?.value,
  });
}

const askOperators: Change = (title, recipe) => {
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

const askGivens: Change = (title, recipe) =>
  pickChange(title, 'How many one-cell cages?', recipe, [
    { label: 'Automatic', description: 'to suit the level', value: { givens: undefined } },
    ...upTo(2 * recipe.size + 1).map((givens) => ({ label: String(givens), value: { givens } })),
  ]);

const askLargestCage: Change = (title, recipe) =>
  pickChange(title, 'How many cells may a cage have?', recipe, [
    { label: 'Automatic', description: 'four at most', value: { largestCage: undefined } },
    ...upTo(MAX_SIZE + 1)
      .slice(2)
      .map((largestCage) => ({ label: String(largestCage), value: { largestCage } })),
  ]);

const askManyCell: Change = (title, recipe) =>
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
