import type { DigitSet } from '../../puzzle/digitSet';
import { MAX_SIZE, type Cell } from '../../puzzle/puzzle';
import { COUNTS, type Board, type Propagator } from '../searchBoard';
import { candidatesIn, segmentsOf, type Segment } from '../lines';
import type { Measure } from '../measure';

/** What one segment can come to. */
class Reach {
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
  lightest: DigitSet = 0;
  heaviest: DigitSet = 0;
}

const REACHES = Array.from({ length: MAX_SIZE }, () => new Reach());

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
    this.rows = segmentsOf(cells, size, 'row');
    this.columns = segmentsOf(cells, size, 'column');
  }

  propagate(board: Board): boolean {
    for (let changes = -1; changes !== board.changes;) {
      changes = board.changes;
      if (!this.balance(board, this.rows) || !this.balance(board, this.columns)) return false;
    }
    return true;
  }

  private balance(board: Board, segments: readonly Segment[]): boolean {
    let surplus = this.total;
    let shortfall = -this.total;
    board.work += 4 * segments.length;
    for (let at = 0; at < segments.length; at++) {
      const reach = REACHES[at];
      if (!this.findReach(board.state, segments[at], reach)) return false;
      surplus -= reach.least;
      shortfall += reach.most;
    }
    if (surplus < 0 || shortfall < 0) return false;
    for (let at = 0; at < segments.length; at++) {
      const reach = REACHES[at];
      const least = Math.max(reach.least, reach.most - shortfall);
      const most = Math.min(reach.most, reach.least + surplus);
      if (least === reach.least && most === reach.most) continue;
      if (!this.confine(board, segments[at], reach, least, most)) return false;
    }
    return true;
  }

  private findReach(state: Int32Array, { inside, outside }: Segment, reach: Reach): boolean {
    const { leastOf, mostOf, totalOf, lightestOf, heaviestOf } = this.measure;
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
    let lightest = 0;
    let heaviest = 0;
    let room = inside.length - COUNTS[required];
    if (room < 0) return false;
    for (; room > 0; room--) {
      if (lightest === optional) return false;
      lightest |= lightestOf[optional & ~lightest];
      heaviest |= heaviestOf[optional & ~heaviest];
    }
    reach.optional = optional;
    reach.lightest = lightest;
    reach.heaviest = heaviest;
    reach.leastByCells = leastByCells;
    reach.mostByCells = mostByCells;
    reach.leastByDigits = totalOf[required | lightest];
    reach.mostByDigits = totalOf[required | heaviest];
    reach.least = Math.max(leastByCells, reach.leastByDigits);
    reach.most = Math.min(mostByCells, reach.mostByDigits);
    return reach.least <= reach.most;
  }

  /** Strikes the candidates that would take a segment below `least` or above `most`. */
  private confine(
    board: Board,
    segment: Segment,
    reach: Reach,
    least: number,
    most: number,
  ): boolean {
    const { measure } = this;
    const { leastOf, mostOf } = measure;
    const { optional, lightest, heaviest } = reach;
    const rise = most - reach.leastByDigits;
    const fall = reach.mostByDigits - least;
    // To come in, a digit must push out the heaviest of the lightest, or the other way about.
    const allowed = ~optional | measure.between(leastOf[heaviest] - fall, mostOf[lightest] + rise);
    const needed =
      (lightest & ~measure.between(leastOf[optional & ~lightest] - rise, MAX_SIZE)) |
      (heaviest & ~measure.between(0, mostOf[optional & ~heaviest] + fall));
    board.work += 2 + segment.inside.length;

    for (const cell of segment.inside) {
      const set = board.state[cell];
      const lowest = mostOf[set] - (reach.mostByCells - least);
      const highest = leastOf[set] + (most - reach.leastByCells);
      if (!board.narrow(cell, allowed & measure.between(lowest, highest))) return false;
    }
    if (needed === 0) return true;
    for (const cell of segment.outside) if (!board.narrow(cell, ~needed)) return false;
    return true;
  }
}
