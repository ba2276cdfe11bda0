import { SeededRandom } from '../../src/core/generate/seededRandom';

const STEPS = 1 << 20;

export class Dice extends SeededRandom {
  between(least: number, most: number): number {
    return least + ((most - least) * this.below(STEPS)) / STEPS;
  }

  /** Within `reach` of 0, and most often near it. */
  around(reach: number): number {
    return (this.between(-reach, reach) + this.between(-reach, reach)) / 2;
  }

  /** A CSS colour whose lightness, in percent, is between the two. */
  colour(darkest: number, lightest: number, saturation = this.pick([0, 0, 25, 60, 90])): string {
    return `hsl(${this.below(360)},${saturation}%,${Math.round(this.between(darkest, lightest))}%)`;
  }
}
