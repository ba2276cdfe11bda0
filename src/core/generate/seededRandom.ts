import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const CHANCES = 2 ** 20;

/** Random numbers that are the same for a seed on every machine. */
export class SeededRandom {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: string) {
    // FNV-1a.
    let hash = 0x811c9dc5;
    for (let at = 0; at < seed.length; at++)
      hash = Math.imul(hash ^ seed.charCodeAt(at), 0x01000193);
    this.generator = xoroshiro128plus(hash);
    // Similar seeds begin with similar numbers, so skip ahead.
    this.generator.jump();
  }

  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  /** True with a probability, which may be over 1. */
  chance(probability: number): boolean {
    return probability >= 1 || this.below(CHANCES) < probability * CHANCES;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** An index, each as likely as its weight. */
  weighted(weights: readonly number[]): number {
    let roll = (this.below(CHANCES) / CHANCES) * weights.reduce((a, b) => a + b);
    let index = 0;
    while ((roll -= weights[index]) >= 0) index++;
    return index;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled = items.slice();
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = shuffled[last];
      shuffled[last] = shuffled[other];
      shuffled[other] = item;
    }
    return shuffled;
  }
}
