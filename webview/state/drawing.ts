import { computed, signal } from '@preact/signals';
import { doubtAboutCageAt, doubtsAboutCages } from '../../src/core/language/doubts';
import { freeCells } from '../../src/core/language/draft';
import { afterDrawing } from '../../src/core/language/drawing';
import { parse } from '../../src/core/language/parse';
import { writeSign } from '../../src/core/language/signs';
import { signOf, type Sign } from '../../src/core/puzzle/operators';
import { message } from './moments';
import { cursorCage, select, selection } from './selection';
import { draft, submit } from './snapshot';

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

/** With one cell selected, a clue that has an operator is meant for that cell's whole cage. */
export const drawnCells = computed(() => {
  const relabels = selection.value.length === 1 && operator.value !== undefined;
  return (relabels ? cursorCage.value?.cells : undefined) ?? selection.value;
});

const drawn = computed(() => afterDrawing(draft.value, drawnCells.value, typedClue.value));

/** Why the clue, as typed so far, makes no cage. */
const clueProblem = computed(() => {
  if (typedClue.value === '') return 'Type the clue first, as in 12x.';
  return typeof drawn.value === 'string' ? undefined : drawn.value.problem;
});

/** What Enter would do with the clue as typed so far. */
export const clueAdvice = computed(() => {
  if (typeof drawn.value !== 'string') return drawn.value.problem;
  return (
    doubtAboutCageAt(parse(drawn.value), drawnCells.value[0])?.message ?? 'Enter makes the cage.'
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
  const [cells, clue] = [drawnCells.value, typedClue.value];
  message.value = clueProblem.value;
  if (clueProblem.value) return;
  submit({ type: 'draw', cells, clue });
  dropClue();
  select(freeCells(draft.value).at(0) ?? Math.min(...cells));
}

export function removeCage(): void {
  dropClue();
  submit({ type: 'draw', cells: selection.value, clue: '' });
}
