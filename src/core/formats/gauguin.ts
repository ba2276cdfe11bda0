import * as v from 'valibot';
import type { Sign } from '../puzzle/operators';
import type { Puzzle } from '../puzzle/puzzle';
import { makeRules, MAX_VALUE } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { rulesFor, Unreadable, type ForeignFormat } from './foreign';
import { jsonValuesIn } from './json';
import { assemble } from './writtenCages';

const SIGNS = {
  ACTION_ADD: 'add',
  ACTION_SUBTRACT: 'subtract',
  ACTION_MULTIPLY: 'multiply',
  ACTION_DIVIDE: 'divide',
  ACTION_NONE: 'given',
} as const satisfies Record<string, Sign>;

/** A game saved by Gauguin, the Android app. The player's digits are not read. */
export const GAUGUIN: ForeignFormat = {
  name: 'a Gauguin game',
  find({ text }) {
    if (!/"variant"\s*:/.test(text) || !/"gridSize"\s*:/.test(text)) return [];
    const games = jsonValuesIn(text);
    return (games.length > 0 ? games : [undefined]).map((game) => ({
      line: 0,
      read: () => readGame(game),
    }));
  },
};

function readGame(game: unknown): Puzzle {
  if (game === undefined) throw new Unreadable('Its JSON is damaged or cut off.');
  const whole = v.pipe(v.number(), v.safeInteger());
  const schema = v.object({
    variant: v.object({
      gridSize: v.object({ width: whole, height: whole }),
      options: v.optional(v.object({ showOperators: v.optional(v.boolean()) })),
    }),
    cells: v.array(v.object({ value: whole })),
    cages: v.array(
      v.object({
        action: v.picklist(Object.keys(SIGNS) as (keyof typeof SIGNS)[]),
        result: whole,
        cellNumbers: v.array(v.pipe(whole, v.minValue(0))),
      }),
    ),
  });
  const read = v.safeParse(schema, game, { abortEarly: true });
  if (!read.success)
    throw new Unreadable(`Its "${v.getDotPath(read.issues[0]) ?? 'variant'}" is missing or wrong.`);
  const { variant, cells, cages } = read.output;
  const { width, height } = variant.gridSize;
  if (width !== height)
    throw new Unreadable(`Its grid is oblong, ${width}×${height}, and MathDoku's are square.`);
  const { size } = rulesFor(width);
  const rules = makeRules(new Set(cells.map(({ value }) => value)));
  const stray = rules.values.find((value) => value < 0 || value > MAX_VALUE);
  if (stray !== undefined)
    throw new Unreadable(
      `It has the ${stray < 0 ? 'negative ' : ''}digit ${stray}, and MathDoku's go from 0 to ${MAX_VALUE}.`,
    );
  if (rules.size !== size)
    throw new Unreadable(`It has ${rules.size} digits, but its grid is ${sizeName(size)}.`);
  if (cages.some(({ result }) => result < 0)) throw new Unreadable('It has a negative target.');
  return assemble(
    rules,
    cages.map(({ action, result, cellNumbers }) => ({
      target: BigInt(result),
      sign: variant.options?.showOperators === false ? 'hidden' : SIGNS[action],
      cells: cellNumbers,
    })),
  );
}
