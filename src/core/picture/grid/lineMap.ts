import { quantileOf } from '../pixels/averages';
import { contrastOf, type Raster } from '../pixels/raster';

/** A change of colour is averaged over this many pixels either way along a line. */
const HALF_RUN = 4;
/** A line counts this many pixels to either side of where it is. */
const SLACK = 2;

/** How clearly lines run in one direction at each place of a raster, from 0 to 1. */
export class LineMap {
  /** The number of places across the lines, and along them. */
  readonly breadth: number;
  readonly length: number;
  /** For each place across, the running totals along. */
  private readonly totals: Float32Array;

  constructor(raster: Raster, direction: 'horizontal' | 'vertical') {
    const { width, height } = raster;
    const isHorizontal = direction === 'horizontal';
    const [breadth, length] = isHorizontal ? [height, width] : [width, height];
    const [across, along] = isHorizontal ? [4 * width, 4] : [4, 4 * width];
    const changes = changesOf(raster.data, breadth, length, across, along);

    // Half of the credit is for standing out from the grain, and half for being bold.
    const some = new Float32Array(changes.length >> 5).map((_, at) => changes[at * 31]);
    const faint = Math.max(2, 3.5 * quantileOf(some, 0.35)) ** 2;
    const bold = Math.max(faint, (0.15 * quantileOf(some, 0.985)) ** 2);
    const totals = new Float32Array(breadth * (length + 1));
    for (let line = SLACK; line < breadth - SLACK; line++) {
      for (let step = 0, total = 0; step < length; step++) {
        let most = 0;
        for (let near = line - SLACK; near <= line + SLACK; near++)
          if (changes[near * length + step] > most) most = changes[near * length + step];
        most *= most;
        total += (most / (most + faint) + most / (most + bold)) / 2;
        totals[line * (length + 1) + step + 1] = total;
      }
    }
    [this.breadth, this.length, this.totals] = [breadth, length, totals];
  }

  /** The mean over a stretch of one line. All three are whole pixels. */
  strength(line: number, from: number, to: number): number {
    const start = line * (this.length + 1);
    return (this.totals[start + to] - this.totals[start + from]) / (to - from);
  }
}

function changesOf(
  data: Uint8ClampedArray,
  breadth: number,
  length: number,
  across: number,
  along: number,
): Float32Array {
  const changes = new Float32Array(breadth * length);
  const run = 2 * HALF_RUN + 1;
  for (let line = 1; line < breadth - 1; line++) {
    let [red, green, blue] = [0, 0, 0];
    for (let step = 0, at = line * across; step < length; step++, at += along) {
      red += data[at + across] - data[at - across];
      green += data[at + across + 1] - data[at - across + 1];
      blue += data[at + across + 2] - data[at - across + 2];
      if (step >= run) {
        const old = at - run * along;
        red -= data[old + across] - data[old - across];
        green -= data[old + across + 1] - data[old - across + 1];
        blue -= data[old + across + 2] - data[old - across + 2];
      }
      if (step >= HALF_RUN)
        changes[line * length + step - HALF_RUN] = contrastOf(red, green, blue) / run;
    }
  }
  return changes;
}
