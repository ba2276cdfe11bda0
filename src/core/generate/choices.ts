// What the generator can be relied on to make. The rules of the game set some of these limits. The
// rest are where its search stops finding puzzles, which `npm run bench -- choices` checks.
import { TECHNIQUES, type TechniqueId } from '../deduce/techniqueIds';
import { resultOf } from '../puzzle/arithmetic';
import { LEVELS, type Level } from '../puzzle/level';
import { OPERATORS, type Operator } from '../puzzle/operators';
import { classicRules, hasClassicDigits, makeRules, type Rules, type Value } from '../puzzle/rules';
import { SYMMETRY_NAMES, type Symmetry } from '../puzzle/symmetry';
import { sizeName } from '../puzzle/words';
import { sizesFor } from './techniqueSizes';

export interface Choices {
  /** All four by default. */
  readonly operators?: readonly Operator[];
  /** The exact number of one-cell cages. By default it suits the level. */
  readonly givens?: number;
  /** The most cells in a cage. By default at most four. */
  readonly largestCage?: number;
  /** Lets − and ÷ cages have more than two cells. */
  readonly manyCellSubtractDivide?: boolean;
  /** Cages show their targets alone. */
  readonly hiddenOperators?: boolean;
  /** The numbers that each line holds. 1 to the size by default. */
  readonly digits?: readonly number[];
  /** One that the shapes of the cages keep. */
  readonly symmetry?: Symmetry;
  /** One that the puzzle's explanation must use. */
  readonly technique?: TechniqueId;
}

export function rulesOf(size: number, { digits }: Choices): Rules {
  return digits ? makeRules(digits) : classicRules(size);
}

/** Which operators the choices allow, and whether every cage must be a pair or a given. */
interface AllowedOperators extends Record<Operator, boolean> {
  readonly pairsOnly: boolean;
}

/** With more givens than one in this many cells, easier techniques finish nearly every puzzle. */
const CELLS_PER_GIVEN: Record<Level, number> = {
  easy: 1,
  medium: 4,
  hard: 6,
  expert: 8,
  extreme: 12,
};

export function hasOnlyPairs(size: number, choices: Choices): boolean {
  return allowedBy(rulesOf(size, choices), choices).pairsOnly;
}

export function isSmallGrid(size: number): boolean {
  return size <= 5;
}

export function isLargeGrid(size: number): boolean {
  return size >= 10;
}

/**
 * The hardest level for other digits, by how many pairs of them share a clue. Where few do, nearly
 * every clue names its digits, and the easy techniques finish the puzzle.
 */
const LEVEL_BY_PAIRS_PER_CLUE: readonly (readonly [number, Level])[] = [
  [2.2, 'extreme'],
  [1.6, 'hard'],
  [0, 'medium'],
];
/** Three digits above this seldom have a product that is small enough for a clue. */
const LARGEST_FACTOR_OF_THREE = 7;

export function canMake(size: number, level: Level, choices: Choices): boolean {
  const rules = rulesOf(size, choices);
  const allowed = allowedBy(rules, choices);
  const limits = [hardestLevel(size, allowed), hardestLevelOfDigits(rules, allowed)];
  // Without sums of three cells, the search seldom finds a variant that needs trials.
  const isVariant = choices.hiddenOperators || !hasClassicDigits(rules);
  if (isVariant && (!allowed.add || allowed.pairsOnly)) limits.push('expert');
  if (choices.symmetry && size <= 5) limits.push('expert');
  if (limits.some((limit) => LEVELS.indexOf(level) > LEVELS.indexOf(limit))) return false;
  const { givens, technique } = choices;
  if (technique && LEVELS.indexOf(level) < LEVELS.indexOf(TECHNIQUES[technique].level))
    return false;
  return (
    givens === undefined ||
    (givens >= fewestGivens(size, level, allowed) && givens <= mostGivens(size, level, allowed))
  );
}

/** Why no level can be had with choices that are each in range; nothing if one may. */
export function conflictIn(size: number, choices: Choices): string | undefined {
  const allowed = allowedBy(rulesOf(size, choices), choices);
  if (!OPERATORS.some((operator) => allowed[operator]))
    return 'None of these digits divides another. Allow more operators than ÷.';
  const { givens, technique, digits } = choices;
  if (technique && size < sizesFor(technique).smallest)
    return `For ${technique}, the grid must be ${sizeName(sizesFor(technique).smallest)} or larger.`;
  if (technique === 'given' && givens === 0) return 'With no givens, no step can use one.';
  if (technique === 'line-product' && digits?.includes(0))
    return 'A line that holds a 0 multiplies to 0, so line-product is of no use there.';
  const asymmetry = conflictWithSymmetry(size, choices, allowed);
  if (asymmetry !== undefined || givens === undefined) return asymmetry;
  const caged = size * size - givens;
  if (caged === 1) return `${givens} givens would leave one cell over, and that is a given too.`;
  if (allowed.pairsOnly && caged % 2 === 1) {
    return `Cages of two cells cannot cover the other ${caged} cells. Ask for one given more.`;
  }
  if (givens === 0 && (size === 2 || hasOnly('subtract', allowed))) {
    return 'With no given, such a puzzle has a second solution. Ask for some givens.';
  }
  if (hasOnly('divide', allowed)) {
    return 'Few digits divide each other, so with ÷ alone the number of givens cannot be chosen.';
  }
  return undefined;
}

function conflictWithSymmetry(
  size: number,
  { symmetry, givens, largestCage = 0 }: Choices,
  allowed: AllowedOperators,
): string | undefined {
  if (!symmetry) return undefined;
  if (size === 2) return 'A 2×2 is too small for a symmetry.';
  if (hasOnly('divide', allowed)) return 'With ÷ alone the cages cannot keep a symmetry.';
  if (givens === undefined) return undefined;
  const grid = `With a ${SYMMETRY_NAMES[symmetry]}, the givens of the ${sizeName(size)} grid`;
  const step = symmetry === 'quarter' ? 4 : 2;
  // No turn takes a pair to itself.
  if (allowed.pairsOnly && symmetry !== 'mirror' && (size * size - givens) % (2 * step) !== 0)
    return `${grid} must leave a multiple of ${2 * step} cells for the pairs.`;
  if (size % 2 === 0) {
    return givens % step === 0 ? undefined : `${grid} must number a multiple of ${step}.`;
  }
  // The centre of a quarter turn is a given, or the middle of a cross of five cells.
  const hasCross = givens % 4 === 0 && largestCage >= 5 && !allowed.pairsOnly;
  if (symmetry !== 'quarter' || givens % 4 === 1 || hasCross) return undefined;
  return `${grid} must number 1, 5, 9 or so on: the centre, and the others in fours.`;
}

function allowedBy(
  rules: Rules,
  { operators = OPERATORS, largestCage, manyCellSubtractDivide }: Choices,
): AllowedOperators {
  const [add, subtract, multiply, divide] = OPERATORS.map((each) => operators.includes(each));
  const middle = rules.values[(rules.size - 1) >> 1];
  const multipliesThree = multiply && middle <= LARGEST_FACTOR_OF_THREE;
  const canDivide = pairsOf(rules).some((pair) => resultOf('divide', pair) !== undefined);
  return {
    add,
    multiply,
    subtract,
    divide: divide && canDivide,
    pairsOnly:
      largestCage === 2 || !(add || multipliesThree || (subtract && manyCellSubtractDivide)),
  };
}

function hasOnly(operator: Operator, allowed: AllowedOperators): boolean {
  return OPERATORS.every((each) => allowed[each] === (each === operator));
}

/**
 * A hard level needs clues with many fillings. × and ÷ have the fewest, and so do pairs other than
 * −.
 */
function hardestLevel(size: number, allowed: AllowedOperators): Level {
  const { add, subtract, pairsOnly } = allowed;
  if (size <= 3 || hasOnly('divide', allowed)) return 'easy';
  if (pairsOnly && !subtract) return add && size >= 5 ? 'medium' : 'easy';
  if (size >= 6) return 'extreme';
  if (!add && !subtract) return 'medium';
  if (size === 4) return pairsOnly ? 'medium' : 'hard';
  return add && subtract && !pairsOnly ? 'extreme' : 'expert';
}

function hardestLevelOfDigits(rules: Rules, { add, subtract }: AllowedOperators): Level {
  if (hasClassicDigits(rules)) return 'extreme';
  // Two pairs have one sum or product just when their digits, paired anew, have one difference or
  // ratio. So these stand for all four operators.
  const clues = pairsOf(rules).map(([low, high]) => (add || subtract ? high - low : low / high));
  const sharing = clues.flatMap((clue) => clues.filter((other) => other === clue));
  const pairsPerClue = sharing.length / clues.length;
  return LEVEL_BY_PAIRS_PER_CLUE.find(([least]) => pairsPerClue >= least)?.[1] ?? 'easy';
}

/** Each pair of different digits, the lower first. */
function pairsOf({ values }: Rules): Value[][] {
  return values.flatMap((high, index) => values.slice(0, index).map((low) => [low, high]));
}

/** Differences say little about large digits, so on a large grid they need givens to start from. */
function fewestGivens(size: number, level: Level, allowed: AllowedOperators): number {
  return hasOnly('subtract', allowed) && size >= 8 ? size - 1 - 2 * LEVELS.indexOf(level) : 0;
}

function mostGivens(
  size: number,
  level: Level,
  { add, subtract, pairsOnly }: AllowedOperators,
): number {
  if (level === 'easy') return size * size;
  const usual = (size * size) / CELLS_PER_GIVEN[level];
  if (pairsOnly && !subtract) return Math.round(usual / 4);
  return pairsOnly || (!add && !subtract) ? Math.round(usual / 2) : Math.floor(usual);
}
