import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rulesFor } from '../../src/core/print/rules';
import { makePuzzle } from '../../src/core/puzzle/puzzle';
import { classicRules } from '../../src/core/puzzle/rules';
import { Button } from '../controls/Button';
import { focusCursor } from '../focus';
import { canRun } from '../host';
import { shortcutFor } from '../keyboard';
import { draft, hidesSigns, isEditing, rules, size } from '../state/snapshot';

export const isHelpOpen = signal(false);

const UNDO_KEYS = shortcutFor('Ctrl+Z, Ctrl+Shift+Z');
const TOGGLE = [shortcutFor('Ctrl+click'), 'Add a cell to the selection, or take it out'];
const playKeys = (): string[][] => [
  ['Arrows', 'Move; with Shift, select several cells'],
  TOGGLE,
  [
    'Numbers',
    rules.value.values.some((value) => value > 9)
      ? 'Enter a digit; type its two keys with no pause'
      : 'Enter a digit',
  ],
  ...(hidesSigns.value ? [['+ - x /', 'Pencil in a hidden sign, or rub it out']] : []),
  ['Backspace', 'Erase'],
  ['N, Space', 'Notes on or off'],
  [UNDO_KEYS, 'Undo, redo'],
  ...(canRun('hint') ? [['H', 'Peek at one digit']] : []),
  ...(canRun('explain') ? [['E', 'Explain the next step; again for more']] : []),
  ['P', 'Pause'],
  ...(canRun('showSource') ? [['T', "Show the cage's line in the text"]] : []),
];
const EDIT_KEYS = [
  ['Shift+Arrows', "Select a cage's cells, or drag over them"],
  TOGGLE,
  ['12x Enter', 'Make them a cage; the signs are + - x / and ? to hide it'],
  ['Enter', 'Make them a cage, and leave its clue open for Suggest Clues'],
  ['Delete', 'Remove the cage'],
  ['Escape', 'Drop the clue, then the selection'],
  [UNDO_KEYS, 'Undo, redo'],
  ['T', "Show the cage's line in the text"],
];

export function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const puzzle = makePuzzle(
    size.value > 0 ? rules.value : classicRules(4),
    draft.value.cageLines.flatMap(({ cage }) => cage ?? []),
  );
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
        {rulesFor([puzzle]).map((rule) => (
          <li>{rule}</li>
        ))}
      </ul>
      <h2>Keys</h2>
      <dl>
        {(isEditing.value ? EDIT_KEYS : playKeys()).map(([keys, effect]) => (
          <div>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
