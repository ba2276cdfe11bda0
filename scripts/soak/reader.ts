// Follows an explanation as a reader would, with only what each step lights and draws.
import assert from 'node:assert/strict';
import type { Beat, CellDigit, Step } from '../../src/core/deduce/step';
import { allDigits, only, type DigitSet } from '../../src/core/puzzle/digitSet';
import { allCells, cellsOfLine, shareLine } from '../../src/core/puzzle/grid';
import type { Cell, Puzzle } from '../../src/core/puzzle/puzzle';
import type { Digit, Digits } from '../../src/core/puzzle/rules';
import { canFill, type Premises } from './bruteForce';

const MOST_WORDS = 35;

export class Reader {
  /** Conclusions that brute force reached, and those for which its search was too long. */
  readonly counts = { proved: 0, undecided: 0 };
  private readonly digits: Digit[];
  private readonly candidates: DigitSet[];

  /** `marks` are the player's, which a hint may reason from. */
  constructor(
    private readonly puzzle: Puzzle,
    entries: Digits = [],
    marks: readonly DigitSet[] = [],
  ) {
    this.digits = allCells(puzzle.size).map(() => 0);
    this.candidates = this.digits.map((_, cell) => marks[cell] || allDigits(puzzle.size));
    entries.forEach((digit, cell) => digit !== 0 && this.enter({ cell, digit }));
  }

  /** Throws unless each conclusion is new, and follows from what its step has cited by then. */
  follow(steps: readonly Step[]): this {
    for (const step of steps) this.followStep(step);
    return this;
  }

  private followStep({ text, beats, place, remove, marks }: Step): void {
    const before = this.candidates.slice();
    const proving = beats.filter((beat) => !beat.supposed);
    assert.equal(text, beats.map((beat) => beat.text).join(' '));
    assert.deepEqual(
      proving.flatMap((beat) => beat.remove ?? []),
      remove,
      text,
    );
    assert.deepEqual(
      proving.flatMap((beat) => beat.place ?? []),
      place,
      text,
    );

    beats.forEach((beat, index) => {
      const words = beat.text.split(' ').filter((word) => /\w/.test(word));
      assert.ok(words.length <= MOST_WORDS, `Too long: ${beat.text}`);
      if (beat.supposed) return;
      for (const { cell, digits } of beat.candidates ?? [])
        assert.equal(digits, this.candidates[cell], `Not what earlier steps left: ${text}`);
      const cited = beats.slice(0, index + 1);
      for (const { cell, digit } of beat.remove ?? []) {
        assert.ok(this.candidates[cell] & only(digit), `Proved twice: ${text}`);
        this.refute(cited, cell, only(digit), text);
        this.candidates[cell] &= ~only(digit);
      }
      for (const { cell, digit } of beat.place ?? []) {
        assert.equal(this.digits[cell], 0, `Proved twice: ${text}`);
        this.refute(cited, cell, ~only(digit), text);
      }
    });

    const narrowed = allCells(this.puzzle.size)
      .filter((cell) => this.candidates[cell] !== before[cell] && cell !== place.at(0)?.cell)
      .map((cell) => ({ cell, digits: this.candidates[cell] }));
    assert.deepEqual(
      marks.toSorted((a, b) => a.cell - b.cell),
      narrowed,
      text,
    );
    for (const entry of place) this.enter(entry);
  }

  /** Nothing that the beats cite may be met with one of these digits in the cell. */
  private refute(beats: readonly Beat[], cell: Cell, digits: DigitSet, text: string): void {
    const { size } = this.puzzle;
    const shown = new Set(beats.flatMap(({ candidates = [] }) => candidates.map((at) => at.cell)));
    const sets = this.candidates.map((set, at) =>
      shown.has(at) || this.digits[at] !== 0 ? set : allDigits(size),
    );
    const found = canFill(this.premisesOf(beats, shown), sets.with(cell, sets[cell] & digits));
    assert.ok(!found, `Does not follow: ${text}`);
    this.counts[found === false ? 'proved' : 'undecided']++;
  }

  private premisesOf(beats: readonly Beat[], shown: ReadonlySet<Cell>): Premises {
    const { puzzle } = this;
    const lines = beats.flatMap(({ focus }) =>
      focus.lines.map((line) => cellsOfLine(line, puzzle.size)),
    );
    const cages = new Set(beats.flatMap(({ focus }) => focus.cages));
    // A digit that is supposed is drawn on the grid, and leaves the cells in line with it.
    const supposed = new Set(
      beats.flatMap(({ supposed = [] }) => supposed.map(({ cell }) => cell)),
    );
    const pairs = [...supposed].flatMap((cell) =>
      [...new Set([...shown, ...supposed])]
        .filter((other) => other !== cell && shareLine(cell, other, puzzle.size))
        .map((other) => [cell, other] as const),
    );
    return {
      rules: puzzle,
      lines: [...new Map(lines.map((cells) => [cells.join(), cells])).values()],
      cages: [...cages].map((index) => puzzle.cages[index]),
      pairs,
    };
  }

  private enter({ cell, digit }: CellDigit): void {
    this.candidates.forEach((_, other) => {
      if (shareLine(cell, other, this.puzzle.size)) this.candidates[other] &= ~only(digit);
    });
    [this.digits[cell], this.candidates[cell]] = [digit, only(digit)];
  }
}
