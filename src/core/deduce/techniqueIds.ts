// The techniques by the ids that explanations use, with nothing of how they are found.
import type { Level } from '../puzzle/level';

interface ListedTechnique {
  readonly name: string;
  readonly level: Level;
}

/** Easiest first: by level, and then by the points that a use adds to a score. */
export const TECHNIQUES = {
  given: { name: 'Given', level: 'easy' },
  'one-digit-left': { name: 'One digit left', level: 'easy' },
  'cage-digits': { name: 'Cage digits', level: 'easy' },
  'cage-arrangement': { name: 'Cage arrangement', level: 'easy' },
  'one-place-left': { name: 'One place left', level: 'easy' },
  'cage-claims-digit': { name: 'A cage claims a digit', level: 'medium' },
  'naked-pair': { name: 'Naked pair', level: 'medium' },
  'line-needs-cage': { name: 'A line needs the cage', level: 'medium' },
  'option-empties-neighbour': { name: 'An option empties a neighbour', level: 'medium' },
  'hidden-pair': { name: 'Hidden pair', level: 'medium' },
  'naked-triple': { name: 'Naked triple', level: 'medium' },
  'cage-limits': { name: 'Cage limits', level: 'medium' },
  'hidden-triple': { name: 'Hidden triple', level: 'medium' },
  'naked-quad': { name: 'Naked quad', level: 'medium' },
  'hidden-quad': { name: 'Hidden quad', level: 'medium' },
  'line-total': { name: 'Line total', level: 'hard' },
  parity: { name: 'Odd and even', level: 'hard' },
  'line-bounds': { name: 'Line bounds', level: 'hard' },
  'line-product': { name: 'Line product', level: 'hard' },
  'counting-lines': { name: 'Counting over several lines', level: 'hard' },
  'cages-clash': { name: 'Two cages in a line', level: 'hard' },
  'x-wing': { name: 'X-wing', level: 'expert' },
  'y-wing': { name: 'Y-wing', level: 'expert' },
  'wide-parity': { name: 'Odd and even over several lines', level: 'expert' },
  'wide-bounds': { name: 'Bounds over several lines', level: 'expert' },
  swordfish: { name: 'Swordfish', level: 'expert' },
  jellyfish: { name: 'Jellyfish', level: 'expert' },
  'short-chain': { name: 'Short chain', level: 'expert' },
  trial: { name: 'Trial', level: 'extreme' },
} as const satisfies Record<string, ListedTechnique>;

export type TechniqueId = keyof typeof TECHNIQUES;

export const TECHNIQUE_IDS = Object.keys(TECHNIQUES) as TechniqueId[];

/** A harder technique has a higher rank. */
export function rankOf(id: string): number {
  return TECHNIQUE_IDS.findIndex((other) => other === id);
}
