// The conclusions of a step.
import type { ShapedCage } from '../deduce/cages/shapedCage';
import { grouped, type CellOutcome } from '../deduce/reasons/options';
import type { Inference } from '../deduce/reasons/reason';
import { allDigits, countDigits } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';
import { clauses, type Narrator } from './narrator';
import type { Script } from './script';

export type Conclusion = Pick<Inference, 'outcomes' | 'place'>;

/** "So row 2, column 3 is 5, and columns 1 and 2 of row 4 cannot be 6" */
export function tellOutcomes(script: Script, { outcomes, place }: Conclusion, lead = 'so'): void {
  const isPlaced = ({ cell }: CellOutcome): boolean => cell === place?.cell;
  // The digit comes last, since it is what the step was for.
  const others = grouped(
    outcomes.filter((outcome) => !isPlaced(outcome)),
    keyOf,
  ).flat();
  script.list([...others, ...outcomes.filter(isPlaced)], (say, some, { isFirst }) => {
    const rest = some.filter((outcome) => !isPlaced(outcome));
    say.strike(rest);
    const entry = place && some.some(isPlaced) && `${say.cell(place.cell)} is ${say.enter(place)}`;
    return `${isFirst ? lead : 'also,'} ${clauses([...wordEach(say, rest), ...(entry ? [entry] : [])])}`;
  });
}

/** The same for a cage, whose cells often all keep to the same few digits. */
export function tellCageOutcomes(script: Script, cage: ShapedCage, conclusion: Conclusion): void {
  const { board } = script;
  const { outcomes, place } = conclusion;
  const open = board.emptyAmong(cage.cells);
  const leftIn = (cell: Cell): number =>
    outcomes.find((outcome) => outcome.cell === cell)?.left ?? board.candidates[cell];
  const used = open.reduce((set, cell) => set | leftIn(cell), 0);
  const unused = board.candidatesIn(open) & ~used;
  const exceptions = outcomes.filter(({ removed }) => removed & used);
  const isInLine = cage.runs.some((run) => open.every((cell) => run.cells.includes(cell)));
  const isSettled = open.length > 1 && isInLine && countDigits(used) === open.length;
  const isByLeft = isSettled || countDigits(used) <= countDigits(unused) + 1;
  const isAlike = isSettled ? exceptions.length === 0 : outcomes.length > exceptions.length + 1;
  if (place || !isAlike) return tellOutcomes(script, conclusion);

  script.add((say) => {
    say.point(open);
    say.strike(outcomes.map((outcome) => ({ ...outcome, removed: outcome.removed & unused })));
    const cells = open.length < cage.cells.length ? 'its empty cells' : 'its cells';
    say.theCage(cage);
    if (isSettled) return `so ${cells} hold ${say.allOf(used)}, in some order`;
    if (isByLeft) return `so ${cells} can only be ${say.anyOf(used)}`;
    return `so ${open.length > 2 ? 'none' : 'neither'} of ${cells} can be ${say.anyOf(unused)}`;
  });
  const rest = exceptions.map((outcome) => ({ ...outcome, removed: outcome.removed & used }));
  tellOutcomes(script, { outcomes: rest }, isByLeft ? 'more exactly,' : 'also,');
}

/** Tells outcomes by what goes, however little is left. */
export function tellRemovals(
  script: Script,
  outcomes: readonly CellOutcome[],
  lead: (say: Narrator) => string,
): void {
  script.list(outcomes, (say, some) => {
    say.strike(some);
    const alike = grouped(some, ({ removed }) => removed).map(
      (group) =>
        `${say.cells(group.map(({ cell }) => cell))} cannot be ${say.anyOf(group[0].removed)}`,
    );
    return `${lead(say)} ${clauses(alike)}`;
  });
}

/** Makes all the eliminations in one sentence, and then enters the digit that they leave. */
export function tellSweep(
  script: Script,
  conclusion: Conclusion,
  word: (say: Narrator) => string,
): void {
  script.add((say) => {
    say.strike(conclusion.outcomes);
    return word(say);
  });
  tellWhatIsLeft(script, conclusion);
}

/** Enters the digit, if any, that the eliminations just told have left. */
export function tellWhatIsLeft(script: Script, { place }: Conclusion): void {
  if (!place) return;
  // A proved digit is drawn in place of the candidates, and would hide the one that goes.
  script.endBeat();
  script.add((say) => `that leaves only ${say.enter(place)} for ${say.cell(place.cell)}`);
}

/** "Row 2, column 3 can only be 2 or 4, and row 2, column 4 cannot be 9" */
export function tellCandidates(script: Script, cells: readonly Cell[]): void {
  const { candidates, layout } = script.board;
  const known = cells
    .map((cell) => ({
      cell,
      left: candidates[cell],
      removed: allDigits(layout.size) & ~candidates[cell],
    }))
    .filter(({ removed }) => removed !== 0);
  script.list(grouped(known, keyOf).flat(), (say, some) => clauses(wordEach(say, some)));
}

/** "Can only be 5 or 6" is easier to take in than a longer list of what it cannot be. */
function keyOf({ left, removed }: CellOutcome): number {
  return countDigits(left) <= Math.max(2, countDigits(removed)) ? left : -removed;
}

function wordEach(say: Narrator, outcomes: readonly CellOutcome[]): string[] {
  return grouped(outcomes, keyOf).map((alike) => {
    const [key, cells] = [keyOf(alike[0]), say.cells(alike.map(({ cell }) => cell))];
    if (key === 0) return `no digit is left for ${cells}`;
    return key > 0
      ? `${cells} can only be ${say.anyOf(key)}`
      : `${cells} cannot be ${say.anyOf(-key)}`;
  });
}
