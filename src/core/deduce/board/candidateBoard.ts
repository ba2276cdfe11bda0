import { allDigits, lowestDigit, only, type DigitSet } from '../../puzzle/digitSet';
import type { LineSet } from '../../puzzle/grid';
import { hasLine, type GridLine, type Segment } from '../../puzzle/lines';
import type { Cell, Puzzle } from '../../puzzle/puzzle';
import type { Digit, Digits } from '../../puzzle/rules';
import type { Work } from '../../puzzle/work';
import { CageOptions, possibleIn } from '../cages/cageOptions';
import type { Filling } from '../cages/filling';
import { listFillings } from '../cages/listFillings';
import type { ShapedCage } from '../cages/shapedCage';
import type { CellDigit } from '../step';
import { layOut, type CageLayout } from './cageLayout';

/** Two cells or more that a cage has in one line. */
export interface CageRun {
  readonly cage: ShapedCage;
  readonly run: Segment;
}

/**
 * What a player knows: the digits entered and each cell's candidates. A cage's options follow from
 * the candidates alone, so every deduction can be shown with pencil marks.
 *
 * The busiest loops here and in the techniques go by index, which is several times as fast as
 * `for…of` until the engine has compiled them.
 */
export class CandidateBoard {
  /** Increases at each change, so that a technique can skip what it has already seen. */
  clock = 1;
  /** Set once it is clear that the board cannot be finished. */
  broken = false;
  emptyCells = 0;
  /** By line, what `positionsIn` last found. Several techniques ask in turn. */
  private readonly positions: ({ changedAt: number; byDigit: number[] } | undefined)[] = [];

  private constructor(
    readonly layout: CageLayout,
    readonly work: Work,
    readonly digits: Digit[],
    readonly candidates: DigitSet[],
    private readonly options: (CageOptions | undefined)[],
    /** By cage, whether its options have been checked against its candidates as they are now. */
    private readonly isCurrent: boolean[],
    private readonly cageChangedAt: number[],
    private readonly lineChangedAt: number[],
  ) {}

  static of(puzzle: Puzzle, work: Work, entries: Digits = []): CandidateBoard {
    const layout = layOut(puzzle);
    const board = new CandidateBoard(
      layout,
      work,
      layout.rowAt.map(() => 0),
      layout.rowAt.map(() => allDigits(puzzle.size)),
      layout.opening.slice(),
      layout.cages.map(() => false),
      layout.cages.map(() => 1),
      layout.lines.map(() => 1),
    );
    board.emptyCells = board.digits.length;
    entries.forEach((digit, cell) => digit !== 0 && board.place(cell, digit));
    return board;
  }

  /** A copy, which may be given fewer candidates than this board has. */
  copy(candidates: readonly DigitSet[] = this.candidates): CandidateBoard {
    this.work.left -= this.layout.size;
    const copy = new CandidateBoard(
      this.layout,
      this.work,
      this.digits.slice(),
      candidates.slice(),
      this.options.slice(),
      candidates === this.candidates ? this.isCurrent.slice() : this.isCurrent.map(() => false),
      this.cageChangedAt.slice(),
      this.lineChangedAt.slice(),
    );
    copy.clock = this.clock;
    copy.broken = this.broken;
    copy.emptyCells = this.emptyCells;
    return copy;
  }

  remove(cell: Cell, digits: DigitSet): void {
    if ((this.candidates[cell] & digits) === 0) return;
    if ((this.candidates[cell] &= ~digits) === 0) this.broken = true;
    const { cageIndexAt, rowAt, columnAt } = this.layout;
    const now = ++this.clock;
    this.cageChangedAt[cageIndexAt[cell]] = now;
    this.isCurrent[cageIndexAt[cell]] = false;
    this.lineChangedAt[rowAt[cell].id] = now;
    this.lineChangedAt[columnAt[cell].id] = now;
  }

  place(cell: Cell, digit: Digit): void {
    if (this.digits[cell] === 0) this.emptyCells--;
    this.digits[cell] = digit;
    this.clock++;
    const set = only(digit);
    this.remove(cell, ~set);
    const { candidates } = this;
    const row = this.layout.rowAt[cell].cells;
    const column = this.layout.columnAt[cell].cells;
    for (let at = 0; at < row.length; at++) {
      if (candidates[row[at]] & set && row[at] !== cell) this.remove(row[at], set);
      if (candidates[column[at]] & set && column[at] !== cell) this.remove(column[at], set);
    }
  }

  /** Leaves a cage's cells only the digits of the fillings that pass the test. */
  keepFillings(cage: ShapedCage, passes: (filling: Filling) => boolean): void {
    const fillings = this.optionsOf(cage)?.fillings;
    if (!fillings) return;
    this.work.left -= fillings.length;
    const possible = possibleIn(fillings.filter(passes), cage.cells.length);
    cage.cells.forEach((cell, position) => this.remove(cell, ~possible[position]));
  }

  /** Returns the cage's options, or undefined for a large cage that still has too many to list. */
  optionsOf(cage: ShapedCage): CageOptions | undefined {
    const index = this.layout.cageIndexAt[cage.cells[0]];
    return this.isCurrent[index] ? this.options[index] : this.updateOptions(cage, index);
  }

  private updateOptions(cage: ShapedCage, index: number): CageOptions | undefined {
    const { cells } = cage;
    const known = this.options[index];
    let options = known;
    if (known) {
      options = known.forCells(cells, this.candidates);
      if (options !== known) this.work.left -= known.fillings.length;
    } else {
      this.work.left -= cells.length;
      const allowed = cells.map((cell) => this.candidates[cell]);
      const listed = listFillings(cage, allowed, this.work);
      options = listed && new CageOptions(listed, cells.length);
    }
    this.isCurrent[index] = options !== undefined;
    return (this.options[index] = options);
  }

  /** A cage's fillings, if they are few enough for a person to go through. */
  fewFillingsOf(cage: ShapedCage): readonly Filling[] | undefined {
    const options = this.optionsOf(cage);
    return options?.areFew ? options.fillings : undefined;
  }

  allows({ cell, digit }: CellDigit): boolean {
    return (this.candidates[cell] & only(digit)) !== 0;
  }

  cageAt(cell: Cell): ShapedCage {
    return this.layout.cages[this.layout.cageIndexAt[cell]];
  }

  candidatesIn(cells: readonly Cell[]): DigitSet {
    let set = 0;
    for (let at = 0; at < cells.length; at++) set |= this.candidates[cells[at]];
    return set;
  }

  /** For each digit, the set of positions along a line that allow it. */
  positionsIn(line: GridLine): readonly number[] {
    const changedAt = this.lineChangedAt[line.id];
    const known = this.positions[line.id];
    if (known?.changedAt === changedAt) return known.byDigit;
    const { cells } = line;
    const byDigit = Array<number>(cells.length + 1).fill(0);
    for (let at = 0; at < cells.length; at++) {
      for (let rest = this.candidates[cells[at]]; rest !== 0; rest &= rest - 1)
        byDigit[lowestDigit(rest)] |= 1 << at;
    }
    this.positions[line.id] = { changedAt, byDigit };
    return byDigit;
  }

  placesFor(digit: Digit, line: GridLine): Cell[] {
    return line.cells.filter((cell) => this.candidates[cell] & only(digit));
  }

  emptyAmong(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => this.digits[cell] === 0);
  }

  countEmpty(cells: readonly Cell[]): number {
    let count = 0;
    for (let at = 0; at < cells.length; at++) if (this.digits[cells[at]] === 0) count++;
    return count;
  }

  isFull(cells: readonly Cell[]): boolean {
    for (let at = 0; at < cells.length; at++) if (this.digits[cells[at]] === 0) return false;
    return true;
  }

  cagesChanged(since: number): ShapedCage[] {
    const { cages } = this.layout;
    const changed: ShapedCage[] = [];
    for (let index = 0; index < cages.length; index++) {
      if (this.cageChangedAt[index] > since) changed.push(cages[index]);
    }
    return changed;
  }

  hasChanged(line: GridLine, since: number): boolean {
    return this.lineChangedAt[line.id] > since;
  }

  /** The lines that run through a cage that has changed. */
  linesAffected(since: number): LineSet {
    const { cages } = this.layout;
    let lines = 0;
    for (let index = 0; index < cages.length; index++) {
      if (this.cageChangedAt[index] > since) lines |= cages[index].lineSet;
    }
    return lines;
  }

  /** The runs that have an empty cell, in the lines affected. */
  runsAffected(since: number): CageRun[] {
    const { cages } = this.layout;
    const affected = this.linesAffected(since);
    const found: CageRun[] = [];
    for (let index = 0; index < cages.length; index++) {
      const cage = cages[index];
      if ((cage.lineSet & affected) === 0) continue;
      for (let at = 0; at < cage.runs.length; at++) {
        const run = cage.runs[at];
        if (hasLine(affected, run.line) && !this.isFull(run.cells)) found.push({ cage, run });
      }
    }
    return found;
  }
}
