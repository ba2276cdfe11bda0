import type { JSX } from 'preact';
import { upTo } from '../../src/core/puzzle/grid';
import { run } from '../host';
import { explain, isWalking } from '../state/lesson';
import { erase, isMarking, notes, pressDigit, toggleNotes } from '../state/playing';
import { canUndo, game, isPaused, size } from '../state/snapshot';
import { Button } from './Button';

export function PlayPad(): JSX.Element {
  const isIdle = isPaused.value || isWalking.value;
  const keys = size.value + 1;
  return (
    <div class="pad">
      <div
        class={isMarking.value ? 'keypad marking' : 'keypad'}
        style={{ '--keys': keys, '--half': keys > 5 ? Math.ceil(keys / 2) : keys }}
        role="group"
        aria-label={isMarking.value ? 'Pencil marks' : 'Digits'}
      >
        {upTo(size.value).map((index) => (
          <Button disabled={isIdle} onPress={() => pressDigit(index + 1)}>
            {index + 1}
          </Button>
        ))}
        <Button
          class={keys > 5 && keys % 2 === 1 ? 'tall' : undefined}
          name="Erase"
          tip="Erase (Backspace)"
          disabled={isIdle}
          onPress={erase}
        >
          <Backspace />
        </Button>
      </div>
      <div class="tools">
        <Button icon="discard" disabled={isIdle || !canUndo.value} onPress={() => run('undo')}>
          Undo
        </Button>
        <Button icon="redo" disabled={isIdle || !game.value?.canRedo} onPress={() => run('redo')}>
          Redo
        </Button>
        <Button
          icon="edit"
          tip="Pencil marks (N)"
          disabled={isIdle}
          pressed={notes.value}
          onPress={toggleNotes}
        >
          Notes
        </Button>
        <Button
          icon="eye"
          tip="Peek at one digit (H)"
          disabled={isIdle}
          onPress={() => run('hint')}
        >
          Hint
        </Button>
        <Button
          icon="lightbulb"
          tip="Explain the next step (E)"
          disabled={isIdle}
          onPress={explain}
        >
          Explain
        </Button>
      </div>
    </div>
  );
}

/** The codicons have none. */
export function Backspace(): JSX.Element {
  return (
    <svg class="backspace" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 5.5h10.5a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9L2.5 12zM11.5 9.5l5 5m0-5l-5 5" />
    </svg>
  );
}
