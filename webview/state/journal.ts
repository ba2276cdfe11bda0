import { computed, effect, untracked } from '@preact/signals';
import { lostActions, writeJournal } from '../../src/core/game/journal';
import { game, pending, size, submit } from './snapshot';

const puzzleKey = computed(() => game.value?.key);

/**
 * A message to the host is lost if the window reloads, or the connection drops, before it arrives.
 * So is `setState`, which travels the same way; `localStorage` is written at once.
 */
export function keepJournal(): void {
  effect(() => {
    const key = puzzleKey.value;
    return key === undefined ? undefined : untracked(() => follow(key));
  });
}

/** Sends again what was lost last time, and then notes what is on its way. */
function follow(key: string): () => void {
  const name = `mathdoku.journal ${key}`;
  const journal = localStorage.getItem(name);
  if (journal && game.value)
    for (const action of lostActions(journal, game.value.board, size.value))
      submit({ type: 'act', key, action });
  return effect(() => {
    if (game.value?.key !== key) return;
    const actions = pending.value.flatMap((change) =>
      change.type === 'act' && change.key === key ? change.action : [],
    );
    if (actions.length > 0) localStorage.setItem(name, writeJournal(game.value.board, actions));
    else localStorage.removeItem(name);
  });
}
