import { allDigits, type DigitSet } from '../../puzzle/digitSet';
import type { Segment } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import { MAX_SIZE } from '../../puzzle/rules';
import type { Band } from '../board/geometry';
import { PACKED_CELLS, packSet, packSets, unpack, type Filling } from './filling';
import { listFillings } from './listFillings';
import { keyOf, segmentsWithin, type ShapedCage } from './shapedCage';

/** A person can keep this many sets of digits in mind for one cage. */
const FEW_COMBINATIONS = 6;

export const FactId = { Sums: 0, Products: 1, Claims: 2 } as const;
const FACT_COUNT = Object.keys(FactId).length;

/** Something to remember about the part of a cage that lies in a band. */
export interface Fact {
  readonly id: (typeof FactId)[keyof typeof FactId];
  workOut(fillings: readonly Filling[], cage: ShapedCage, band: Band): readonly number[];
}

const SETS_OF_A_CELL = 2 << MAX_SIZE;

/** Bounds the memory of the cache, to some tens of megabytes. It is counted in fillings. */
const MOST_CACHED = 150_000;
const SIZE_OF_OPTIONS = 12;

const byClueAndPattern = new Map<string, CageOptions>();
let cached = 0;

/**
 * The ways in which a cage can still be filled. It never changes, so boards share it, and so do
 * cages of the same clue and pattern.
 */
export class CageOptions {
  /** For each cell, the digits that some filling gives it. */
  readonly possible: readonly DigitSet[];
  /** Whether a person would write them all out. */
  readonly areFew: boolean;
  private facts: Map<number, readonly number[]> | undefined = undefined;
  private narrowed: Map<number, CageOptions> | undefined = undefined;
  private bySegment: (readonly DigitSet[] | undefined)[] | undefined = undefined;

  constructor(
    readonly fillings: readonly Filling[],
    cellCount: number,
  ) {
    this.possible = possibleIn(fillings, cellCount);
    this.areFew = countOpen(this.possible) <= 2 || hasFewCombinations(fillings);
  }

  /** Those in which each cell has a digit that it allows. */
  within(allowed: readonly DigitSet[]): CageOptions {
    const { fillings } = this;
    const barredFront = ~packSets(allowed, 0);
    const barredMiddle = ~packSets(allowed, 2);
    const barredBack = ~packSets(allowed, 4);
    let kept: Filling[] = [];
    for (let at = 0; at < fillings.length; at++) {
      const { front, middle, back } = fillings[at];
      if (((front & barredFront) | (middle & barredMiddle) | (back & barredBack)) === 0)
        kept.push(fillings[at]);
    }
    if (allowed.length > PACKED_CELLS) {
      kept = kept.filter(({ inCell }) => inCell.every((set, position) => set & allowed[position]));
    }
    return new CageOptions(kept, allowed.length);
  }

  /** The same for a grid's candidates, and these very options if none is lost. */
  forCells(cells: readonly Cell[], candidates: readonly DigitSet[]): CageOptions {
    const { possible } = this;
    if (cells.length === 2)
      return this.forPair(possible[0] & candidates[cells[0]], possible[1] & candidates[cells[1]]);
    for (let at = 0; at < cells.length; at++) {
      if (possible[at] & ~candidates[cells[at]])
        return this.within(cells.map((cell) => candidates[cell]));
    }
    return this;
  }

  /** For each cell, the digits that it can have beside one digit in one position. */
  possibleWith(position: number, digit: DigitSet): readonly DigitSet[] {
    const { fillings, possible } = this;
    if (possible.length > PACKED_CELLS) return this.within(possible.with(position, digit)).possible;
    const packed = packSet(digit, position);
    const matching: Filling[] = [];
    for (let at = 0; at < fillings.length; at++) {
      const { front, middle, back } = fillings[at];
      if ((position < 2 ? front : position < 4 ? middle : back) & packed)
        matching.push(fillings[at]);
    }
    return possibleIn(matching, possible.length);
  }

  /** The different sets of digits that the fillings put in one segment. */
  setsIn({ index }: Segment): readonly DigitSet[] {
    const known = (this.bySegment ??= [])[index];
    if (known) return known;
    const { fillings } = this;
    const sets: DigitSet[] = [];
    for (let at = 0; at < fillings.length; at++) {
      const set = fillings[at].inSegment[index];
      if (!sets.includes(set)) sets.push(set);
    }
    return (this.bySegment[index] = sets.slice());
  }

  /** The digits that every filling puts in one segment: all of them if there is no filling. */
  alwaysIn(segment: Segment): DigitSet {
    const sets = this.setsIn(segment);
    let always = ~0;
    for (let at = 0; at < sets.length; at++) always &= sets[at];
    return always;
  }

  /** Works a fact out once. The cage may lie anywhere, so the key holds segments and never lines. */
  recall(fact: Fact, cage: ShapedCage, band: Band): readonly number[] {
    const key = segmentsWithin(cage, band) * FACT_COUNT + fact.id;
    let known = (this.facts ??= new Map<number, readonly number[]>()).get(key);
    if (!known) {
      this.facts.set(key, (known = fact.workOut(this.fillings, cage, band)));
      cached++;
    }
    return known;
  }

  /** Pairs come to the same few candidates again and again, so their options are cached. */
  private forPair(first: DigitSet, second: DigitSet): CageOptions {
    if (first === this.possible[0] && second === this.possible[1]) return this;
    const key = first * SETS_OF_A_CELL + second;
    let options = this.narrowed?.get(key);
    if (options) return options;
    options = this.within([first, second]);
    if (cached <= MOST_CACHED) {
      (this.narrowed ??= new Map<number, CageOptions>()).set(key, options);
      cached += SIZE_OF_OPTIONS;
    }
    return options;
  }
}

/** For each cell, the digits that one of the fillings gives it. */
export function possibleIn(fillings: readonly Filling[], cellCount: number): DigitSet[] {
  let front = 0;
  let middle = 0;
  let back = 0;
  for (let at = 0; at < fillings.length; at++) {
    const filling = fillings[at];
    front |= filling.front;
    middle |= filling.middle;
    back |= filling.back;
  }
  const possible = unpack(front, middle, back, cellCount);
  for (let position = PACKED_CELLS; position < cellCount; position++) {
    possible.push(fillings.reduce((set, { inCell }) => set | inCell[position], 0));
  }
  return possible;
}

function countOpen(sets: readonly DigitSet[]): number {
  let open = 0;
  for (let at = 0; at < sets.length; at++) if (sets[at] & (sets[at] - 1)) open++;
  return open;
}

function hasFewCombinations(fillings: readonly Filling[]): boolean {
  if (fillings.length <= FEW_COMBINATIONS) return true;
  const seen: number[] = [];
  for (let at = 0; at < fillings.length; at++) {
    const { combination } = fillings[at];
    if (!seen.includes(combination) && seen.push(combination) > FEW_COMBINATIONS) return false;
  }
  return true;
}

/** A cage's options on an empty grid. A clue is listed once for each pattern and rules. */
export function openingOptions(cage: ShapedCage): CageOptions | undefined {
  const { size, cells } = cage;
  if (cached > MOST_CACHED) {
    byClueAndPattern.clear();
    cached = 0;
  }
  const key = keyOf(cage, cage.rules, cage.pattern);
  const known = byClueAndPattern.get(key);
  if (known) return known;

  // Not charged to anyone's work, which must not depend on what the cache happens to hold.
  const anyDigit = cells.map(() => allDigits(size));
  const fillings = listFillings(cage, anyDigit, { left: 0 });
  if (!fillings) return undefined;
  const options = new CageOptions(fillings, cells.length);
  byClueAndPattern.set(key, options);
  cached += SIZE_OF_OPTIONS + fillings.length;
  return options;
}
