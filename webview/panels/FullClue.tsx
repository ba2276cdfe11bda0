import type { JSX } from 'preact';
import { isScrolling } from '../state/pane';
import { layout } from '../state/scene';
import { cursor } from '../state/selection';

/** The selected cage's clue, where its label is cut short or may be scrolled out of sight. */
export function FullClue(): JSX.Element | null {
  const cage = layout.value.cages.find(({ cells }) => cells.includes(cursor.value));
  if (!cage || (cage.label.text === cage.clue && !isScrolling.value)) return null;
  return (
    <p class="full-clue">
      This cage is <b>{cage.clue}</b>
    </p>
  );
}
