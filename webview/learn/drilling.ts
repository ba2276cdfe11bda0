// What the player can do in a drill.
import { judgeMove } from '../../src/core/learn/drill';
import { allDigits, hasDigit, type DigitSet } from '../../src/core/puzzle/digitSet';
import { columnOf, rowOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Digit } from '../../src/core/puzzle/rules';
import { record, screen, topic, type InDrill } from './state';

function change(by: (now: InDrill) => Partial<InDrill>): void {
  const now = screen.value;
  if (now.kind === 'drill' && !isOver(now)) screen.value = { ...now, ...by(now) };
}

export function isOver({ reply }: InDrill): boolean {
  return reply?.verdict === 'right';
}

/** The digits that are a move in the cursor's cell. */
export function digitsOnOffer(now: InDrill): DigitSet {
  const { drill, cursor } = now;
  if (isOver(now) || drill.digits[cursor] !== 0) return 0;
  return drill.marks[cursor] || allDigits(Math.sqrt(drill.digits.length));
}

/** Choosing a cell also takes back a move that was not right. */
export function select(cursor: Cell): void {
  change(() => ({ cursor, reply: undefined }));
}

export function moveCursor({ drill, cursor }: InDrill, across: number, down: number): void {
  const size = Math.sqrt(drill.digits.length);
  const within = (index: number): number => Math.max(0, Math.min(size - 1, index));
  select(within(rowOf(cursor, size) + down) * size + within(columnOf(cursor, size) + across));
}

export function makeMove(digit: Digit): void {
  change((now) => {
    const kind = topic.value?.task?.move;
    if (!kind || !hasDigit(digitsOnOffer(now), digit)) return {};
    const move = { kind, cell: now.cursor, digit };
    const { verdict, why } = judgeMove(now.drill, move);
    if (verdict === 'right') record(now.topic, now.hasErred ? 'helped' : 'right');
    return {
      reply: { verdict, why, move },
      index: 0,
      hasErred: now.hasErred || verdict === 'false',
    };
  });
}

/** First where to look, and then the answer. */
export function help(): void {
  change((now) => {
    if (!now.isHinted) return { isHinted: true, reply: undefined };
    record(now.topic, 'helped');
    return { reply: { verdict: 'right', why: now.drill.uses[0].step.beats }, index: 0 };
  });
}
