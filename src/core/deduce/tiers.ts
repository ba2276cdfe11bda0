import { LEVELS, type Level } from '../puzzle/level';
import type { Technique, Tier } from './technique';
import { cageClaimsDigit } from './techniques/cageClaimsDigit';
import { cageDigits } from './techniques/cageDigits';
import { cageLimits } from './techniques/cageLimits';
import { cagesClash } from './techniques/cagesClash';
import { countingLines } from './techniques/countingLines';
import { jellyfish, swordfish, xWing } from './techniques/fish';
import { given } from './techniques/given';
import { hiddenPair, hiddenQuad, hiddenTriple } from './techniques/hiddenSet';
import { lineNeedsCage } from './techniques/lineNeedsCage';
import { lineProduct, lineTotal, wideEstimate } from './techniques/lineTotal';
import { nakedPair, nakedQuad, nakedTriple } from './techniques/nakedSet';
import { oneDigitLeft } from './techniques/oneDigitLeft';
import { onePlaceLeft } from './techniques/onePlaceLeft';
import { optionEmptiesNeighbour } from './techniques/optionEmptiesNeighbour';
import { shortChain } from './techniques/shortChain';
import { trial } from './techniques/trial';
import { yWing } from './techniques/yWing';

const EASY = [given, oneDigitLeft, cageDigits, onePlaceLeft];
const MEDIUM = [
  nakedPair,
  cageClaimsDigit,
  lineNeedsCage,
  optionEmptiesNeighbour,
  cageLimits,
  hiddenPair,
  nakedTriple,
  hiddenTriple,
  nakedQuad,
  hiddenQuad,
];
const HARD = [lineTotal, cagesClash, countingLines, lineProduct];
const EXPERT = [xWing, yWing, swordfish, jellyfish, wideEstimate, shortChain];

const plainTrial = trial([EASY], 24);
const longTrial = trial([EASY, MEDIUM, HARD], 6);
const trialInTrial = trial([EASY, MEDIUM, HARD, [trial([EASY, MEDIUM], 2)]], 1);

/** One for each level. They are all that a generated puzzle needs. */
export const PLAIN_TIERS: readonly Tier[] = [EASY, MEDIUM, HARD, EXPERT, [plainTrial]];

/** Easiest first. A tier is tried only when those before it have nothing to add. */
export const TIERS: readonly Tier[] = [...PLAIN_TIERS, [longTrial], [trialInTrial]];

/**
 * Returns the techniques of a level and those below it. Of the trials it includes only the
 * simplest.
 */
export function techniquesUpTo(level: Level): Technique[] {
  return PLAIN_TIERS.slice(0, LEVELS.indexOf(level) + 1).flat();
}
