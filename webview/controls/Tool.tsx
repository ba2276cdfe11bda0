import type { JSX } from 'preact';
import { run } from '../host';
import { shortcutFor } from '../keyboard';
import { Button, type ButtonProps } from './Button';

/** A button whose word gives way to its icon in a narrow pane. */
export function Tool({ children, ...button }: ButtonProps): JSX.Element {
  return (
    <Button {...button}>
      <span class="word">{children}</span>
    </Button>
  );
}

export function UndoTools({
  canUndo,
  canRedo,
}: {
  canUndo: boolean;
  canRedo: boolean;
}): JSX.Element {
  return (
    <>
      <Tool
        class="history"
        icon="discard"
        tip={shortcutFor('Undo (Ctrl+Z)')}
        disabled={!canUndo}
        onPress={() => run('undo')}
      >
        Undo
      </Tool>
      <Tool
        class="history"
        icon="redo"
        tip={shortcutFor('Redo (Ctrl+Shift+Z)')}
        disabled={!canRedo}
        onPress={() => run('redo')}
      >
        Redo
      </Tool>
    </>
  );
}
