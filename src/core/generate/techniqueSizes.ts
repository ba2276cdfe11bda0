import { TECHNIQUES, type TechniqueId } from '../deduce/techniqueIds';
import type { Level } from '../puzzle/level';

/** The grids on which the generator finds puzzles that use a technique. */
interface Sizes {
  readonly smallest: number;
  /** The smallest on which it finds them quickly. */
  readonly usual: number;
}

const BY_LEVEL: Record<Level, Sizes> = {
  easy: { smallest: 2, usual: 4 },
  medium: { smallest: 4, usual: 5 },
  hard: { smallest: 4, usual: 6 },
  expert: { smallest: 5, usual: 6 },
  extreme: { smallest: 5, usual: 6 },
};

/** In a shorter line, the cells outside a set or a fish form a smaller one, which is found first. */
const BY_TECHNIQUE: Partial<Record<TechniqueId, Sizes>> = {
  'cage-digits': { smallest: 3, usual: 4 },
  'cage-arrangement': { smallest: 3, usual: 4 },
  'one-place-left': { smallest: 3, usual: 4 },
  'hidden-pair': { smallest: 5, usual: 7 },
  'naked-triple': { smallest: 6, usual: 7 },
  'cage-limits': { smallest: 7, usual: 8 },
  'hidden-triple': { smallest: 7, usual: 7 },
  'naked-quad': { smallest: 8, usual: 9 },
  'hidden-quad': { smallest: 9, usual: 9 },
  'line-bounds': { smallest: 5, usual: 6 },
  'line-product': { smallest: 6, usual: 6 },
  'y-wing': { smallest: 5, usual: 5 },
  swordfish: { smallest: 6, usual: 7 },
  jellyfish: { smallest: 8, usual: 9 },
};

export function sizesFor(technique: TechniqueId): Sizes {
  return BY_TECHNIQUE[technique] ?? BY_LEVEL[TECHNIQUES[technique].level];
}
