import { effect } from '@preact/signals';
import { render } from 'preact';
import { focusCursor } from './focus';
import { Game } from './Game';
import { connect, type Host } from './host';
import { onKeyDown } from './keys';
import { symmetry } from './state/drawing';
import { resendLostMoves } from './state/journal';
import { current } from './state/lesson';
import { followDoubts } from './state/picture';
import { notes } from './state/playing';
import { reportPresence } from './state/presence';
import { receive } from './state/receive';
import { cursor, select } from './state/selection';
import { board, gameId, isEditing, size, snapshot } from './state/snapshot';

export function startGrid(host: Host): void {
  connect(host);
  const { restored } = host;
  select(restored.cursor ?? 0);
  notes.value = restored.notes ?? false;
  symmetry.value = restored.symmetry;

  host.listen(receive);
  window.addEventListener('keydown', onKeyDown);
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body) focusCursor();
  });
  host.send({ type: 'ready', mode: restored.mode, hadLesson: restored.lesson !== undefined });

  effect(() => {
    const mode = isEditing.value ? 'edit' : 'play';
    const lesson = current.value && { index: current.value.index, subject: current.value.subject };
    if (size.value > 0)
      host.keep({
        cursor: cursor.value,
        notes: notes.value,
        mode,
        symmetry: symmetry.value,
        lesson,
      });
  });
  effect(() => host.send({ type: 'select', cell: cursor.value }));
  gameId.subscribe((id) => id && resendLostMoves(id, snapshot.value?.text ?? '', board.value));
  reportPresence();
  followDoubts();
  render(<Game />, document.body);
}
