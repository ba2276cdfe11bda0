import { computed } from '@preact/signals';
import { emptyBoard } from '../../src/core/game/board';
import type { Scene } from '../board/scene';
import { host } from '../host';
import { pending, size, snapshot } from './snapshot';

/** What the host adds to Edit mode. It is of the host's text, so a drawing on its way hides it. */
export const setter = computed(() =>
  pending.value.length === 0 ? snapshot.value?.setter : undefined,
);

/** The board shows the solution, and the card must have room to explain it. */
export const isSurveying = computed(() => setter.value?.survey !== undefined);

export function showSolution(isShown: boolean): void {
  host.send({ type: 'showSolution', isShown });
}

/** Where a suggestion failed; or the solution, with its hardest step lit. */
export function setterLayer(): Partial<Scene> {
  const { obstacle, survey } = setter.value ?? {};
  if (obstacle) {
    const { cells } = obstacle;
    return { tints: { lit: cells }, remarks: [{ cells, text: 'in the way of a suggestion' }] };
  }
  if (!survey) return {};
  const { known, changed, read } = survey.hardest;
  return {
    board: { ...emptyBoard(size.value), digits: survey.solution },
    tints: { lit: changed, near: read, known },
    remarks: [{ cells: changed, text: 'hardest step' }],
  };
}
