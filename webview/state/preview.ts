import { computed } from '@preact/signals';
import { emptyBoard } from '../../src/core/game/board';
import { parse } from '../../src/core/language/parse';
import type { Scene } from '../board/scene';
import { draft, size, snapshot } from './snapshot';

/** The repair that the setter is looking at, and has not yet chosen. */
export const preview = computed(() => snapshot.value?.preview);

const previewText = computed(() => preview.value?.text);

/** The cages that the board draws. */
export const shownDraft = computed(() =>
  previewText.value === undefined ? draft.value : parse(previewText.value),
);

/** An empty board, on which the cages that the repair changes stand out. */
export function previewLayer(): Partial<Scene> {
  const cages = preview.value?.cages ?? [];
  return {
    board: emptyBoard(size.value),
    tints: { lit: cages.flat() },
    outlines: cages.map((cells) => ({ cells, emphasis: 'lit' })),
    remarks: [{ cells: cages.flat(), text: 'changed by the repair' }],
  };
}
