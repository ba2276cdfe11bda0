import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { OPERATORS, signOf } from '../../src/core/puzzle/operators';
import { canRun, run } from '../host';
import { explain, isWalking } from '../state/lesson';
import { arrangement, keyCount } from '../state/pane';
import {
  erase,
  hiddenCage,
  isMarking,
  notes,
  pencilNextSign,
  pressDigit,
  toggleNotes,
} from '../state/playing';
import { canUndo, game, hidesSigns, isPaused, rules } from '../state/snapshot';
import { Backspace, Button } from './Button';
import { Tool, UndoTools } from './Tool';

const isIdle = computed(() => isPaused.value || isWalking.value);

export function PlayKeys(): JSX.Element {
  const { keyRows } = arrangement.value;
  const across = Math.ceil(keyCount.value / keyRows);
  return (
    <div
      class={isMarking.value ? 'keypad marking' : 'keypad'}
      style={{ '--keys': across, '--spare': across * keyRows - keyCount.value + 1 }}
      role="group"
      aria-label={isMarking.value ? 'Pencil marks' : 'Digits'}
    >
      {rules.value.values.map((value, index) => (
        <Button disabled={isIdle.value} onPress={() => pressDigit(index + 1)}>
          {value}
        </Button>
      ))}
      {hidesSigns.value && (
        <Button
          class="signs"
          name="Pencil in a sign"
          tip="Pencil in this cage's sign (+ - x /)"
          disabled={isIdle.value || !hiddenCage.value}
          onPress={pencilNextSign}
        >
          {OPERATORS.map((operator) => (
            <span>{signOf(operator)}</span>
          ))}
        </Button>
      )}
      <Button
        class="erase"
        name="Erase"
        tip="Erase (Backspace)"
        disabled={isIdle.value}
        onPress={erase}
      >
        <Backspace />
      </Button>
    </div>
  );
}

export function PlayTools(): JSX.Element {
  const disabled = isIdle.value;
  return (
    <div class="tools">
      <UndoTools
        canUndo={!disabled && canUndo.value}
        canRedo={!disabled && game.value?.canRedo === true}
      />
      <Tool
        icon="edit"
        tip="Pencil marks (N)"
        disabled={disabled}
        pressed={notes.value}
        onPress={toggleNotes}
      >
        Notes
      </Tool>
      {canRun('hint') && (
        <Tool
          icon="eye"
          tip="Peek at one digit (H)"
          disabled={disabled}
          onPress={() => run('hint')}
        >
          Hint
        </Tool>
      )}
      {canRun('explain') && (
        <Tool
          icon="lightbulb"
          tip="Explain the next step (E)"
          disabled={disabled}
          onPress={explain}
        >
          Explain
        </Tool>
      )}
    </div>
  );
}
