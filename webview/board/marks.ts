import { valueOf, type Rules } from '../../src/core/puzzle/rules';

/** The slots of a cell's marks. Each digit has its own, in rows below the clue. */
export interface MarkSlots {
  readonly across: number;
  readonly down: number;
  /** How many characters the widest mark has. */
  readonly width: number;
}

export function markSlotsOf(rules: Rules): MarkSlots {
  const { size } = rules;
  const width = String(valueOf(rules, size)).length;
  const inTwoRows = size <= 3 ? size : Math.ceil(size / 2);
  const across = width === 1 || size <= 6 ? inTwoRows : Math.ceil(size / 3);
  return { across, down: Math.max(2, Math.ceil(size / across)), width };
}

/** In pixels, the smallest cell with room for a 10 px clue and all its marks at 8 px. */
export function smallestCell(rules: Rules): number {
  const { across, down, width } = markSlotsOf(rules);
  return Math.max(down > 2 ? 46 : 35, width > 1 ? 11.5 * across + 6 : 0);
}
