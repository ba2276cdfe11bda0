import { allDigits, only, type DigitSet } from '../../puzzle/digitSet';
import type { LineSet } from '../../puzzle/grid';
import type { GridLine } from '../../puzzle/lines';
import type { Cell, Puzzle } from '../../puzzle/puzzle';
import type { Digit, Digits } from '../../puzzle/rules';
import type { Work } from '../../puzzle/work';
import { CageOptions } from '../cages/cageOptions';
import type { Filling } from '../cages/filling';
import { listFillings } from '../cages/listFillings';
import type { ShapedCage } from '../cages/shapedCage';
import type { CellDigit } from '../step';
import { layOut, type CageLayout } from './cageLayout';

/**
 * What a player knows: the digits entered and each cell's candidates. A cage's options follow from
 * the candidates alone, so every deduction can be shown with pencil marks.
 */
export class CandidateBoard {
  /** Increases at each change, so that a technique can skip what it has already seen. */
  clock = 1;
  /** Set once it is clear that the board cannot be finished. */
  broken = false;
  emptyCells = 0;

  private constructor(
    readonly layout: CageLayout,
    readonly work: Work,
    readonly digits: Digit[],
    readonly candidates: DigitSet[],
    private readonly options: (CageOptions | undefined)[],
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
    this.lineChangedAt[rowAt[cell].id] = now;
    this.lineChangedAt[columnAt[cell].id] = now;
  }

  place(cell: Cell, digit: Digit): void {
    if (this.digits[cell] === 0) this.emptyCells--;
    this.digits[cell] = digit;
    this.clock++;
    const set = only(digit);
    this.remove(cell, ~set);
    for (const other of this.layout.rowAt[cell].cells) if (other !== cell) this.remove(other, set);
    for (const other of this.layout.columnAt[cell].cells) {
      if (other !== cell) this.remove(other, set);
    }
  }

  /** Leaves a cage's cells only the digits of the fillings that pass the test. */
  keepFillings(cage: ShapedCage, passes: (filling: Filling) => boolean): void {
    const fillings = this.optionsOf(cage)?.fillings;
    if (!fillings) return;
    this.work.left -= fillings.length;
    const { possible } = new CageOptions(fillings.filter(passes), cage.cells.length);
    cage.cells.forEach((cell, position) => this.remove(cell, ~possible[position]));
  }

  /** Returns the cage's options, or undefined for a large cage that still has too many to list. */
  optionsOf(cage: ShapedCage): CageOptions | undefined {
    const { cells } = cage;
    const index = this.layout.cageIndexAt[cells[0]];
    const known = this.options[index];
    if (!known) {
      this.work.left -= cells.length;
      const allowed = cells.map((cell) => this.candidates[cell]);
      const listed = listFillings(cage, allowed, this.work);
      return (this.options[index] = listed && new CageOptions(listed, cells.length));
    }
    for (let position = 0; position < cells.length; position++) {
      if ((known.possible[position] & ~this.candidates[cells[position]]) === 0) continue;
      this.work.left -= known.fillings.length;
      return (this.options[index] = known.within(cells.map((cell) => this.candidates[cell])));
    }
    return known;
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
    for (const cell of cells) set |= this.candidates[cell];
    return set;
  }

  /** The candidates of the cells that a line has outside a cage. */
  candidatesBeside(cage: ShapedCage, line: GridLine): DigitSet {
    const { cageIndexAt } = this.layout;
    const index = cageIndexAt[cage.cells[0]];
    let set = 0;
    for (const cell of line.cells) if (cageIndexAt[cell] !== index) set |= this.candidates[cell];
    return set;
  }

  placesFor(digit: Digit, line: GridLine): Cell[] {
    return line.cells.filter((cell) => this.candidates[cell] & only(digit));
  }

  emptyAmong(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => this.digits[cell] === 0);
  }

  countEmpty(cells: readonly Cell[]): number {
    let count = 0;
    for (const cell of cells) if (this.digits[cell] === 0) count++;
    return count;
  }

  isFull(cells: readonly Cell[]): boolean {
    for (const cell of cells) if (this.digits[cell] === 0) return false;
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
    let lines = 0;
    for (const cage of this.cagesChanged(since)) lines |= cage.lineSet;
    return lines;
  }
}
