import { computed, signal } from '@preact/signals';
import { doubtAboutCageAt, doubtsAboutCages } from '../../src/core/language/doubts';
import { freeCells } from '../../src/core/language/draft';
import { afterDrawing, cagesOf, type Stroke } from '../../src/core/language/drawing';
import { parse } from '../../src/core/language/parse';
import { OPEN_CLUE, writeSign } from '../../src/core/language/signs';
import { signOf, type Sign } from '../../src/core/puzzle/operators';
import type { Symmetry } from '../../src/core/puzzle/symmetry';
import { message } from './moments';
import { cursorCage, select, selection } from './selection';
import { draft, size, submit } from './snapshot';

/** More digits than the product of any whole grid has. */
const LONGEST_TARGET = 290;

const target = signal('');
const operator = signal<Sign | undefined>(undefined);

/** The clue being typed in Edit mode. */
export const typedClue = computed(
  () =>
    target.value +
    (operator.value === 'hidden' ? writeSign('hidden') : signOf(operator.value ?? 'given')),
);

/** Kept by every cage that is drawn or removed. */
export const symmetry = signal<Symmetry | undefined>(undefined);

/** With one cell selected, a clue that has an operator is meant for that cell's whole cage. */
const stroke = computed((): Stroke => {
  const clue = typedClue.value || OPEN_CLUE;
  const relabels = selection.value.length === 1 && operator.value !== undefined;
  const cage = relabels ? cursorCage.value?.cells : undefined;
  return cage ? { cells: cage, clue } : { cells: selection.value, clue, symmetry: symmetry.value };
});

/** With no clue typed, Enter makes an open cage. One cell of a cage is only the cursor at rest. */
export const canDraw = computed(
  () => typedClue.value !== '' || selection.value.length > 1 || !cursorCage.value,
);

/** The cage that Enter would make, and then its images. */
export const drawnCages = computed(() =>
  canDraw.value ? cagesOf(stroke.value, size.value) : [selection.value],
);

const drawn = computed(() => afterDrawing(draft.value, stroke.value));

/** Why the clue, as typed so far, makes no cage. */
const clueProblem = computed(() => {
  if (!canDraw.value) return 'Type a clue, as in 12x, or select the cells of a new cage.';
  return typeof drawn.value === 'string' ? undefined : drawn.value.problem;
});

/** What Enter would do with the clue as typed so far. */
export const clueAdvice = computed(() => {
  if (typeof drawn.value !== 'string') return drawn.value.problem;
  if (typedClue.value === OPEN_CLUE) return 'Enter leaves the clue open, to be suggested.';
  return (
    doubtAboutCageAt(parse(drawn.value), stroke.value.cells[0])?.message ?? 'Enter makes the cage.'
  );
});

export const doubtfulCages = computed(() => doubtsAboutCages(draft.value));

export function typeDigit(digit: number): void {
  message.value = undefined;
  target.value = `${target.value}${digit}`.slice(0, LONGEST_TARGET);
}

export function typeOperator(typed: Sign): void {
  message.value = undefined;
  operator.value = typed;
}

export function deleteTyped(): void {
  if (operator.value) operator.value = undefined;
  else target.value = target.value.slice(0, -1);
}

export function dropClue(): void {
  target.value = '';
  operator.value = undefined;
}

export function drawCage(): void {
  const { cells } = stroke.value;
  message.value = clueProblem.value;
  if (clueProblem.value) return;
  submit({ type: 'draw', ...stroke.value });
  dropClue();
  select(freeCells(draft.value).at(0) ?? Math.min(...cells));
}

export function removeCage(): void {
  dropClue();
  submit({ type: 'draw', cells: selection.value, clue: '', symmetry: symmetry.value });
}
