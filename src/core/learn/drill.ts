import type { Beat, CellDigit, Step } from '../deduce/step';
import type { Board } from '../game/board';
import { allLines, cellsOfLine, placeOf } from '../puzzle/grid';
import type { Digits } from '../puzzle/rules';
import { capitalised } from '../puzzle/words';

/** One use of a technique, with every move that it justifies. */
export interface Use {
  readonly step: Step;
  readonly places: readonly CellDigit[];
  readonly strikes: readonly CellDigit[];
}

/** A puzzle with some digits and marks. It is plain data, so that a page can keep it. */
export interface BoardPosition extends Pick<Board, 'digits' | 'marks'> {
  /** In the standard form. Its digits are 1 to its size. */
  readonly puzzle: string;
}

/** A topic, told on one position. */
export interface TopicLesson extends BoardPosition {
  readonly beats: readonly Beat[];
}

/** A position in which a technique is the next thing to find. */
export interface Drill extends BoardPosition {
  readonly solution: Digits;
  /** The uses of the technique, the shortest to explain first. */
  readonly uses: readonly Use[];
  /** Uses of other techniques, which explain the moves that were not asked for. */
  readonly others: readonly Use[];
}

export interface DrillMove extends CellDigit {
  readonly kind: 'place' | 'strike';
}

export interface Judgement {
  /** `true` is a move that agrees with the solution, but is no use of the technique. */
  readonly verdict: 'right' | 'true' | 'false';
  /** The step that proves the move, or disproves a false one, if one step does. */
  readonly step?: Step;
  readonly why: readonly Beat[];
}

export function judgeMove(drill: Drill, move: DrillMove): Judgement {
  const { cell, digit, kind } = move;
  const right = drill.uses.find((use) => justifies(use, move));
  if (right) return explained('right', right.step);
  if ((drill.solution[cell] === digit) === (kind === 'place')) {
    const other = drill.others.find((use) => justifies(use, move));
    if (other) return explained('true', other.step);
    return said('true', cell, 'It agrees with the solution, but this technique does not prove it.');
  }
  const size = Math.sqrt(drill.digits.length);
  for (const line of allLines(size)) {
    const cells = cellsOfLine(line, size);
    const twin = cells.find((other) => drill.digits[other] === digit);
    if (twin === undefined || !cells.includes(cell)) continue;
    const text = `${capitalised(line.kind)} ${line.index + 1} already has its ${digit}.`;
    return {
      verdict: 'false',
      why: [{ text, focus: { cells: [twin], cages: [], lines: [line] } }],
    };
  }
  const opposite: DrillMove = { cell, digit, kind: kind === 'place' ? 'strike' : 'place' };
  const against = [...drill.others, ...drill.uses].find((use) => justifies(use, opposite));
  if (against) return explained('false', against.step);
  const place = placeOf(cell, size);
  return kind === 'strike'
    ? said('false', cell, `Nothing rules out that ${digit}: in the solution, ${place} is ${digit}.`)
    : said('false', cell, `With ${digit} in ${place}, the puzzle cannot be finished.`);
}

export function justifies(use: Omit<Use, 'step'>, { kind, cell, digit }: DrillMove): boolean {
  const moves = kind === 'place' ? use.places : use.strikes;
  return moves.some((move) => move.cell === cell && move.digit === digit);
}

export function movesOf({ places, strikes }: Omit<Use, 'step'>): DrillMove[] {
  return [
    ...places.map((move) => ({ ...move, kind: 'place' as const })),
    ...strikes.map((move) => ({ ...move, kind: 'strike' as const })),
  ];
}

export function hintOf({ look, lookAt }: Step): Beat {
  return { text: look, focus: lookAt };
}

function explained(verdict: Judgement['verdict'], step: Step): Judgement {
  return { verdict, step, why: step.beats };
}

function said(verdict: Judgement['verdict'], cell: number, text: string): Judgement {
  return { verdict, why: [{ text, focus: { cells: [cell], cages: [], lines: [] } }] };
}
