import { allDigits, type DigitSet } from '../puzzle/digitSet';
import { OPERATORS } from '../puzzle/puzzle';
import { PACKED_CELLS, trioOf, unpack, type Filling } from './filling';
import { listFillings } from './listFillings';
import type { ShapedCage } from './shapedCage';

/** A person can keep this many sets of digits in mind for one cage. */
const FEW_COMBINATIONS = 6;

/** The ways in which a cage can still be filled. It never changes, so boards share it. */
export class Options {
  /** For each cell, the digits that some filling gives it. */
  readonly possible: readonly DigitSet[];
  private remembered: Map<number, readonly number[]> | undefined = undefined;
  private few: boolean | undefined = undefined;

  constructor(
    readonly fillings: readonly Filling[],
    cellCount: number,
  ) {
    let front = 0;
    let back = 0;
    for (const filling of fillings) {
      front |= filling.front;
      back |= filling.back;
    }
    const possible = unpack(front, back, cellCount);
    for (let position = PACKED_CELLS; position < cellCount; position++) {
      possible.push(fillings.reduce((set, { inCell }) => set | inCell[position], 0));
    }
    this.possible = possible;
  }

  /** Those in which each cell has a digit that it allows. */
  within(allowed: readonly DigitSet[]): Options {
    const barredFront = ~trioOf(allowed, 0);
    const barredBack = ~trioOf(allowed, 3);
    let kept: Filling[] = [];
    for (const filling of this.fillings) {
      if (((filling.front & barredFront) | (filling.back & barredBack)) === 0) kept.push(filling);
    }
    if (allowed.length > PACKED_CELLS) {
      kept = kept.filter(({ inCell }) => inCell.every((set, position) => set & allowed[position]));
    }
    return new Options(kept, allowed.length);
  }

  /** Whether a person would write them all out. */
  get areFew(): boolean {
    return (this.few ??= this.countOpenCells() <= 2 || this.hasFewCombinations());
  }

  /** Works out something only once. Cages in other places share it, so the key must name no line. */
  remember(key: number, workOut: () => readonly number[]): readonly number[] {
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

const KINDS = [...OPERATORS, 'given'];
const byPattern = new Map<string, Map<number, Options>>();
let cachedFillings = 0;

/** A cage's options on an empty grid. The same clue on the same pattern is listed only once. */
export function openingOptions(cage: ShapedCage): Options | undefined {
  const { size, target, operator, cells, pattern } = cage;
  // A target too large to be exact here has no fillings that could be listed on an empty grid.
  const clue = Number(target) * KINDS.length + KINDS.indexOf(operator);
  const cached = byPattern.get(pattern)?.get(clue);
  if (cached) return cached;

  // Not charged to anyone's work, which must not depend on what the cache happens to hold.
  const anyDigit = cells.map(() => allDigits(size));
  const fillings = listFillings(cage, anyDigit, { left: 0 });
  if (!fillings) return undefined;
  if (cachedFillings > MOST_CACHED_FILLINGS) {
    byPattern.clear();
    cachedFillings = 0;
  }
  const options = new Options(fillings, cells.length);
  byPattern.set(pattern, (byPattern.get(pattern) ?? new Map<number, Options>()).set(clue, options));
  cachedFillings += fillings.length + 1;
  return options;
}
