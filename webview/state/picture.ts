import { computed, effect, signal } from '@preact/signals';
import { doubtsIn } from '../../src/core/language/pictureDoubts';
import { piecesOf } from '../../src/core/puzzle/grid';
import type { Scene } from '../board/scene';
import { cursor, select } from './selection';
import { draft, isEditing, size } from './snapshot';

/** The straightened picture that the puzzle was read from, as a URL. */
export const picture = signal<string | undefined>(undefined);
/** The picture is for checking the cages, and gives way to the game. */
export const isComparing = computed(
  () => picture.value !== undefined && isEditing.value && size.value > 0,
);

/** Those about the whole puzzle come last, since correcting the others may answer them. */
export const pictureDoubts = computed(() =>
  doubtsIn(draft.value).sort((a, b) => Number(a.cells.length === 0) - Number(b.cells.length === 0)),
);
/** The one at the cursor, or else the first. */
export const currentDoubt = computed(
  () =>
    pictureDoubts.value.find(({ cells }) => cells.includes(cursor.value)) ??
    pictureDoubts.value.at(0),
);

export function pictureDoubtLayer(): Partial<Scene> {
  const doubts = pictureDoubts.value;
  return {
    tints: { doubtful: doubts.flatMap(({ cells }) => cells) },
    outlines: doubts.flatMap(({ cells }) =>
      piecesOf(cells, size.value).map((piece) => ({ cells: piece, emphasis: 'doubtful' as const })),
    ),
    remarks: doubts.map(({ cells, message }) => ({ cells, text: `to check: ${message}` })),
  };
}

/** The cursor goes to the first doubt, and to the next as each is settled. */
export function followDoubts(): void {
  const left = computed(() => (isEditing.value ? pictureDoubts.value.length : 0));
  effect(() => {
    const cell = left.value > 0 ? currentDoubt.peek()?.cells.at(0) : undefined;
    if (cell !== undefined) select(cell);
  });
}
