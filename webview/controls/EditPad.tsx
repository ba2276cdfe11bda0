import type { JSX } from 'preact';
import { OPERATORS, signOf } from '../../src/core/puzzle/puzzle';
import { capitalised } from '../../src/core/puzzle/words';
import { run } from '../host';
import {
  deleteTyped,
  drawCage,
  removeCage,
  typedClue,
  typeDigit,
  typeOperator,
} from '../state/drawing';
import { cursorCage } from '../state/selection';
import { Button } from './Button';
import { Backspace } from './PlayPad';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function EditPad(): JSX.Element {
  return (
    <div class="pad">
      <div class="keypad clue" role="group" aria-label="Clue">
        {DIGITS.map((digit) => (
          <Button onPress={() => typeDigit(digit)}>{digit}</Button>
        ))}
        {OPERATORS.map((operator) => (
          <Button class="sign" name={capitalised(operator)} onPress={() => typeOperator(operator)}>
            {signOf(operator)}
          </Button>
        ))}
        <Button class="sign" name="Backspace" onPress={deleteTyped}>
          <Backspace />
        </Button>
      </div>
      <div class="tools">
        <Button icon="discard" onPress={() => run('undo')}>
          Undo
        </Button>
        <Button icon="redo" onPress={() => run('redo')}>
          Redo
        </Button>
        <Button
          icon="trash"
          tip="Remove this cage (Delete)"
          disabled={!cursorCage.value}
          onPress={removeCage}
        >
          Remove
        </Button>
        <Button
          class="primary"
          icon="newline"
          tip="Make the cage (Enter)"
          disabled={typedClue.value === ''}
          onPress={drawCage}
        >
          Enter
        </Button>
      </div>
    </div>
  );
}
