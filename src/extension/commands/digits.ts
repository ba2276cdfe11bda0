import * as vscode from 'vscode';
import { rulesOf } from '../../core/generate/choices';
import { NAMED_DIGITS } from '../../core/generate/digitSets';
import { withDigits, type Recipe } from '../../core/generate/recipe';
import { readDigits } from '../../core/language/digits';
import { classicRules, describeDigits, makeRules, MAX_VALUE } from '../../core/puzzle/rules';
import { sizeName } from '../../core/puzzle/words';
import { pick, type Option } from '../pick';

/** Asks which digits the lines hold. The size follows them, and the level if it must. */
export async function askDigits(title: string, recipe: Recipe): Promise<Recipe | undefined> {
  const sets = [
    { name: 'From 1', digits: classicRules(recipe.size).values },
    ...NAMED_DIGITS.map(({ name, at }) => ({ name, digits: at(recipe.size) })),
  ];
  const options: Option<readonly number[] | 'typed'>[] = [
    ...sets.map(({ name, digits }) => ({
      label: name,
      description: [describeDigits(makeRules(digits)), noteOn(recipe, digits)]
        .filter(Boolean)
        .join(' · '),
      value: digits,
    })),
    { label: 'Other...', description: 'type your own', value: 'typed' },
  ];
  const inForce = String(rulesOf(recipe.size, recipe).values);
  const chosen = await pick<readonly number[] | 'typed'>(options, {
    title,
    placeholder: 'Which digits does each row and column hold?',
    current: sets.find(({ digits }) => String(digits) === inForce)?.digits ?? 'typed',
  });
  const digits =
    chosen === 'typed'
      ? await askTypedDigits(title, rulesOf(recipe.size, recipe).values, (typed) =>
          noteOn(recipe, typed),
        )
      : chosen;
  return digits && withDigits(recipe, digits);
}

/** `describe` ends a sentence that begins with "This", which is shown as the user types. */
export async function askTypedDigits(
  title: string,
  current: readonly number[],
  describe: (digits: readonly number[]) => string | undefined,
): Promise<readonly number[] | undefined> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt: `Different numbers from 0 to ${MAX_VALUE}, such as 2, 4, 6, 8 or 5-10. Their count is the size.`,
    value: current.join(', '),
    ignoreFocusOut: true,
    validateInput(text) {
      const rules = readDigits(text);
      if ('problem' in rules) return rules.problem;
      const message = describe(rules.values);
      const severity = vscode.InputBoxValidationSeverity.Info;
      return message && { message: `This ${message}.`, severity };
    },
  });
  const rules = typed === undefined ? undefined : readDigits(typed);
  return rules && 'values' in rules ? rules.values : undefined;
}

/** What else the digits would change, if anything: "makes it 4×4 medium". */
function noteOn(recipe: Recipe, digits: readonly number[]): string | undefined {
  const changed = withDigits(recipe, digits);
  const notes = [
    (changed.size !== recipe.size || changed.level !== recipe.level) &&
      `makes it ${sizeName(changed.size)} ${changed.level}`,
    (changed.givens !== recipe.givens || changed.operators !== recipe.operators) &&
      'resets the operators and givens',
    changed.technique !== recipe.technique && 'drops the technique',
  ];
  return notes.filter(Boolean).join(' and ') || undefined;
}
