import { makePuzzle } from '../puzzle/puzzle';
import { classicRules, MAX_SIZE, MIN_SIZE, type Rules } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { readCageLine } from './cageLine';
import { contentsOf, linesOf, type Content } from './content';
import { diagnose, isError, START, type Diagnostic, type Span } from './diagnostic';
import { digitListIn, readDigits } from './digits';
import type { CageLine, Draft } from './draft';
import { placeCages } from './placement';
import type { LineRange } from './several';
import { contradictingSize, largerSizes, likelySizes } from './size';
import { isTitle, looksLikeSize } from './title';

export const MAX_BYTES = 64 * 1024;
const MAX_DIAGNOSTICS = 100;
const SIZE_COMMENT = /^\s*#\s*size\s*[:=]?\s*(\d+)(?:\s*[x×]\s*\1)?\s*$/i;

/** Reads any text at all: it never throws, and goes on after a bad line. */
export function parse(text: string): Draft {
  return text.length > MAX_BYTES ? oversized(0) : parseLines(linesOf(text));
}

/** Reads one of the puzzles of a text. The draft has all its lines, and spans count from its top. */
export function parseLines(
  lines: readonly string[],
  { from, to }: LineRange = { from: 0, to: lines.length },
): Draft {
  const own = lines.slice(from, to);
  if (new TextEncoder().encode(own.join('\n')).length > MAX_BYTES) return oversized(from);
  const contents = contentsOf(own, from);
  const garbled = findGarbled(contents, '\0');
  if (garbled.length > 0) return refused(lines, garbled[0]);

  const digitLines = contents.filter(({ text }) => digitListIn(text) !== undefined);
  const others = contents.filter((content) => !digitLines.includes(content));
  const titles = others.slice(0, countTitles(others));
  const body = others.slice(titles.length);
  const cageLines = body.map((content) => readCageLine(content.text, content.span));
  const comment = findStatedSize(own, from);
  const digits =
    digitLines.length > 0 ? readDigitLines(digitLines, cageLines, comment?.size) : undefined;
  const stated = comment ?? (digits?.rules && { size: digits.rules.size, span: digits.span });
  const sizes = stated
    ? [stated.size]
    : digits?.gridSize
      ? [digits.gridSize]
      : likelySizes(cageLines);
  const [size] = sizes;
  const sizeFault = checkSize(size, stated?.span ?? cageLines[0]?.span ?? START);
  if (sizeFault) return refused(lines, sizeFault);
  const rules = digits?.rules ?? classicRules(size);
  const grid = {
    size,
    rules,
    digitsSpan: digits?.rules && digits.span,
    sizeIsStated: stated !== undefined,
  };
  if (cageLines.length === 0) {
    const message = 'There are no cages. Write one a line, as in 7+ 1,2.';
    const empty = refused(
      lines,
      digits?.fault ?? diagnose('empty-puzzle', stated?.span ?? START, message),
    );
    return stated ? { ...empty, ...grid } : empty;
  }

  const { placed, diagnostics: found } = placeCages(cageLines, rules, sizes);
  // While the digits are unknown, nothing can be said of what they reach.
  const faults = digits?.fault
    ? [digits.fault, ...found.filter((fault) => !isImpossibleCage(fault))]
    : found;
  const mayBeLarger =
    !stated && faults.some(isImpossibleCage) && largerSizes(cageLines, size).length > 0;
  const diagnostics = [
    ...titles.map(titleWarning),
    ...findGarbled(body, '\uFFFD'),
    ...(mayBeLarger ? faults.map(withSizeAdvice) : faults),
  ];
  const cages = placed.flatMap(({ cage }) => cage ?? []);
  return {
    lines,
    ...grid,
    possibleSizes: sizes.length > 1 ? sizes : undefined,
    cageLines: placed,
    diagnostics: mostImportant(diagnostics),
    puzzle: diagnostics.some(isError) ? undefined : makePuzzle(rules, cages),
  };
}

function oversized(line: number): Draft {
  const message = `This text is over ${MAX_BYTES / 1024} KiB, far too long for a puzzle.`;
  return refused([], diagnose('too-large', { ...START, line }, message));
}

export function isSizeComment(line: string): boolean {
  return SIZE_COMMENT.test(line);
}

export function refused(lines: readonly string[], diagnostic: Diagnostic): Draft {
  return { lines, sizeIsStated: false, cageLines: [], diagnostics: [diagnostic] };
}

/** `gridSize` is the size that the cages show, where the digits do not match it. */
function readDigitLines(
  [first, second]: readonly Content[],
  cageLines: readonly CageLine[],
  statedSize: number | undefined,
): { span: Span; rules?: Rules; fault?: Diagnostic; gridSize?: number } {
  const { span } = second ?? first;
  const faulty = (message: string): { span: Span; fault: Diagnostic } => ({
    span,
    fault: diagnose('bad-digits', span, message),
  });
  if (second) return faulty(`The digits are already listed on line ${first.span.line + 1}.`);
  if (span.line > cageLines[0]?.span.line) return faulty('The digits go above the cages.');
  const rules = readDigits(digitListIn(first.text) ?? '');
  if ('problem' in rules) return faulty(rules.problem);
  const gridSize = statedSize ?? contradictingSize(cageLines, rules.size) ?? rules.size;
  if (gridSize === rules.size) return { span, rules };
  return {
    ...faulty(
      `This lists ${rules.size} digits, but a ${sizeName(gridSize)} grid needs ${gridSize}.`,
    ),
    gridSize,
  };
}

function countTitles(contents: readonly Content[]): number {
  const listedLater = (cell: number, index: number): boolean =>
    contents.slice(index + 1).some(({ text, span }) => lists(readCageLine(text, span), cell));
  const firstCage = contents.findIndex(({ text }, index) =>
    index < 3 && looksLikeSize(text) ? !listedLater(parseInt(text) - 1, index) : !isTitle(text),
  );
  return firstCage < 0 ? contents.length : firstCage;
}

function lists(line: CageLine, cell: number): boolean {
  return line.listed.some((use) => use.cell === cell);
}

function isImpossibleCage({ code }: Diagnostic): boolean {
  return code === 'impossible-cage';
}

/** The first four cells of a larger puzzle read as a whole 2×2. */
function withSizeAdvice(fault: Diagnostic): Diagnostic {
  const message = `${fault.message} If this is the start of a larger puzzle, state its size.`;
  return isImpossibleCage(fault) ? { ...fault, message } : fault;
}

function titleWarning({ span }: Content): Diagnostic {
  return diagnose('title-line', span, 'This line is read as a title. Start it with # to say so.');
}

/** A wrong encoding is one mistake, so only its first bad character is reported. */
export function findGarbled(contents: readonly Content[], trace: string): Diagnostic[] {
  const content = contents.find(({ text }) => text.includes(trace));
  if (!content) return [];
  const start = content.span.start + content.text.indexOf(trace);
  const likely = trace === '\0' ? 'utf-16le' : 'windows-1252';
  const message = `This file was read in the wrong encoding; it is probably ${likely}. Use Reopen with Encoding in the editor, or --encoding ${likely} on the command line.`;
  return [diagnose('wrong-encoding', { line: content.span.line, start, end: start + 1 }, message)];
}

function findStatedSize(
  lines: readonly string[],
  firstLine: number,
): { size: number; span: Span } | undefined {
  const line = lines.findIndex(isSizeComment);
  if (line < 0) return undefined;
  const size = Number(SIZE_COMMENT.exec(lines[line])?.[1]);
  return { size, span: { line: firstLine + line, start: 0, end: lines[line].length } };
}

function checkSize(size: number, span: Span): Diagnostic | undefined {
  const range = `Grids are ${sizeName(MIN_SIZE)} to ${sizeName(MAX_SIZE)}.`;
  if (size > MAX_SIZE)
    return diagnose('too-large', span, `This grid is ${sizeName(size)}. ${range}`);
  if (size >= MIN_SIZE) return undefined;
  return diagnose('empty-puzzle', span, `A ${sizeName(size)} grid is no puzzle. ${range}`);
}

/** In the order of the text; when there are too many, warnings and open clues give way to errors. */
function mostImportant(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const weightOf = (fault: Diagnostic): number =>
    fault.isOpenClue ? 1 : 2 * Number(isError(fault));
  return diagnostics
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MAX_DIAGNOSTICS)
    .sort((a, b) => a.span.line - b.span.line || a.span.start - b.span.start);
}
