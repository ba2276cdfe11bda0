import { ENGINE_SIZE } from '../../puzzle/classicOnly';
import type { DigitSet } from '../../puzzle/digitSet';
import type { ShapedCage } from './shapedCage';

/** The digit sets of three cells, side by side in one small integer. */
export type PackedSets = number;

/** A filling packs this many cells into two integers. */
export const PACKED_CELLS = 6;

const BITS = ENGINE_SIZE + 1;
const ONE_SET = (1 << BITS) - 1;

/** The sets from `from` on. Past the end they count as empty. */
export function packSets(sets: readonly DigitSet[], from: number): PackedSets {
  let packed = 0;
  for (let at = Math.min(from + 3, sets.length) - 1; at >= from; at--) {
    packed = (packed << BITS) | sets[at];
  }
  return packed;
}

export function unpack(front: PackedSets, back: PackedSets, cellCount: number): DigitSet[] {
  const sets: DigitSet[] = [];
  for (let at = 0; at < Math.min(cellCount, PACKED_CELLS); at++) {
    sets.push(((at < 3 ? front : back) >> (BITS * (at % 3))) & ONE_SET);
  }
  return sets;
}

/**
 * One way to fill a cage. Most fillings are only tested against candidates, which needs just the
 * packed sets, so the arrays are made on first use.
 */
export class Filling {
  readonly front: PackedSets;
  readonly back: PackedSets;
  private byCell: readonly DigitSet[] | undefined;
  private bySegment: readonly DigitSet[] | undefined = undefined;

  constructor(
    private readonly shape: ShapedCage,
    inCell: readonly DigitSet[],
    /** The same for all fillings that differ only in the order of their digits. */
    readonly combination: number,
  ) {
    this.front = packSets(inCell, 0);
    this.back = packSets(inCell, 3);
    this.byCell = inCell.length > PACKED_CELLS ? inCell.slice() : undefined;
  }

  /** For each cell, the set of its one digit. */
  get inCell(): readonly DigitSet[] {
    return (this.byCell ??= unpack(this.front, this.back, this.shape.cells.length));
  }

  /** For each segment, the digits that the filling puts there. */
  get inSegment(): readonly DigitSet[] {
    return (this.bySegment ??= this.gatherSegments());
  }

  private gatherSegments(): DigitSet[] {
    const { segments, rowSegments, columnSegments } = this.shape;
    const sets = segments.map(() => 0);
    this.inCell.forEach((set, position) => {
      sets[rowSegments[position]] |= set;
      sets[columnSegments[position]] |= set;
    });
    return sets;
  }
}
