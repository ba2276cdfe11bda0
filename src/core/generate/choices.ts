// What the generator can be relied on to make. The rules of the game set some of these limits. The
// rest are where its search stops finding puzzles, which `npm run bench -- choices` checks.
import { LEVELS, type Level } from '../puzzle/level';
import { OPERATORS, type Operator } from '../puzzle/operators';

export interface Choices {
  /** All four by default. */
  readonly operators?: readonly Operator[];
  /** The exact number of one-cell cages. By default it suits the level. */
  readonly givens?: number;
  /** The most cells in a cage. By default at most four. */
  readonly largestCage?: number;
  /** Lets − and ÷ cages have more than two cells. */
  readonly manyCellSubtractDivide?: boolean;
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

export function canMake(size: number, level: Level, choices: Choices): boolean {
  const allowed = allowedBy(choices);
  if (LEVELS.indexOf(level) > LEVELS.indexOf(hardestLevel(size, allowed))) return false;
  const { givens } = choices;
  return (
    givens === undefined ||
    (givens >= fewestGivens(size, level, allowed) && givens <= mostGivens(size, level, allowed))
  );
}

/** Why no level can have the givens asked for; nothing if one may. */
export function faultInGivens(size: number, choices: Choices): string | undefined {
  const { givens } = choices;
  if (givens === undefined) return undefined;
  const allowed = allowedBy(choices);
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

function allowedBy({
  operators = OPERATORS,
  largestCage,
  manyCellSubtractDivide,
}: Choices): AllowedOperators {
  const [add, multiply] = [operators.includes('add'), operators.includes('multiply')];
  return {
    add,
    multiply,
    subtract: operators.includes('subtract'),
    divide: operators.includes('divide'),
    pairsOnly: largestCage === 2 || !(add || multiply || manyCellSubtractDivide),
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
