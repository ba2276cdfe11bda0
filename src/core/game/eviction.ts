const MAX_GAMES = 300;
const MAX_STORED_BYTES = 30 * 1024 * 1024;

export interface Occupant {
  readonly bytes: number;
  readonly finished: boolean;
  readonly savedAt: number;
}

export function isOverfull(games: readonly { readonly bytes: number }[]): boolean {
  const bytes = games.reduce((total, game) => total + game.bytes, 0);
  return games.length > MAX_GAMES || bytes > MAX_STORED_BYTES;
}

/** The games to delete so that the rest fit: finished ones first, and the oldest of those. */
export function toEvict<T extends Occupant>(games: readonly T[]): T[] {
  const kept = games.toSorted(
    (a, b) => Number(b.finished) - Number(a.finished) || a.savedAt - b.savedAt,
  );
  const evicted: T[] = [];
  while (isOverfull(kept)) evicted.push(...kept.splice(0, 1));
  return evicted;
}
