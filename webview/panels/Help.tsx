import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/Button';
import { focusCursor } from '../focus';
import { shortcutFor } from '../keyboard';
import { isEditing, size } from '../state/snapshot';

export const isHelpOpen = signal(false);

const UNDO_KEYS = shortcutFor('Ctrl+Z, Ctrl+Shift+Z');
const TOGGLE = [shortcutFor('Ctrl+click'), 'Add a cell to the selection, or take it out'];
const PLAY_KEYS = [
  ['Arrows', 'Move; with Shift, select several cells'],
  TOGGLE,
  ['1 to 9', 'Enter a digit'],
  ['Backspace', 'Erase'],
  ['N, Space', 'Notes on or off'],
  [UNDO_KEYS, 'Undo, redo'],
  ['H', 'Peek at one digit'],
  ['E', 'Explain the next step; again for more'],
  ['P', 'Pause'],
  ['T', "Show the cage's line in the text"],
];
const EDIT_KEYS = [
  ['Shift+Arrows', "Select a cage's cells, or drag over them"],
  TOGGLE,
  ['12x Enter', 'Make them a cage; the signs are + - x /'],
  ['Delete', 'Remove the cage'],
  ['Escape', 'Drop the clue, then the selection'],
  [UNDO_KEYS, 'Undo, redo'],
  ['T', "Show the cage's line in the text"],
];

export function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="help"
      aria-label="Keys and rules"
      onClose={() => {
        isHelpOpen.value = false;
        focusCursor();
      }}
    >
      <Button
        class="quiet close"
        icon="close"
        name="Close"
        onPress={() => dialog.current?.close()}
      />
      <h2>Rules</h2>
      <ul>
        <li>Put the digits 1 to {size.value || 'N'} once in each row and once in each column.</li>
        <li>
          The digits in each outlined cage make its target: <b>12×</b> could be 3 and 4.
        </li>
        <li>
          For − and ÷, start from the largest digit: <b>1−</b> could be 6, 3 and 2.
        </li>
        <li>A digit may repeat in a cage, but never in a row or a column.</li>
      </ul>
      <h2>Keys</h2>
      <dl>
        {(isEditing.value ? EDIT_KEYS : PLAY_KEYS).map(([keys, effect]) => (
          <div>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
