// What the generator can be relied on to make. The rules of the game set some of these limits. The
// rest are where its search stops finding puzzles, which `npm run bench -- choices` checks.
import { LEVELS, type Level } from '../puzzle/level';
import { OPERATORS, type Operator } from '../puzzle/puzzle';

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

/** What the choices leave to build a puzzle from. */
interface Kit extends Record<Operator, boolean> {
  readonly pairsOnly: boolean;
}

/** With more givens than one in so many cells, easier techniques finish nearly every draft. */
const CELLS_A_GIVEN: Record<Level, number> = {
  easy: 1,
  medium: 4,
  hard: 6,
  expert: 8,
  extreme: 12,
};

export function canMake(size: number, level: Level, choices: Choices): boolean {
  const kit = kitOf(choices);
  if (LEVELS.indexOf(level) > LEVELS.indexOf(hardestLevel(size, kit))) return false;
  const { givens } = choices;
  return (
    givens === undefined ||
    (givens >= fewestGivens(size, level, kit) && givens <= mostGivens(size, level, kit))
  );
}

/** Why no level can have the givens asked for; nothing if one may. */
export function faultInGivens(size: number, choices: Choices): string | undefined {
  const { givens } = choices;
  if (givens === undefined) return undefined;
  const kit = kitOf(choices);
  const caged = size * size - givens;
  if (caged === 1) return `${givens} givens would leave one cell over, and that is a given too.`;
  if (kit.pairsOnly && caged % 2 === 1) {
    return `Cages of two cells cannot cover the other ${caged} cells. Ask for one given more.`;
  }
  if (givens === 0 && (size === 2 || hasOnly('subtract', kit))) {
    return 'With no given, such a puzzle has a second solution. Ask for some givens.';
  }
  if (hasOnly('divide', kit)) {
    return 'Few digits divide each other, so with ÷ alone the number of givens cannot be chosen.';
  }
  return undefined;
}

function kitOf({ operators = OPERATORS, largestCage, manyCellSubtractDivide }: Choices): Kit {
  const [add, multiply] = [operators.includes('add'), operators.includes('multiply')];
  return {
    add,
    multiply,
    subtract: operators.includes('subtract'),
    divide: operators.includes('divide'),
    pairsOnly: largestCage === 2 || !(add || multiply || manyCellSubtractDivide),
  };
}

function hasOnly(operator: Operator, kit: Kit): boolean {
  return OPERATORS.every((each) => kit[each] === (each === operator));
}

/** A level needs clues that leave much open: × and ÷ leave least, and so do pairs, except with −. */
function hardestLevel(size: number, kit: Kit): Level {
  const { add, subtract, pairsOnly } = kit;
  if (size <= 3 || hasOnly('divide', kit)) return 'easy';
  if (pairsOnly && !subtract) return add && size >= 5 ? 'medium' : 'easy';
  if (size >= 6) return 'extreme';
  if (!add && !subtract) return 'medium';
  if (size === 4) return pairsOnly ? 'medium' : 'hard';
  return add && subtract && !pairsOnly ? 'extreme' : 'expert';
}

/** Differences say little about large digits, so on a large grid they need givens to start from. */
function fewestGivens(size: number, level: Level, kit: Kit): number {
  return hasOnly('subtract', kit) && size >= 8 ? size - 1 - 2 * LEVELS.indexOf(level) : 0;
}

function mostGivens(size: number, level: Level, { add, subtract, pairsOnly }: Kit): number {
  if (level === 'easy') return size * size;
  const usual = (size * size) / CELLS_A_GIVEN[level];
  if (pairsOnly && !subtract) return Math.round(usual / 4);
  return pairsOnly || (!add && !subtract) ? Math.round(usual / 2) : Math.floor(usual);
}
