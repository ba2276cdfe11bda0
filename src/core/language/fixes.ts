import { isImpossible } from '../puzzle/combinations';
import { columnOf, neighboursOf, piecesOf, rowOf } from '../puzzle/grid';
import { OPERATORS, signOf, sumOf } from '../puzzle/operators';
import { ascending, type Cage, type Cell } from '../puzzle/puzzle';
import { valuesOf, type Rules } from '../puzzle/rules';
import { listOf, sizeName } from '../puzzle/words';
import type { Diagnostic } from './diagnostic';
import {
  findLineOfCell,
  freeCells,
  type Draft,
  type ListedCell,
  type PlacedCageLine,
} from './draft';
import { insertion, withCells, withClue } from './drawing';
import { printCage, printOpenCage, printSize } from './print';
import { above, below, rewrite, type Replacement } from './rewrite';
import { largerSizes } from './size';
import { correctionsOf } from './slips';

const MOST_CELLS_OFFERED = 2;

export interface Fix {
  readonly title: string;
  /** The whole text, mended. */
  readonly text: string;
}

type Mend = readonly [title: string, ...replacements: Replacement[]];

interface Fault {
  readonly draft: Draft;
  readonly rules: Rules;
  readonly size: number;
  readonly diagnostic: Diagnostic;
  readonly line: PlacedCageLine;
}

/** The plain ways to mend one of the parser's diagnostics, likeliest first. */
export function fixesFor(draft: Draft, diagnostic: Diagnostic): Fix[] {
  const { rules, cageLines } = draft;
  const line = cageLines.find(({ span }) => span.line === diagnostic.span.line);
  const mends =
    diagnostic.code === 'title-line'
      ? [commentOut(diagnostic.span.line, diagnostic.span.start)]
      : line && rules
        ? mendsFor({ draft, rules, size: rules.size, diagnostic, line })
        : [];
  return mends.map(([title, ...replacements]) => ({ title, text: rewrite(draft, replacements) }));
}

function mendsFor(fault: Fault): Mend[] {
  const { draft, size, line, diagnostic } = fault;
  switch (diagnostic.code) {
    case 'duplicate-cell':
    case 'cell-out-of-range':
      return [...correctCell(fault), ...dropFromOtherLine(fault)];
    case 'bad-cell':
      return correctCell(fault);
    case 'disconnected-cage':
      // With no cell free, the stray one belongs somewhere, so it is neither retyped nor dropped.
      return underlinedCell(fault) && freeCells(draft).length > 0
        ? [...correctCell(fault), splitCage(fault)]
        : [splitCage(fault)];
    case 'missing-cells':
      return finishPuzzle(fault);
    case 'impossible-cage':
      return draft.sizeIsStated ? [] : stateSize(largerSizes(draft.cageLines, size));
    case 'missing-operator':
    case 'unknown-operator':
      return [...chooseOperator(fault), ...hideSigns(fault)];
    case 'operator-on-single':
      return [
        ['Remove the operator', withClue(line, { operator: 'given', target: line.target ?? 0n })],
      ];
    case 'bad-target':
    case 'no-cells':
      return line.listed.length === 0 ? [commentOut(line.span.line, line.span.start)] : [];
    default:
      return [];
  }
}

function commentOut(line: number, start: number): Mend {
  return ['Make this line a comment', { span: { line, start, end: start }, text: '# ' }];
}

/** Another cell in place of the underlined one, or none; the likeliest first. */
function correctCell(fault: Fault): Mend[] {
  const { draft, rules, diagnostic, line } = fault;
  const wrong = underlinedCell(fault);
  const corrections = correctionsOf(line, wrong, { ...rules, missing: freeCells(draft) });
  const offered = corrections.filter(({ cell }) => cell !== undefined).slice(0, MOST_CELLS_OFFERED);
  return corrections.flatMap((correction): Mend[] => {
    if (correction.cell === undefined) return wrong ? [dropCell(line, wrong)] : [];
    const text = String(correction.cell + 1);
    return offered.includes(correction)
      ? [[`Change to cell ${text}`, { span: diagnostic.span, text }]]
      : [];
  });
}

function underlinedCell({ line, diagnostic }: Fault): ListedCell | undefined {
  const { start, end } = diagnostic.span;
  return line.listed.find(({ span }) => span.start === start && span.end === end);
}

function dropCell(line: PlacedCageLine, wrong: ListedCell): Mend {
  const rest = line.listed.filter((use) => use !== wrong).map(({ cell }) => cell);
  return ['Remove this cell from the cage', withCells(line, rest)];
}

function dropFromOtherLine(fault: Fault): Mend[] {
  const use = underlinedCell(fault);
  const other = use && findLineOfCell(fault.draft, use.cell);
  if (!other || other === fault.line) return [];
  const theirs = other.listed.map(({ cell }) => cell).filter((cell) => cell !== use.cell);
  return [
    [`Remove cell ${use.cell + 1} from line ${other.span.line + 1}`, withCells(other, theirs)],
  ];
}

function stateSize(sizes: readonly number[]): Mend[] {
  return sizes.map((size) => [`State the size: ${sizeName(size)}`, above(0, printSize(size))]);
}

function finishPuzzle(fault: Fault): Mend[] {
  const { possibleSizes, sizeIsStated } = fault.draft;
  if (possibleSizes) return stateSize(possibleSizes);
  return [...extendCages(fault), ...stateSize(sizeIsStated ? [] : [fault.size]), addCages(fault)];
}

function splitCage({ draft, rules, size, line }: Fault): Mend {
  const [body, ...strays] = piecesOf(line.cells, size).map((cells) =>
    line.isOpen ? printOpenCage(cells) : printCage(cageOver(cells, rules, line)),
  );
  return [
    `Split into separate cages${line.isOpen ? '' : ' (then check their targets)'}`,
    { span: line.span, text: body },
    below(draft, line.span.line, strays),
  ];
}

function extendCages({ draft, size, diagnostic: { cells = [] } }: Fault): Mend[] {
  if (cells.length > 2 || piecesOf(cells, size).length > 1) return [];
  const beside = cells.flatMap((cell) => neighboursOf(cell, size));
  return draft.cageLines
    .filter(({ isOpen, cage, operator }) => isOpen || (cage && operator))
    .filter((line) => line.cells.some((cell) => beside.includes(cell)))
    .map((line) => [
      `Add ${listOf(cells.map((cell) => cell + 1))} to the cage on line ${line.span.line + 1}`,
      withCells(line, ascending([...line.cells, ...cells])),
    ]);
}

function addCages({ draft, rules, size, diagnostic: { cells = [] } }: Fault): Mend {
  const leavesOpen = draft.cageLines.some(({ isOpen }) => isOpen);
  const lineFor = (piece: readonly Cell[]): string =>
    leavesOpen ? printOpenCage(piece) : printCage(cageOver(piece, rules));
  const added = piecesOf(cells, size)
    .sort((a, b) => a[0] - b[0])
    .map((piece) => insertion(draft, piece[0], lineFor(piece)));
  if (leavesOpen) return ['Add the missing cells, with open clues', ...added];
  const title =
    added.length === 1 ? 'a new cage (then set its target)' : 'new cages (then set their targets)';
  return [`Add the missing cells as ${title}`, ...added];
}

function chooseOperator({ rules, line }: Fault): Mend[] {
  const { target, cells } = line;
  if (target === undefined || cells.length < 2) return [];
  return OPERATORS.filter((operator) => !isImpossible({ operator, target, cells }, rules)).map(
    (operator) => [`Use ${signOf(operator)}`, withClue(line, { operator, target })],
  );
}

/** Publishers print a hidden sign as no sign at all, so a copied puzzle may lack many. */
function hideSigns({ draft, line, diagnostic }: Fault): Mend[] {
  if (diagnostic.code !== 'missing-operator') return [];
  const hide = (each: PlacedCageLine): Replacement =>
    withClue(each, { operator: 'hidden', target: each.target ?? 0n });
  const all = draft.cageLines.filter(({ faults }) =>
    faults.some(({ code }) => code === diagnostic.code),
  );
  const one: Mend = ['Hide the sign', hide(line)];
  return all.length > 1
    ? [one, [`Hide the sign in all ${all.length} cages that have none`, ...all.map(hide)]]
    : [one];
}

/** The line's own clue if these cells can reach it, else a stand-in sum that they can. */
function cageOver(cells: readonly Cell[], rules: Rules, line?: PlacedCageLine): Cage {
  const withClueOf = (target: bigint, operator: Cage['operator'] = 'add'): Cage => ({
    target,
    operator: cells.length === 1 ? 'given' : operator,
    cells,
  });
  // Digits that shift by one from row to row repeat in no line, so any shape can hold them.
  const digitAt = (cell: Cell): number =>
    1 + ((rowOf(cell, rules.size) + columnOf(cell, rules.size)) % rules.size);
  const sum = withClueOf(sumOf(valuesOf(rules, cells.map(digitAt))));
  const own = line?.target === undefined ? [] : [withClueOf(line.target, line.operator)];
  return own.find((cage) => !isImpossible(cage, rules)) ?? sum;
}
