import { allCells, neighboursOf, piecesOf } from '../puzzle/grid';
import { ascending, type Cage, type Cell } from '../puzzle/puzzle';
import type { Rules } from '../puzzle/rules';
import { listOf, sizeName } from '../puzzle/words';
import { diagnose, isError, type Diagnostic } from './diagnostic';
import { diagnoseImpossible } from './doubts';
import type { CageLine, ListedCell, PlacedCageLine } from './draft';
import { printSize } from './print';
import { isEarlierWrong, type CellUse, type Vacancies } from './slips';

/** More missing cells than this are counted, not named. */
const MOST_NAMED = 8;
/** With more cells listed twice than this, the cause is no slip, and the later lines are blamed. */
const MOST_WEIGHED = 4;

interface Claims extends Vacancies {
  /** Each cell's likeliest right use. */
  readonly owners: ReadonlyMap<Cell, ListedCell>;
  /** Cells that are listed more than once: either use may be the mistake. */
  readonly contested: ReadonlySet<Cell>;
}

/** Lays the lines on a grid, and finds the faults that only show there. `sizes` are those that it may have. */
export function placeCages(
  cageLines: readonly CageLine[],
  rules: Rules,
  sizes: readonly number[],
): { placed: PlacedCageLine[]; diagnostics: Diagnostic[] } {
  const claims = claimCells(cageLines, rules);
  const placed = cageLines.map((line) => placeCage(line, claims));
  const diagnostics = placed.flatMap(({ faults }) => faults);
  const missing = unexplained(cageLines, claims);
  if (missing.length > 0) {
    const { line, end } = cageLines[cageLines.length - 1].span;
    const message = describeMissing(missing, sizes);
    diagnostics.push(
      diagnose('missing-cells', { line, start: end, end }, message, { cells: missing }),
    );
  }
  return { placed, diagnostics };
}

function describeMissing(missing: readonly Cell[], sizes: readonly number[]): string {
  const [size] = sizes;
  if (sizes.length > 1)
    return `This puzzle is not finished, and its cages do not show its size yet. You can state it, as in "${printSize(sizes.includes(4) ? 4 : size)}".`;
  if (missing.length > MOST_NAMED)
    return `This ${sizeName(size)} puzzle is not finished: ${missing.length} cells are in no cage yet. The first is cell ${missing[0] + 1}.`;
  return `In this ${sizeName(size)} grid, ${cellsAre(missing)} in no cage.`;
}

function claimCells(cageLines: readonly CageLine[], rules: Rules): Claims {
  const { size } = rules;
  const uses = new Map<Cell, CellUse[]>(allCells(size).map((cell) => [cell, []]));
  for (const line of cageLines)
    for (const listed of line.listed) uses.get(listed.cell)?.push({ line, listed });
  const missing = allCells(size).filter((cell) => uses.get(cell)?.length === 0);
  const contested = new Set(allCells(size).filter((cell) => (uses.get(cell)?.length ?? 0) > 1));
  const owners = new Map<Cell, ListedCell>();
  for (const [cell, [first, second]] of uses) {
    const isWeighed = second && second.line !== first.line && contested.size <= MOST_WEIGHED;
    const owner =
      isWeighed && isEarlierWrong(first, second, { ...rules, missing }) ? second : first;
    if (owner) owners.set(cell, owner.listed);
  }
  return { owners, contested, missing, ...rules };
}

function placeCage(line: CageLine, claims: Claims): PlacedCageLine {
  const own = line.listed.filter((use) => claims.owners.get(use.cell) === use);
  const cells = ascending(own.map(({ cell }) => cell));
  const faults = [
    ...line.faults,
    ...line.listed.flatMap((use) => misplaced(use, line, claims)),
    ...disconnected(line, own, claims),
  ];
  const operator = cells.length === 1 ? 'given' : line.operator;
  if (faults.some(isError) || line.target === undefined || !operator || cells.length === 0) {
    return { ...line, faults, cells };
  }
  const cage: Cage = { target: line.target, operator, cells };
  const doubt = !mayLackCell(cage, claims) && diagnoseImpossible(cage, line.clueSpan, claims);
  // V8 gives each object a hidden class of its own if new fields follow a leading spread.
  return { cells, cage, ...line, faults: doubt ? [...faults, doubt] : faults };
}

/** A cell left out of a cage is one mistake, though it may put the target out of reach too. */
function mayLackCell({ cells }: Cage, { missing, size }: Claims): boolean {
  return missing.length === 1 && piecesOf([...cells, ...missing], size).length === 1;
}

function misplaced(use: ListedCell, line: CageLine, { owners, size }: Claims): Diagnostic[] {
  const owner = owners.get(use.cell);
  if (owner === use) return [];
  if (!owner) {
    const number = Number.isSafeInteger(use.cell) ? `cell ${use.cell + 1}` : 'such cell';
    const message = `There is no ${number}: a ${sizeName(size)} grid has cells 1 to ${size * size}.`;
    return [diagnose('cell-out-of-range', use.span, message)];
  }
  const isEarlier = owner.span.line <= line.span.line;
  const message =
    owner.span.line === line.span.line
      ? `Cell ${use.cell + 1} is listed twice in this cage. List it once.`
      : `Cell ${use.cell + 1} is ${isEarlier ? 'already' : 'also'} in the cage on line ${owner.span.line + 1}. A cell belongs to one cage.`;
  const related = [
    {
      span: owner.span,
      message: `Cell ${use.cell + 1} is ${isEarlier ? 'first' : 'also'} used here.`,
    },
  ];
  return [diagnose('duplicate-cell', use.span, message, { related, cells: [use.cell] })];
}

function disconnected(line: CageLine, own: readonly ListedCell[], claims: Claims): Diagnostic[] {
  const sure = own.filter(({ cell }) => !claims.contested.has(cell));
  if (sure.length < 2) return [];
  // A mistyped cell may have been the one that joined the others.
  const bridges = countSlips(line, claims) > 0 ? claims.missing : [];
  const inGrid = line.listed.map(({ cell }) => cell).filter((cell) => claims.owners.has(cell));
  const [body] = piecesOf([...inGrid, ...bridges], claims.size)
    .map((piece) => sure.filter(({ cell }) => piece.includes(cell)))
    .sort((a, b) => b.length - a.length);
  const strays = sure.filter((use) => !body.includes(use));
  if (strays.length === 0) return [];

  const cells = ascending(strays.map(({ cell }) => cell));
  const span = { ...strays[0].span, end: strays[strays.length - 1].span.end };
  const message = `In this ${sizeName(claims.size)} grid, ${cellsAre(cells)} not adjacent to the rest of the cage. Cells must join edge to edge.`;
  return [diagnose('disconnected-cage', span, message, { cells })];
}

/** How many of a line's cells may have been typed wrongly. */
function countSlips(line: CageLine, { owners, contested }: Claims): number {
  const doubtful = line.listed.filter(({ cell }) => !owners.has(cell) || contested.has(cell));
  return doubtful.length + line.faults.filter(({ code }) => code === 'bad-cell').length;
}

/** The missing cells, less those that a mistake already reported accounts for. */
function unexplained(cageLines: readonly CageLine[], claims: Claims): Cell[] {
  let missing = [...claims.missing];
  for (const line of cageLines) {
    if (missing.length === 0) break;
    const sure = line.listed
      .map(({ cell }) => cell)
      .filter((cell) => claims.owners.has(cell) && !claims.contested.has(cell));
    const beside = (cell: Cell): boolean =>
      sure.length === 0 || neighboursOf(cell, claims.size).some((next) => sure.includes(next));
    const room =
      line.listed.length === 0 || hasBadCell(line) ? claims.size : countSlips(line, claims);
    const meant = piecesOf(missing, claims.size).find(
      (piece) => piece.length <= room && piece.some(beside),
    );
    if (meant) missing = missing.filter((cell) => !meant.includes(cell));
  }
  return missing;
}

/** One bad word can hide several cells, as `4.8` does. */
function hasBadCell(line: CageLine): boolean {
  return line.faults.some(({ code }) => code === 'bad-cell');
}

function cellsAre(cells: readonly Cell[]): string {
  const numbers = listOf(cells.map((cell) => cell + 1));
  return cells.length === 1 ? `cell ${numbers} is` : `cells ${numbers} are`;
}
