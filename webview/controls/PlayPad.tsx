import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { upTo } from '../../src/core/puzzle/grid';
import { canRun, run } from '../host';
import { explain, isWalking } from '../state/lesson';
import { arrangement } from '../state/pane';
import { erase, isMarking, notes, pressDigit, toggleNotes } from '../state/playing';
import { canUndo, game, isPaused, size } from '../state/snapshot';
import { Backspace, Button } from './Button';
import { Tool, UndoTools } from './Tool';

const isIdle = computed(() => isPaused.value || isWalking.value);

export function PlayKeys(): JSX.Element {
  const { keyRows } = arrangement.value;
  const across = Math.ceil((size.value + 1) / keyRows);
  return (
    <div
      class={isMarking.value ? 'keypad marking' : 'keypad'}
      style={{ '--keys': across, '--spare': across * keyRows - size.value }}
      role="group"
      aria-label={isMarking.value ? 'Pencil marks' : 'Digits'}
    >
      {upTo(size.value).map((index) => (
        <Button disabled={isIdle.value} onPress={() => pressDigit(index + 1)}>
          {index + 1}
        </Button>
      ))}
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
