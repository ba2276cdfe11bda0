import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { boardAfter } from '../../src/core/game/action';
import { emptyBoard } from '../../src/core/game/board';
import { afterDrawing } from '../../src/core/language/drawing';
import { parse } from '../../src/core/language/parse';
import { findMistakes } from '../../src/core/puzzle/mistakes';
import { classicRules } from '../../src/core/puzzle/rules';
import { Settings } from '../../src/protocol/settings';
import type { ToHost } from '../../src/protocol/toHost';
import type { Snapshot } from '../../src/protocol/toView';
import { host } from '../host';

type Change = Extract<ToHost, { type: 'move' | 'draw' }> & { sequence: number };
type Unnumbered<T> = T extends Change ? Omit<T, 'sequence'> : never;

export const snapshot = signal<Snapshot | undefined>(undefined);
/** Sent, but not yet in a snapshot. They show at once, however far away the host is. */
export const pending = signal<readonly Change[]>([]);
const pendingSettings = signal<Partial<Settings>>({});
let sequence = 0;

const text = computed(() =>
  pending.value.reduce((drawn, change) => {
    const after = change.type === 'draw' && afterDrawing(parse(drawn), change);
    return typeof after === 'string' ? after : drawn;
  }, snapshot.value?.text ?? ''),
);

export const draft = computed(() => parse(text.value));
export const size = computed(() => draft.value.size ?? 0);
export const rules = computed(() => draft.value.rules ?? classicRules(0));
export const hidesSigns = computed(() =>
  draft.value.cageLines.some(({ cage }) => cage?.operator === 'hidden'),
);
export const isEditing = computed(() => snapshot.value?.mode === 'edit');
export const verdict = computed(() =>
  text.value === snapshot.value?.text ? snapshot.value.verdict : undefined,
);
/** Absent in Edit mode, and while the text has errors. */
export const game = computed(() => (isEditing.value ? undefined : snapshot.value?.game));
export const gameId = computed(() => game.value?.id);
export const isPaused = computed(() => game.value?.clock === 'paused');
export const canUndo = computed(() => game.value?.canUndo === true || pending.value.length > 0);

export const settings = computed<Settings>(() => ({
  ...(snapshot.value?.settings ?? v.parse(Settings, {})),
  ...pendingSettings.value,
}));

export const board = computed(() =>
  pending.value.reduce(
    (played, change) =>
      change.type === 'move' && change.game === gameId.value
        ? boardAfter(played, change.action)
        : played,
    game.value?.board ?? emptyBoard(size.value),
  ),
);

export const mistakes = computed(() => {
  const { puzzle } = draft.value;
  return puzzle && settings.value.showMistakes ? findMistakes(puzzle, board.value.digits) : [];
});

export function takeSnapshot(latest: Snapshot): void {
  snapshot.value = latest;
  pending.value = pending.value.filter((change) => change.sequence > latest.sequence);
  const unconfirmed = Object.entries(pendingSettings.value).filter(
    ([name, value]) => latest.settings[name as keyof Settings] !== value,
  );
  pendingSettings.value = Object.fromEntries(unconfirmed);
}

export function submit(change: Unnumbered<Change>): void {
  const numbered = { ...change, sequence: ++sequence };
  pending.value = [...pending.value, numbered];
  host.send(numbered);
}

export function configure(changes: Partial<Settings>): void {
  pendingSettings.value = { ...pendingSettings.value, ...changes };
  host.send({ type: 'configure', settings: changes });
}
