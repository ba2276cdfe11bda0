// What a tab or a sheet says of a request, which is enough to make its puzzle again.
import { OPERATORS, signOf } from '../puzzle/operators';
import { describeDigits, hasClassicDigits, makeRules } from '../puzzle/rules';
import { SYMMETRY_NAMES } from '../puzzle/symmetry';
import { counted, sizeName } from '../puzzle/words';
import type { Choices, Request } from './request';
import { SeededRandom } from './seededRandom';

const LONGEST_SEED = 40;
const CHECKSUM_LENGTH = 5;

/** "4×4 easy tea", "4×4 easy tea (+ × only, 8 givens)" */
export function requestName(request: Request): string {
  const { size, level, seed } = request;
  const choices = describeChoices(request);
  return `${sizeName(size)} ${level} ${plainSeed(seed)}${choices && ` (${choices})`}`;
}

/** The choices that are not at their defaults. Empty if there are none. */
export function describeChoices(choices: Choices): string {
  const { givens, largestCage, manyCellSubtractDivide, hiddenOperators, digits } = choices;
  const rules = digits && makeRules(digits);
  const operators = OPERATORS.filter((operator) => choices.operators?.includes(operator) ?? true);
  return [
    choices.technique && `uses ${choices.technique}`,
    choices.symmetry && SYMMETRY_NAMES[choices.symmetry],
    hiddenOperators && 'hidden signs',
    rules && !hasClassicDigits(rules) && `digits ${describeDigits(rules)}`,
    operators.length < OPERATORS.length && `${operators.map(signOf).join(' ')} only`,
    givens !== undefined && counted(givens, 'given'),
    largestCage !== undefined && `largest cage ${largestCage}`,
    manyCellSubtractDivide && '− and ÷ any size',
  ]
    .filter(Boolean)
    .join(', ');
}

/**
 * The seed as a file name can hold it. The generator starts from this form, so a seed and what is
 * shown of it make the same puzzle.
 */
export function plainSeed(seed: string): string {
  const plain = seed
    .replace(/\{((?:10|[1-9a-f])[\da-f]{2,4})\}/g, (_, code: string) =>
      String.fromCodePoint(parseInt(code, 16)),
    )
    .replace(/\s+/g, ' ')
    .replace(/[\\/:*?"<>|−–\p{Cc}\p{Cf}\p{Cs}]/gu, '-')
    .normalize('NFC')
    .trim();
  const letters = [...plain];
  if (letters.length <= LONGEST_SEED) return plain;
  const checksum = new SeededRandom(plain).below(36 ** CHECKSUM_LENGTH).toString(36);
  return `${letters.slice(0, LONGEST_SEED - CHECKSUM_LENGTH - 1).join('')}~${checksum}`;
}

/** The seed for a font with Latin-1 alone: Ж is written {416}, which `plainSeed` reads. */
export function latinSeed(seed: string): string {
  return plainSeed(seed).replace(
    /[^ -ÿ]/gu,
    (letter) => `{${letter.codePointAt(0)?.toString(16)}}`,
  );
}
