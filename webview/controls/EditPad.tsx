import type { JSX } from 'preact';
import { OPERATORS, signOf } from '../../src/core/puzzle/operators';
import { capitalised } from '../../src/core/puzzle/words';
import {
  canDraw,
  deleteTyped,
  drawCage,
  removeCage,
  typeDigit,
  typeOperator,
} from '../state/drawing';
import { cursorCage } from '../state/selection';
import { Backspace, Button } from './Button';
import { Tool, UndoTools } from './Tool';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export function EditKeys(): JSX.Element {
  return (
    <div class="keypad clue" role="group" aria-label="Clue">
      {DIGITS.map((digit) => (
        <Button onPress={() => typeDigit(digit)}>{digit}</Button>
      ))}
      {OPERATORS.map((operator) => (
        <Button class="sign" name={capitalised(operator)} onPress={() => typeOperator(operator)}>
          {signOf(operator)}
        </Button>
      ))}
      <Button
        class="sign"
        name="Hide the sign"
        tip="After a target, hide the sign. Alone, leave the clue open"
        onPress={() => typeOperator('hidden')}
      >
        ?
      </Button>
      <Button class="sign" name="Backspace" onPress={deleteTyped}>
        <Backspace />
      </Button>
    </div>
  );
}

export function EditTools(): JSX.Element {
  return (
    <div class="tools">
      <UndoTools canUndo canRedo />
      <Tool
        icon="trash"
        tip="Remove this cage (Delete)"
        disabled={!cursorCage.value}
        onPress={removeCage}
      >
        Remove
      </Tool>
      <Tool
        class="primary"
        icon="newline"
        tip="Make the cage (Enter)"
        disabled={!canDraw.value}
        onPress={drawCage}
      >
        Enter
      </Tool>
    </div>
  );
}
