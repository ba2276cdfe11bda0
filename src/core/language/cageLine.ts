import { diagnose, excerpt, type Diagnostic, type Span } from './diagnostic';
import type { CageLine, ListedCell } from './draft';
import { ANY_SIGN, OPEN_CLUE, readSign } from './signs';

/** Something that is not a whole number, before a sign: `1.5÷`, `-2÷`, `nine+`, or nothing. */
const CLUE_WITH_BAD_TARGET = new RegExp(
  String.raw`^(\d+[.,/]\d\S*?|[^\d\s]\S*?|)\s*(${ANY_SIGN})(?=\s|$)`,
);
/**
 * A whole number and its sign. The sign is a run of symbols before a space, a digit or the end; or
 * one symbol that touches the number; or absent.
 */
const CLUE = /^(\d+)(?:\s*([^\d\s,;.]+)(?=[\s\d]|$)|\s*([^\d\s,;.])(?<!\s.)|(?=\s|$))/;
/** A line that starts with cells, because its clue was left out. */
const CELL_LIST = /^\d+[,;]/;
/** `?1,2` is read, as `7+1,2` is. */
const OPEN_BEFORE_CELLS = /^\?\d+([,;]|$)/;

interface ClueText {
  readonly target: string;
  readonly sign: string;
  readonly length: number;
}

/** Reads `text`, which stands at `span`. A fault in the clue does not hide the cells. */
export function readCageLine(text: string, span: Span): CageLine {
  const within = (start: number, end: number): Span => ({
    line: span.line,
    start: span.start + start,
    end: span.start + end,
  });
  const clue = splitClue(text);
  const targetSpan = within(0, clue.target.length);
  const clueSpan = within(0, clue.length);
  const signSpan = within(clue.length - clue.sign.length, clue.length);
  const target = /^\d+$/.test(clue.target) ? BigInt(clue.target) : undefined;
  const isOpen = clue.target === '' && clue.sign === OPEN_CLUE;
  const operator = isOpen ? undefined : readSign(clue.sign);
  const { listed, faults: cellFaults } = readCells(text, clue.length, within);

  function clueFault(): Diagnostic | undefined {
    if (text.includes('\uFFFD')) return undefined;
    if (isOpen && listed.length > 0) {
      const message = 'This clue is open. Type one, or have it filled by Suggest Clues.';
      return diagnose('bad-target', clueSpan, message, { isOpenClue: true });
    }
    if (target === undefined) {
      const at = clue.target ? targetSpan : within(0, Math.max(clue.length, 1));
      return diagnose('bad-target', at, describeBadTarget(clue.target));
    }
    if (clue.sign && !operator) {
      const message = `"${excerpt(clue.sign)}" is not an operator. Use +, -, x or ÷.`;
      return diagnose('unknown-operator', signSpan, message);
    }
    if (listed.length + cellFaults.length === 0) {
      const message = 'This cage has no cells. List them after a space, as in 7+ 1,2.';
      return diagnose('no-cells', clueSpan, message);
    }
    if (!operator && new Set(listed.map(({ cell }) => cell)).size > 1) {
      const message = `A cage of several cells needs +, -, x or ÷ after ${excerpt(clue.target)}.`;
      return diagnose('missing-operator', targetSpan, message);
    }
    if (operator && listed.length === 1 && cellFaults.length === 0) {
      const message = `A one-cell cage needs no operator, so this is read as ${excerpt(clue.target)}.`;
      return diagnose('operator-on-single', signSpan, message);
    }
    return undefined;
  }

  const fault = clueFault();
  // A line of prose gets one error, however many words it has.
  const isProse = target === undefined && !fault?.isOpenClue && cellFaults.length > 0;
  const faults = [...(fault ? [fault] : []), ...(isProse ? [] : cellFaults)];
  return {
    span,
    targetSpan,
    clueSpan,
    target,
    operator,
    isOpen,
    listed: isProse ? [] : listed,
    faults,
  };
}

/** Finds the target and the sign at the start of a line, even where they are mistyped. */
function splitClue(text: string): ClueText {
  if (OPEN_BEFORE_CELLS.test(text)) return { target: '', sign: OPEN_CLUE, length: 1 };
  const match = CLUE_WITH_BAD_TARGET.exec(text) ?? CLUE.exec(text);
  if (!match) {
    const target = CELL_LIST.test(text) ? '' : text.split(/\s/, 1)[0];
    return { target, sign: '', length: target.length };
  }
  const [whole, target] = match;
  const sign = match[2] ?? match[3] ?? '';
  // In `3 a` the letter stands where the cell should.
  const isCell = whole === text && /\s/.test(whole) && !readSign(sign);
  return isCell
    ? { target, sign: '', length: target.length }
    : { target, sign, length: whole.length };
}

function describeBadTarget(target: string): string {
  if (target === '') return 'The target is missing. A cage starts with it, as in 7+ 1,2.';
  const quoted = `"${excerpt(target)}"`;
  if (readSign(target[0]) === 'subtract' && /^.\d/.test(target)) {
    return `The target ${quoted} is negative. A target is a whole number, zero or more.`;
  }
  if (/^\d/.test(target)) return `The target ${quoted} must be a whole number, in digits alone.`;
  return `${quoted} is not a target. Start a cage with a whole number, or a comment with #.`;
}

/** Reads the cell numbers from `from` on. Neighbouring words that are not numbers make one fault. */
function readCells(
  text: string,
  from: number,
  within: (start: number, end: number) => Span,
): { listed: ListedCell[]; faults: Diagnostic[] } {
  const listed: ListedCell[] = [];
  const badRuns: { start: number; end: number }[] = [];
  let inBadRun = false;
  for (const { 0: word, index } of text.slice(from).matchAll(/[^\s,;]+/g)) {
    const [start, end] = [from + index, from + index + word.length];
    const isNumber = /^\d+$/.test(word);
    if (isNumber) listed.push({ cell: Number(word) - 1, span: within(start, end) });
    else if (inBadRun) badRuns[badRuns.length - 1].end = end;
    else if (!word.includes('\uFFFD')) badRuns.push({ start, end });
    inBadRun = !isNumber && badRuns.at(-1)?.end === end;
  }
  const faults = badRuns.map(({ start, end }) => {
    const message = `"${excerpt(text.slice(start, end))}" is not a cell. Cells are whole numbers, counted from 1, row by row.`;
    return diagnose('bad-cell', within(start, end), message);
  });
  return { listed, faults };
}
