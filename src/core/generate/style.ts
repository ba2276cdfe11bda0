import type { Level } from '../puzzle/level';
import { OPERATORS, type Operator } from '../puzzle/operators';
import { hasClassicDigits, type Rules } from '../puzzle/rules';
import { hasOnlyPairs, isLargeGrid, isSmallGrid, rulesOf, type Choices } from './choices';
import type { Request } from './request';

/** What the cages of a puzzle should look like. */
export interface Style {
  readonly operators: readonly Operator[];
  readonly manyCellSubtractDivide: boolean;
  readonly hiddenOperators: boolean;
  /** How often each operator gives two cells their clue, where it suits them. */
  readonly pairWeights: Readonly<Record<Operator, number>>;
  /** For each number of cells up to the largest cage, how often a cage should have it. */
  readonly cageSizes: readonly number[];
  /** How many cages may have four cells or more. */
  readonly mostLargeCages: number;
  /** How many cages may have the target 0, where another operator would fit. */
  readonly mostZeroTargets: number;
  readonly largestProduct: number;
  readonly givens: number;
  /** For choices that few solutions suit: digits may move too, at the price of less fair pairs. */
  readonly searchesFreely: boolean;
}

interface LevelDefaults {
  /** From two cells up. */
  readonly cageSizes: readonly number[];
  readonly givensInTenCells: number;
  readonly largestProduct: number;
}

const LEVEL_DEFAULTS: Record<Level, LevelDefaults> = {
  easy: { cageSizes: [68, 29, 3], givensInTenCells: 1, largestProduct: 200 },
  medium: { cageSizes: [60, 33, 7], givensInTenCells: 0.45, largestProduct: 400 },
  hard: { cageSizes: [54, 40, 6], givensInTenCells: 0.25, largestProduct: 800 },
  expert: { cageSizes: [50, 42, 8], givensInTenCells: 0.15, largestProduct: 1000 },
  extreme: { cageSizes: [48, 43, 9], givensInTenCells: 0, largestProduct: 1000 },
};

/** − has most, since larger cages take + and ×. */
const PAIR_WEIGHTS = { add: 0.8, subtract: 1.7, multiply: 1.2 };
/**
 * The weight of ÷ for a pair, as a share of the other operators' total. It makes the other clues
 * that much rarer for digits that divide. `PairOdds` makes up for that where cages are cut freely,
 * except on a small grid, where most pairs divide.
 */
const DIVIDE_SHARE = { whereCutFreely: 0.7, otherwise: 0.4 };
/** For the cages of a setter's own shapes, where the usual limit leaves several solutions. */
const LARGEST_PRODUCT = 1_000_000_000;
const CELLS_PER_LARGE_CAGE = 16;
const CELLS_PER_FIRST_GIVEN = 2.5;
const LINES_PER_ZERO_TARGET = 4;

export function styleOf(request: Request): Style {
  const { size, level, givens, largestCage, manyCellSubtractDivide = false } = request;
  const rules = rulesOf(size, request);
  const defaults = LEVEL_DEFAULTS[level];
  const operators = OPERATORS.filter((operator) => request.operators?.includes(operator) ?? true);
  // Four cells are a quarter of a 4×4, and too much for a beginner.
  const usual = size <= 3 || (size <= 5 && level === 'easy') ? 3 : 4;
  const pairsOnly = hasOnlyPairs(size, request);
  // Symmetric shapes are cut before the digits are known, so they must suit the operators.
  const largest = request.symmetry && pairsOnly ? 2 : largestCage;
  const cageSizes = [0, 0, ...defaults.cageSizes].slice(0, (largest ?? usual) + 1);
  while (cageSizes.length <= Math.min(largest ?? 0, size * size)) cageSizes.push(1);
  return {
    operators,
    manyCellSubtractDivide,
    hiddenOperators: request.hiddenOperators ?? false,
    pairWeights: pairWeightsOf(
      operators,
      request,
      DIVIDE_SHARE[request.symmetry || isSmallGrid(size) ? 'otherwise' : 'whereCutFreely'],
    ),
    cageSizes,
    // Large cages are the cheapest way to a hard puzzle, and a dull one. Fewer operators need them.
    mostLargeCages:
      largestCage === undefined && operators.length === OPERATORS.length
        ? Math.round((size * size) / CELLS_PER_LARGE_CAGE)
        : Infinity,
    mostZeroTargets: rules.values[0] === 0 ? Math.round(size / LINES_PER_ZERO_TARGET) : Infinity,
    largestProduct: largestProductOf(level, rules, operators),
    givens: givens ?? usualGivens(request),
    searchesFreely: false,
  };
}

/** For clues on a setter's shapes, whose cages may have any size. */
export function styleForShapes(
  { size, values }: Rules,
  request: Choices & Pick<Request, 'level' | 'seed'>,
  allowsLargeProducts: boolean,
): Style {
  const style = styleOf({ ...request, size, digits: values });
  return {
    ...style,
    pairWeights: pairWeightsOf(style.operators, request, DIVIDE_SHARE.otherwise),
    cageSizes: Array<number>(size * size + 1).fill(1),
    largestProduct: allowsLargeProducts ? LARGEST_PRODUCT : style.largestProduct,
  };
}

function pairWeightsOf(
  operators: readonly Operator[],
  { hiddenOperators }: Choices,
  divideShare: number,
): Style['pairWeights'] {
  // With hidden signs, one target may come from any operator, so they must all weigh the same.
  if (hiddenOperators) return { add: 1, subtract: 1, multiply: 1, divide: 1 };
  const others = operators.reduce(
    (sum, each) => sum + (each === 'divide' ? 0 : PAIR_WEIGHTS[each]),
    0,
  );
  return { ...PAIR_WEIGHTS, divide: Math.max(1, others) * divideShare };
}

function largestProductOf(level: Level, rules: Rules, operators: readonly Operator[]): number {
  const usual = LEVEL_DEFAULTS[level].largestProduct;
  if (operators.includes('add') || hasClassicDigits(rules)) return usual;
  // With no sums to fall back on, any two digits must multiply, and above easy some threes.
  const [second, first] = rules.values.slice(-2);
  return Math.max(first * second, level === 'easy' ? usual : LEVEL_DEFAULTS.extreme.largestProduct);
}

function usualGivens({ size, level, hiddenOperators, technique }: Request): number {
  // The first two techniques use no arithmetic, so they need much to start from.
  if (level === 'easy' && (technique === 'given' || technique === 'one-digit-left'))
    return Math.floor((size * size) / CELLS_PER_FIRST_GIVEN);
  const usual = Math.round((LEVEL_DEFAULTS[level].givensInTenCells * size * size) / 10);
  // Among many digits a target with no sign says little, so there must be more to start from.
  if (hiddenOperators && isLargeGrid(size)) return usual + Math.floor(size / 3);
  return Math.max(size === 2 ? 1 : 0, usual);
}
