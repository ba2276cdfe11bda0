import { allDigits, type DigitSet } from '../../puzzle/digitSet';
import type { LineSet } from '../../puzzle/grid';
import { PACKED_CELLS, packSets, unpack, type Filling } from './filling';
import { listFillings } from './listFillings';
import { keyOf, segmentsWithin, type ShapedCage } from './shapedCage';

/** A person can keep this many sets of digits in mind for one cage. */
const FEW_COMBINATIONS = 6;

/** What can be remembered about some of a cage's segments. */
export const Fact = { Sums: 0, Products: 1, Claims: 2 } as const;
export type Fact = (typeof Fact)[keyof typeof Fact];
const FACT_COUNT = Object.keys(Fact).length;

/** The ways in which a cage can still be filled. It never changes, so boards share it. */
export class CageOptions {
  /** For each cell, the digits that some filling gives it. */
  readonly possible: readonly DigitSet[];
  private remembered: Map<number, readonly number[]> | undefined = undefined;
  private few: boolean | undefined = undefined;

  constructor(
    readonly fillings: readonly Filling[],
    cellCount: number,
  ) {
    let front = 0;
    let middle = 0;
    let back = 0;
    for (const filling of fillings) {
      front |= filling.front;
      middle |= filling.middle;
      back |= filling.back;
    }
    const possible = unpack(front, middle, back, cellCount);
    for (let position = PACKED_CELLS; position < cellCount; position++) {
      possible.push(fillings.reduce((set, { inCell }) => set | inCell[position], 0));
    }
    this.possible = possible;
  }

  /** Those in which each cell has a digit that it allows. */
  within(allowed: readonly DigitSet[]): CageOptions {
    const barredFront = ~packSets(allowed, 0);
    const barredMiddle = ~packSets(allowed, 2);
    const barredBack = ~packSets(allowed, 4);
    let kept: Filling[] = [];
    for (const filling of this.fillings) {
      const { front, middle, back } = filling;
      if (((front & barredFront) | (middle & barredMiddle) | (back & barredBack)) === 0)
        kept.push(filling);
    }
    if (allowed.length > PACKED_CELLS) {
      kept = kept.filter(({ inCell }) => inCell.every((set, position) => set & allowed[position]));
    }
    return new CageOptions(kept, allowed.length);
  }

  /** Whether a person would write them all out. */
  get areFew(): boolean {
    return (this.few ??= this.countOpenCells() <= 2 || this.hasFewCombinations());
  }

  /**
   * Works out a fact about the part of the cage that lies in some lines, once. Cages of the same
   * pattern share these options wherever they lie, so the key holds segments, and never lines.
   */
  remember(
    fact: Fact,
    cage: ShapedCage,
    lines: LineSet,
    workOut: () => readonly number[],
  ): readonly number[] {
    const key = segmentsWithin(cage, lines) * FACT_COUNT + fact;
    let known = (this.remembered ??= new Map<number, readonly number[]>()).get(key);
    if (!known) this.remembered.set(key, (known = workOut()));
    return known;
  }

  private countOpenCells(): number {
    let open = 0;
    for (const set of this.possible) if (set & (set - 1)) open++;
    return open;
  }

  private hasFewCombinations(): boolean {
    const seen: number[] = [];
    for (const { combination } of this.fillings) {
      if (!seen.includes(combination) && seen.push(combination) > FEW_COMBINATIONS) return false;
    }
    return true;
  }
}

/** Bounds the memory of the cache, to some tens of megabytes. */
const MOST_CACHED_FILLINGS = 400_000;

const byClueAndPattern = new Map<string, CageOptions>();
let cachedFillings = 0;

/** A cage's options on an empty grid. A clue is listed once for each pattern and rules. */
export function openingOptions(cage: ShapedCage): CageOptions | undefined {
  const { size, cells } = cage;
  const key = keyOf(cage, cage.rules, cage.pattern);
  const cached = byClueAndPattern.get(key);
  if (cached) return cached;

  // Not charged to anyone's work, which must not depend on what the cache happens to hold.
  const anyDigit = cells.map(() => allDigits(size));
  const fillings = listFillings(cage, anyDigit, { left: 0 });
  if (!fillings) return undefined;
  if (cachedFillings > MOST_CACHED_FILLINGS) {
    byClueAndPattern.clear();
    cachedFillings = 0;
  }
  const options = new CageOptions(fillings, cells.length);
  byClueAndPattern.set(key, options);
  cachedFillings += fillings.length + 1;
  return options;
}
