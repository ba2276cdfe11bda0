import { effect } from '@preact/signals';
import { render } from 'preact';
import { focusCursor } from './board/BoardView';
import { Game } from './Game';
import { keep, onMessage, restored, send } from './host';
import { onKeyDown } from './keys';
import { keepJournal } from './state/journal';
import { notes } from './state/playing';
import { receive } from './state/receive';
import { cursor } from './state/selection';
import { isEditing, size } from './state/snapshot';

onMessage(receive);
window.addEventListener('keydown', onKeyDown);
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) focusCursor();
});
document.addEventListener('visibilitychange', () =>
  send({ type: 'visibility', visible: !document.hidden }),
);
send({ type: 'ready', mode: restored.mode });

effect(() => {
  if (size.value > 0)
    keep({ cursor: cursor.value, notes: notes.value, mode: isEditing.value ? 'edit' : 'play' });
});
effect(() => send({ type: 'select', cell: cursor.value }));
keepJournal();

render(<Game />, document.body);
