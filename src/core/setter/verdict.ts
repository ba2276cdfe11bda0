import type { Grade } from '../deduce/step';
import type { Level } from '../puzzle/level';
import type { Cell } from '../puzzle/puzzle';

/** Whether a puzzle works. It never holds a solution, so it can be shown to a player. */
export type Verdict =
  | { readonly solutions: 'unique'; readonly grade: Grade }
  | { readonly solutions: 'none'; readonly conflict?: Conflict }
  | { readonly solutions: 'multiple'; readonly grade: Grade; readonly ambiguity?: Ambiguity }
  | { readonly solutions: 'unknown' };

/** Cages that cannot all hold. */
export interface Conflict {
  /** Indexes into the puzzle's cages. */
  readonly cages: readonly number[];
  /** Without any one of them the rest can hold. False when the budget ended before that was proved. */
  readonly complete: boolean;
}

/** The cells whose digit is not the same in all solutions. */
export interface Ambiguity {
  readonly cells: readonly Cell[];
  /** False when the budget ended first, so that there may be more. */
  readonly complete: boolean;
}

export function describeVerdict(verdict: Verdict): string {
  switch (verdict.solutions) {
    case 'unique':
      return `one solution · ${verdict.grade.level}`;
    case 'none':
      return 'no solution';
    case 'multiple':
      return 'several solutions';
    case 'unknown':
      return 'undecided';
  }
}

/** For suggested clues that are not of the level asked for. */
export function describeMiss(asked: Level, reached: Level): string {
  return `No ${asked} puzzle turned up for these shapes. This one is ${reached}.`;
}

export function levelIn(verdict: Verdict | undefined): Level | undefined {
  return verdict && 'grade' in verdict ? verdict.grade.level : undefined;
}

/** Whether a larger budget might tell more. */
export function isCutShort(verdict: Verdict): boolean {
  if (verdict.solutions === 'none') return verdict.conflict?.complete === false;
  if (verdict.solutions === 'multiple') return verdict.ambiguity?.complete === false;
  return verdict.solutions === 'unknown';
}
