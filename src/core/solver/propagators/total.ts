import { MAX_SIZE, MAX_VALUE } from '../../puzzle/rules';
import type { DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import { segmentsOf, type Segment } from '../../puzzle/lines';
import type { Measure } from '../measure';
import { candidatesIn, DIGIT_COUNTS, type Propagator, type SearchBoard } from '../searchBoard';

/** The least and the most that one segment can total. */
class SegmentBounds {
  least = 0;
  most = 0;
  /** The bounds from each cell's own candidates. */
  leastByCells = 0;
  mostByCells = 0;
  /** The bounds from the digits being different. */
  leastByDigits = 0;
  mostByDigits = 0;
  /** The digits that the segment may hold and the rest of the line may hold too. */
  optional: DigitSet = 0;
  /** The optional digits that give the least, and those that give the most. */
  leastDigits: DigitSet = 0;
  mostDigits: DigitSet = 0;
}

const BOUNDS = Array.from({ length: MAX_SIZE }, () => new SegmentBounds());

/**
 * Cells whose amounts come to a known total. It reasons by bounds, a segment at a time, first
 * along the rows and then along the columns, so the number of cells does not matter.
 */
export class Total implements Propagator {
  private readonly rows: readonly Segment[];
  private readonly columns: readonly Segment[];

  constructor(
    readonly cells: readonly Cell[],
    private readonly measure: Measure,
    private readonly total: number,
    size: number,
  ) {
    const segments = segmentsOf(cells, size);
    this.rows = segments.filter(({ line }) => line.kind === 'row');
    this.columns = segments.slice(this.rows.length);
  }

  propagate(board: SearchBoard): boolean {
    for (let changes = -1; changes !== board.changes;) {
      changes = board.changes;
      if (!this.propagateAlong(board, this.rows) || !this.propagateAlong(board, this.columns))
        return false;
    }
    return true;
  }

  private propagateAlong(board: SearchBoard, segments: readonly Segment[]): boolean {
    let surplus = this.total;
    let shortfall = -this.total;
    board.work += 4 * segments.length;
    for (let at = 0; at < segments.length; at++) {
      const bounds = BOUNDS[at];
      if (!this.findBounds(board.state, segments[at], bounds)) return false;
      surplus -= bounds.least;
      shortfall += bounds.most;
    }
    if (surplus < 0 || shortfall < 0) return false;
    for (let at = 0; at < segments.length; at++) {
      const bounds = BOUNDS[at];
      const least = Math.max(bounds.least, bounds.most - shortfall);
      const most = Math.min(bounds.most, bounds.least + surplus);
      if (least === bounds.least && most === bounds.most) continue;
      if (!this.confine(board, segments[at], bounds, least, most)) return false;
    }
    return true;
  }

  private findBounds(
    state: Int32Array,
    { cells: inside, outside }: Segment,
    bounds: SegmentBounds,
  ): boolean {
    const { leastOf, mostOf, totalOf, leastDigitOf, mostDigitOf } = this.measure;
    let union = 0;
    let leastByCells = 0;
    let mostByCells = 0;
    for (let at = 0; at < inside.length; at++) {
      const set = state[inside[at]];
      union |= set;
      leastByCells += leastOf[set];
      mostByCells += mostOf[set];
    }
    const optional = inside.length === 1 ? union : union & candidatesIn(outside, state);
    const required = union & ~optional;
    let leastDigits = 0;
    let mostDigits = 0;
    let room = inside.length - DIGIT_COUNTS[required];
    if (room < 0) return false;
    for (; room > 0; room--) {
      if (leastDigits === optional) return false;
      leastDigits |= leastDigitOf[optional & ~leastDigits];
      mostDigits |= mostDigitOf[optional & ~mostDigits];
    }
    bounds.optional = optional;
    bounds.leastDigits = leastDigits;
    bounds.mostDigits = mostDigits;
    bounds.leastByCells = leastByCells;
    bounds.mostByCells = mostByCells;
    bounds.leastByDigits = totalOf[required | leastDigits];
    bounds.mostByDigits = totalOf[required | mostDigits];
    bounds.least = Math.max(leastByCells, bounds.leastByDigits);
    bounds.most = Math.min(mostByCells, bounds.mostByDigits);
    return bounds.least <= bounds.most;
  }

  /** Removes the candidates that would take a segment below `least` or above `most`. */
  private confine(
    board: SearchBoard,
    segment: Segment,
    bounds: SegmentBounds,
    least: number,
    most: number,
  ): boolean {
    const { measure } = this;
    const { leastOf, mostOf } = measure;
    const { optional, leastDigits, mostDigits } = bounds;
    const rise = most - bounds.leastByDigits;
    const fall = bounds.mostByDigits - least;
    // Another digit must replace one of those that give the least, or the most. It is allowed only
    // if the total then stays in bounds.
    const allowed =
      ~optional | measure.between(leastOf[mostDigits] - fall, mostOf[leastDigits] + rise);
    const needed =
      (leastDigits & ~measure.between(leastOf[optional & ~leastDigits] - rise, MAX_VALUE)) |
      (mostDigits & ~measure.between(0, mostOf[optional & ~mostDigits] + fall));
    board.work += 2 + segment.cells.length;

    for (const cell of segment.cells) {
      const set = board.state[cell];
      const lowest = mostOf[set] - (bounds.mostByCells - least);
      const highest = leastOf[set] + (most - bounds.leastByCells);
      if (!board.narrow(cell, allowed & measure.between(lowest, highest))) return false;
    }
    if (needed === 0) return true;
    for (const cell of segment.outside) if (!board.narrow(cell, ~needed)) return false;
    return true;
  }
}
