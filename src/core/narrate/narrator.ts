import type { CandidateBoard } from '../deduce/board/candidateBoard';
import { valuesInSet } from '../deduce/board/ruleTables';
import type { ShapedCage } from '../deduce/cages/shapedCage';
import { grouped, type CellOutcome } from '../deduce/reasons/options';
import type { CellDigit, Focus } from '../deduce/step';
import { countDigits, digitsIn, lowestDigit, type DigitSet } from '../puzzle/digitSet';
import { placeOf } from '../puzzle/grid';
import { lineSetOf, type GridLine } from '../puzzle/lines';
import { ascending, labelOf, type Cell } from '../puzzle/puzzle';
import { valueOf, type Digit, type Value } from '../puzzle/rules';
import { listOf } from '../puzzle/words';

const COUNTS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Names the parts of a board for one sentence, and so knows what the grid should draw for it. */
export class Narrator {
  readonly namedCells = new Set<Cell>();
  readonly namedCages = new Set<ShapedCage>();
  readonly namedLines = new Set<GridLine>();
  readonly removed: CellDigit[] = [];
  readonly placed: CellDigit[] = [];

  /** `introduced` is what the step has named before. */
  constructor(
    readonly board: CandidateBoard,
    private readonly introduced: ReadonlySet<ShapedCage | GridLine> = new Set(),
  ) {}

  /** Lights up cells that a sentence speaks of without giving their places. */
  point(cells: readonly Cell[]): void {
    for (const cell of cells) this.namedCells.add(cell);
  }

  /** Strikes out the candidates that the sentence removes. */
  strike(outcomes: readonly CellOutcome[]): void {
    for (const { cell, removed } of outcomes) {
      this.point([cell]);
      this.removed.push(...digitsIn(removed).map((digit) => ({ cell, digit })));
    }
  }

  /** Draws a digit that the sentence enters or supposes, and returns its value. */
  enter(entry: CellDigit): Value {
    this.point([entry.cell]);
    this.placed.push(entry);
    return this.value(entry.digit);
  }

  /** "row 2, column 3" */
  cell(cell: Cell): string {
    this.point([cell]);
    return placeOf(cell, this.board.layout.size);
  }

  /** "columns 3 and 4 of row 2" where they share a line. */
  cells(cells: readonly Cell[], conjunction = 'and'): string {
    if (cells.length === 1) return this.cell(cells[0]);
    this.point(cells);
    const { rowAt, columnAt } = this.board.layout;
    const [byRow, byColumn] = [rowAt, columnAt].map((lineAt) =>
      grouped(ascending(cells), (cell) => lineAt[cell]),
    );
    const [groups, lineAt] = byColumn.length < byRow.length ? [byColumn, columnAt] : [byRow, rowAt];
    const places = groups.map((group) => {
      const line = lineAt[group[0]];
      return group.length === 1
        ? this.cell(group[0])
        : `${this.along(line, group, conjunction)} of ${nameLines([line])}`;
    });
    return places.length <= 2
      ? places.join(` ${conjunction} `)
      : `${places.slice(0, -1).join('; ')}; ${conjunction} ${places.at(-1)}`;
  }

  /** "columns 3 and 4", for cells of a row that the sentence has already named. */
  along(line: GridLine, cells: readonly Cell[], conjunction = 'and'): string {
    this.point(cells);
    const { rowAt, columnAt } = this.board.layout;
    const across = line.kind === 'row' ? columnAt : rowAt;
    return nameLines(
      ascending(cells).map((cell) => across[cell]),
      conjunction,
    );
  }

  /** "row 2" */
  line(line: GridLine): string {
    return this.lines([line]);
  }

  /** "rows 2 and 3" */
  lines(lines: readonly GridLine[]): string {
    for (const line of lines) this.namedLines.add(line);
    return nameLines(lines);
  }

  /** "the 12× cage". The first time, it adds where that is if `among` holds another like it. */
  cage(cage: ShapedCage, among: readonly ShapedCage[] = this.board.layout.cages): string {
    const name = `the ${nameClue(cage)} cage`;
    const twins = among.filter((other) => other !== cage && nameClue(other) === nameClue(cage));
    const named = [...this.introduced, ...this.namedCages];
    const isClear = named.includes(cage) && !twins.some((twin) => named.includes(twin));
    this.namedCages.add(cage);
    if (twins.length === 0 || isClear) return name;
    const home = cage.segments.find(
      ({ line, cells }) =>
        cells.length === cage.cells.length &&
        !twins.some((twin) => twin.segments.some((segment) => segment.line === line)),
    );
    if (home) return `${name} in ${nameLines([home.line])}`;
    return `${name} at ${placeOf(cage.cells[0], cage.size)}`;
  }

  /** The same, for a cage in some lines. Once they have been named, only their cages count. */
  cageIn(cage: ShapedCage, lines: readonly GridLine[]): string {
    const { cages } = this.board.layout;
    const isNamed = lines.every((line) => this.introduced.has(line) || this.namedLines.has(line));
    return this.cage(
      cage,
      isNamed ? cages.filter(({ lineSet }) => lineSet & lineSetOf(lines)) : cages,
    );
  }

  /** "the cage", where only one is in question. */
  theCage(cage: ShapedCage): string {
    this.namedCages.add(cage);
    return 'the cage';
  }

  /** "7+", for a list of cages in a line that the sentence has already named. */
  label(cage: ShapedCage): string {
    this.namedCages.add(cage);
    return nameClue(cage);
  }

  /** The number that the player sees for a digit. */
  value(digit: Digit): Value {
    return valueOf(this.board.layout.rules, digit);
  }

  /** "1, 2 and 5" */
  allOf(digits: DigitSet): string {
    return listOf(valuesInSet(this.board.layout.rules, digits));
  }

  /** "1, 2 or 5" */
  anyOf(digits: DigitSet): string {
    return listOf(valuesInSet(this.board.layout.rules, digits), 'or');
  }

  /** "a 5", "an 8", "an 11" */
  one(digit: Digit): string {
    const value = this.value(digit);
    return `${/^(8|11|18)/.test(String(value)) ? 'an' : 'a'} ${value}`;
  }

  /** "a 5", "1, 2 and 5" */
  some(digits: DigitSet): string {
    return countDigits(digits) === 1 ? this.one(lowestDigit(digits)) : this.allOf(digits);
  }
}

export function nameLines(lines: readonly GridLine[], conjunction = 'and'): string {
  const numbers = lines.map((line) => line.index + 1);
  const plural = lines.length > 1 && conjunction === 'and' ? 's' : '';
  return `${lines[0].kind}${plural} ${listOf(numbers, conjunction)}`;
}

/** "12×". A hidden sign shows as nothing, so its cage's size tells it from a given: "two-cell 12". */
function nameClue(cage: ShapedCage): string {
  const size = cage.operator === 'hidden' ? `${spelled(cage.cells.length)}-cell ` : '';
  return size + labelOf(cage);
}

/** "two", for counts, which would be taken for digits if written as figures. */
export function spelled(count: number): string {
  return COUNTS[count] ?? String(count);
}

/** Joins clauses that have commas of their own: "a, and b"; "a; b; and c". */
export function clauses(parts: readonly string[]): string {
  if (parts.length < 3) return parts.join(', and ');
  const comma = parts.some((part) => part.includes(',')) ? ';' : ',';
  return `${parts.slice(0, -1).join(`${comma} `)}${comma} and ${parts.at(-1)}`;
}

/** All that some sentences name. */
export function focusOf(sentences: readonly Narrator[]): Focus {
  const cages = sentences.flatMap(({ namedCages, board }) =>
    [...namedCages].map((cage) => board.layout.cages.indexOf(cage)),
  );
  const lines = new Set(sentences.flatMap(({ namedLines }) => [...namedLines]));
  return {
    cells: ascending(new Set(sentences.flatMap(({ namedCells }) => [...namedCells]))),
    cages: ascending(new Set(cages)),
    lines: [...lines].map(({ kind, index }) => ({ kind, index })),
  };
}
