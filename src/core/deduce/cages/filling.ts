import type { DigitSet } from '../../puzzle/digitSet';
import { MAX_SIZE } from '../../puzzle/rules';
import type { ShapedCage } from './shapedCage';

/** The digit sets of two cells, side by side in one small integer. That holds grids up to 14×14. */
export type PackedSets = number;

/** A filling packs this many cells into three integers. */
export const PACKED_CELLS = 6;

const BITS = MAX_SIZE + 1;
const ONE_SET = (1 << BITS) - 1;

/** The two sets from `from` on. Past the end they count as empty. */
export function packSets(sets: readonly DigitSet[], from: number): PackedSets {
  if (from + 1 < sets.length) return sets[from] | (sets[from + 1] << BITS);
  return from < sets.length ? sets[from] : 0;
}

/** One cell's set, where it lies in its integer. */
export function packSet(set: DigitSet, position: number): PackedSets {
  return set << (BITS * (position & 1));
}

export function unpack(
  front: PackedSets,
  middle: PackedSets,
  back: PackedSets,
  cellCount: number,
): DigitSet[] {
  const sets = Array<DigitSet>(Math.min(cellCount, PACKED_CELLS));
  for (let at = 0; at < sets.length; at++) {
    const packed = at < 2 ? front : at < 4 ? middle : back;
    sets[at] = (packed >> (BITS * (at & 1))) & ONE_SET;
  }
  return sets;
}

/**
 * One way to fill a cage. Most fillings are only tested against candidates, which needs just the
 * packed sets, so the arrays are made on first use.
 */
export class Filling {
  readonly front: PackedSets;
  readonly middle: PackedSets;
  readonly back: PackedSets;
  private byCell: readonly DigitSet[] | undefined;
  private bySegment: readonly DigitSet[] | undefined = undefined;

  constructor(
    private readonly shape: ShapedCage,
    inCell: readonly DigitSet[],
    /** The same for all fillings of one list that differ only in the order of their digits. */
    readonly combination: number,
  ) {
    this.front = packSets(inCell, 0);
    this.middle = packSets(inCell, 2);
    this.back = packSets(inCell, 4);
    this.byCell = inCell.length > PACKED_CELLS ? inCell.slice() : undefined;
  }

  /** For each cell, the set of its one digit. */
  get inCell(): readonly DigitSet[] {
    return (this.byCell ??= this.unpacked());
  }

  /** For each segment, the digits that the filling puts there. */
  get inSegment(): readonly DigitSet[] {
    return (this.bySegment ??= this.gatherSegments());
  }

  private unpacked(): DigitSet[] {
    return unpack(this.front, this.middle, this.back, this.shape.cells.length);
  }

  private gatherSegments(): DigitSet[] {
    const { segments, rowSegments, columnSegments } = this.shape;
    const inCell = this.byCell ?? this.unpacked();
    const sets = segments.map(() => 0);
    for (let position = 0; position < inCell.length; position++) {
      sets[rowSegments[position]] |= inCell[position];
      sets[columnSegments[position]] |= inCell[position];
    }
    return sets;
  }
}
