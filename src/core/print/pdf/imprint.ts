import { latinSeed, plainSeed } from '../../generate/name';
import { OPERATORS, type Operator } from '../../puzzle/operators';
import { makeRules } from '../../puzzle/rules';
import { listOf, sizeName } from '../../puzzle/words';
import { isRising, type Stage } from '../course';
import { signIn } from '../languages';
import { digitsCaptionOf } from '../rules';
import type { Words } from '../words/words';
import type { Manuscript } from '../worksheet';

/** The version and, for new puzzles, all else that it takes to make them again. */
export function imprintOf(
  { course, version, notation, isBook }: Manuscript,
  words: Words,
  canShow: (text: string) => boolean,
): string[] {
  if (!course) return [`MathDoku ${version}`];
  const { from, to, sheets, perSheet } = course;
  const { givens, largestCage, digits, seed } = from;
  const { request } = words;
  const nameOf = ({ size, level }: Stage): string => `${sizeName(size)} ${words.levels[level]}`;
  const signsOf = (some: readonly Operator[]): string[] =>
    some.map((operator) => signIn(notation, operator));
  const operators = OPERATORS.filter((operator) => from.operators?.includes(operator) ?? true);
  const count = words.puzzleCount(isBook && perSheet === 1 ? sheets : perSheet);
  return [
    `MathDoku ${version}`,
    isRising(from, to) ? `${nameOf(from)} – ${nameOf(to)}` : nameOf(from),
    isBook && perSheet > 1 ? `${sheets} × ${count}` : count,
    from.hiddenOperators && words.hiddenSigns,
    digits && digitsCaptionOf(makeRules(digits), words),
    operators.length < OPERATORS.length && request.only(signsOf(operators).join(' ')),
    givens !== undefined && request.givens(givens),
    largestCage !== undefined && request.largestCage(largestCage),
    from.manyCellSubtractDivide &&
      request.anySize(listOf(signsOf(['subtract', 'divide']), words.and)),
    from.symmetry && request.symmetry(from.symmetry),
    from.technique && request.technique(from.technique),
    request.seed(canShow(plainSeed(seed)) ? plainSeed(seed) : latinSeed(seed)),
  ].filter((part) => typeof part === 'string');
}
