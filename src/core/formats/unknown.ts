import type { Content } from '../language/content';
import { diagnose, isMistyped, START, type Diagnostic } from '../language/diagnostic';
import type { Draft } from '../language/draft';

/** With fewer errors than this, they are more use than one about the format. */
const FEWEST_ERRORS = 3;
/** Brackets, cells such as `a1`, and numbers such as `00.01` that touch their clue. */
const NEVER_OURS = /[[\](){}<>"]|\b[a-w]\d|^\S+\d\.\d+$|\b0\d/i;
const DATA = /^[[{<]|:\/\/|\S{60}/;

export function unknownFormat(cause = 'This is in no format that MathDoku knows.'): Diagnostic {
  return diagnose(
    'unknown-format',
    START,
    `${cause} The known formats are MathDoku's own (a cage a line, as in 7+ 1,2), Keen IDs and saves, kenkenpuzzle.com, Gauguin and janko.at files, #kenken tables, letter grids, a size and cages with cells like A1, and PNG and JPEG pictures.`,
  );
}

/** The one diagnostic for a text that is no attempt at our format, however faulty or unfinished. */
export function diagnoseUnknown(
  { cageLines, diagnostics, sizeIsStated }: Draft,
  contents: readonly Content[],
): Diagnostic | undefined {
  if (sizeIsStated) return undefined;
  if (diagnostics.some(({ code }) => code === 'empty-puzzle') && cageLines.length === 0) {
    const isData = contents.length > FEWEST_ERRORS || contents.some(({ text }) => DATA.test(text));
    return isData ? unknownFormat() : undefined;
  }
  const cells = cageLines.flatMap(({ listed }) => listed.map(({ cell }) => cell + 1));
  if (isGridFromZero(cells))
    return unknownFormat('This counts its cells from 0, and MathDoku counts them from 1.');
  const isRefused = cageLines.length === 0 && contents.length > FEWEST_ERRORS;
  const mistakes = diagnostics.filter(isMistyped);
  if (!isRefused && mistakes.length < FEWEST_ERRORS) return undefined;
  const body = contents.filter(({ span }) => span.line >= (cageLines.at(0)?.span.line ?? 0));
  // A table of cage numbers repeats them within a row, as a list of cells hardly ever does.
  const tableRows = cageLines.filter(
    ({ listed }) => new Set(listed.map(({ cell }) => cell)).size < listed.length,
  );
  const isTable =
    tableRows.length >= Math.max(2, body.length / 6) &&
    !body.some(({ text }) => text.includes(','));
  return isTable || countOwnLines(body) * 3 <= body.length ? unknownFormat() : undefined;
}

function isGridFromZero(cells: readonly number[]): boolean {
  const inOrder = cells.toSorted((a, b) => a - b);
  return (
    cells.length >= 9 &&
    Number.isInteger(Math.sqrt(cells.length)) &&
    inOrder.every((cell, index) => cell === index)
  );
}

/** A line may be ours if the numbers after its first could be cells that no earlier line has. */
function countOwnLines(contents: readonly Content[]): number {
  const seen = new Set<string>();
  return contents.filter(({ text }) => {
    const [target, ...cells] = text.match(/\d+/g) ?? [];
    const repeats = cells.filter((cell) => seen.has(cell) || !seen.add(cell)).length;
    const mayBeOurs = cells.length > 0 || (target !== undefined && /^\d/.test(text));
    return text === '?' || (mayBeOurs && repeats * 3 <= cells.length && !NEVER_OURS.test(text));
  }).length;
}
