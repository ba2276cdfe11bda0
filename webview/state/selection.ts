import { computed, signal } from '@preact/signals';
import { findLineOfCell } from '../../src/core/language/draft';
import { columnOf, rowOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { draft, size } from './snapshot';

/** In the order they were chosen; the last is the cursor. */
const chosen = signal<readonly Cell[]>([0]);

export const selection = computed(() => {
  const inGrid = chosen.value.filter((cell) => cell < size.value ** 2);
  return inGrid.length > 0 ? inGrid : [0];
});
export const cursor = computed(() => selection.value[selection.value.length - 1]);
/** The text's line for the cage at the cursor. */
export const cursorCage = computed(() => findLineOfCell(draft.value, cursor.value));

export function select(cell: Cell, extend = false): void {
  selectAll([...(extend ? selection.value : []), cell]);
}

export function selectAll(cells: readonly Cell[]): void {
  chosen.value = cells.filter((cell, index) => cells.lastIndexOf(cell) === index);
}

export function moveCursor(across: number, down: number, extend: boolean): void {
  const within = (index: number): number => Math.max(0, Math.min(size.value - 1, index));
  const row = within(rowOf(cursor.value, size.value) + down);
  select(row * size.value + within(columnOf(cursor.value, size.value) + across), extend);
}
