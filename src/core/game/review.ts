import { explainNext, explainRuledOut } from '../deduce/explain';
import { nearestSolution } from '../deduce/hints/nearestSolution';
import type { Beat, CellDigit, Step } from '../deduce/step';
import { placeOf, shareLine } from '../puzzle/grid';
import { LEVELS } from '../puzzle/level';
import { describeMistake, findMistakes } from '../puzzle/mistakes';
import type { Cell, Puzzle } from '../puzzle/puzzle';
import { valueOf, type Digits } from '../puzzle/rules';
import { counted } from '../puzzle/words';
import { findSolution } from '../solver/solve';
import { formatTime } from './time';
import type { Entered, Timeline } from './timeline';

/** A shorter wait is no stall. */
const SHORTEST_STALL_MS = 5000;
const WAITS_NAMED = 3;

/** One page of a review. */
export interface ReviewPage {
  readonly title: string;
  /** The board at that moment. */
  readonly digits: Digits;
  readonly beat: Beat;
  /** What the page suggests practising. */
  readonly technique?: { readonly id: string; readonly name: string };
}

export interface Review {
  readonly findings: readonly ReviewPage[];
  /** A page for each digit that was entered. */
  readonly replay: readonly ReviewPage[];
}

/** The time before a right digit, or before the end of the timeline. */
interface Wait {
  readonly ms: number;
  readonly from: number;
  readonly digits: Digits;
  readonly cell?: Cell;
}

/** Absent if the puzzle has no solution to compare the game with. */
export function reviewGame(puzzle: Puzzle, timeline: Timeline): Review | undefined {
  const { entries, digits } = timeline;
  const order = [...new Set(entries.map(({ cell }) => cell))].filter((cell) => digits[cell] > 0);
  const nearest = nearestSolution(puzzle, { digits, order });
  if ('failure' in nearest) return undefined;
  const { solution } = nearest;
  // Where there are several solutions, a digit is wrong only if none has it with those before it.
  const isWrong = ({ cell, digit, before }: Entered): boolean =>
    digit !== solution[cell] &&
    findSolution(puzzle, { entries: rightOf(before, solution).with(cell, digit) }).outcome ===
      'none';
  const waits = waitsOf(timeline, solution);
  const findings = [
    ...timePages(puzzle, timeline, waits),
    ...wrongDigitPages(puzzle, timeline, entries.find(isWrong), solution),
    ...stallPages(puzzle, waits, solution),
  ];
  const replay = entries.map((entry) => ({
    title: 'Replay',
    digits: entry.before.with(entry.cell, entry.digit),
    beat: saying(`At ${formatTime(entry.elapsedMs)}: ${nameOf(puzzle, entry)}.`, [entry.cell]),
  }));
  return { findings, replay };
}

function waitsOf({ entries, digits, startMs, elapsedMs }: Timeline, solution: Digits): Wait[] {
  const waits: Wait[] = [];
  let from = startMs;
  for (const { cell, digit, before, elapsedMs: at } of entries) {
    if (digit !== solution[cell]) continue;
    waits.push({ ms: Math.max(0, at - from), from, digits: before, cell });
    from = at;
  }
  const isDone = digits.every((digit, cell) => digit === solution[cell]);
  return isDone ? waits : [...waits, { ms: elapsedMs - from, from, digits }];
}

function timePages(
  puzzle: Puzzle,
  { entries, digits, elapsedMs }: Timeline,
  waits: readonly Wait[],
): ReviewPage[] {
  const longest = waits
    .filter(({ ms, cell }) => cell !== undefined && ms >= SHORTEST_STALL_MS)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, WAITS_NAMED);
  const cells = longest.flatMap(({ cell }) => cell ?? []);
  const total = `You entered ${counted(entries.length, 'digit')} in ${formatTime(elapsedMs)}.`;
  const named = longest.map(
    ({ ms }, index) => `${formatTime(ms)} before ${placeOf(cells[index], puzzle.size)}`,
  );
  const text = named.length > 0 ? `You waited ${named.join('; ')}.` : 'None of them took you long.';
  return [{ title: 'Where the time went', digits, beat: saying(`${total} ${text}`, cells) }];
}

function wrongDigitPages(
  puzzle: Puzzle,
  timeline: Timeline,
  wrong: Entered | undefined,
  solution: Digits,
): ReviewPage[] {
  if (!wrong)
    return [
      {
        title: 'No wrong digit',
        digits: timeline.digits,
        beat: saying('Every digit that you entered was right.'),
      },
    ];
  const title = 'The first wrong digit';
  const known = rightOf(wrong.before, solution).with(wrong.cell, 0);
  const digits = known.with(wrong.cell, wrong.digit);
  const entered = `At ${formatTime(wrong.elapsedMs)} you entered ${nameOf(puzzle, wrong)}.`;
  const page = (text: string): ReviewPage => ({
    title,
    digits,
    beat: saying(`${entered} ${text}`, [wrong.cell]),
  });
  const [mistake] = findMistakes(puzzle, digits);
  if (mistake) return [page(`${describeMistake(mistake, puzzle)}.`)];
  const proof = ruleOut(puzzle, known, wrong);
  if (!proof) return [page(`That cell is ${valueOf(puzzle, solution[wrong.cell])}.`)];
  const later = proof.digits.filter((digit, cell) => digit !== known[cell]).length;
  const lead =
    later === 0
      ? 'Here is why it cannot be.'
      : `It was early to fill that cell. With ${counted(later, 'more digit')} in place, here is why it cannot be.`;
  const pages = [page(lead), ...pagesOf(title, proof.digits, proof.steps)];
  const { place, remove } = proof.steps[proof.steps.length - 1];
  const isConcluded =
    place.some(({ cell }) => cell === wrong.cell) ||
    remove.some(({ cell, digit }) => cell === wrong.cell && digit === wrong.digit);
  if (isConcluded) return pages;
  // The proof ends by putting the same digit in line with the wrong one.
  const text = `So ${nameOf(puzzle, wrong)} would repeat it.`;
  const beat = { ...saying(text, [place[0].cell, wrong.cell]), place };
  return [...pages, { title, digits: proof.digits, beat }];
}

/** Explains on from the right digits until a step rules the wrong one out. */
function ruleOut(
  puzzle: Puzzle,
  known: Digits,
  { cell, digit }: CellDigit,
): { digits: Digits; steps: readonly Step[] } | undefined {
  for (let digits = known; ;) {
    const direct = explainRuledOut(puzzle, digits, { cell, digit });
    if (direct) return { digits, steps: [direct] };
    const steps = stepsFrom(puzzle, digits);
    const deciding = steps.findIndex(
      ({ place, remove }) =>
        place.some(
          (put) =>
            put.cell === cell || (put.digit === digit && shareLine(put.cell, cell, puzzle.size)),
        ) || remove.some((out) => out.cell === cell && out.digit === digit),
    );
    if (deciding >= 0) return { digits, steps: steps.slice(0, deciding + 1) };
    const placed = steps.at(-1)?.place.at(0);
    if (!placed) return undefined;
    digits = digits.with(placed.cell, placed.digit);
  }
}

function stallPages(puzzle: Puzzle, waits: readonly Wait[], solution: Digits): ReviewPage[] {
  const stall = waits.toSorted((a, b) => b.ms - a.ms).at(0);
  if (!stall || stall.ms < SHORTEST_STALL_MS) return [];
  const title = 'The longest stall';
  const digits = rightOf(stall.digits, solution);
  const steps = stepsFrom(puzzle, digits);
  const hardest = steps.toSorted((a, b) => LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level)).at(0);
  const waited = `From ${formatTime(stall.from)} you looked for ${formatTime(stall.ms)}.`;
  if (!hardest)
    return [{ title, digits, beat: saying(`${waited} No short step was there to find.`) }];
  const technique = { id: hardest.technique, name: hardest.name };
  const text = `${waited} The technique that was there to find: ${hardest.name}.`;
  return [
    { title, digits, beat: { text, focus: hardest.focus } },
    ...pagesOf(title, digits, steps),
  ].map((page) => ({ ...page, technique }));
}

function stepsFrom(puzzle: Puzzle, digits: Digits): readonly Step[] {
  const explanation = explainNext(
    puzzle,
    digits,
    digits.map(() => 0),
  );
  return explanation.kind === 'steps' ? explanation.steps : [];
}

function pagesOf(title: string, digits: Digits, steps: readonly Step[]): ReviewPage[] {
  return steps.flatMap((step) => step.beats.map((beat) => ({ title, digits, beat })));
}

function rightOf(digits: Digits, solution: Digits): Digits {
  return digits.map((digit, cell) => (digit === solution[cell] ? digit : 0));
}

function nameOf(puzzle: Puzzle, { cell, digit }: CellDigit): string {
  return `${valueOf(puzzle, digit)} in ${placeOf(cell, puzzle.size)}`;
}

function saying(text: string, cells: readonly Cell[] = []): Beat {
  return { text, focus: { cells, cages: [], lines: [] } };
}
