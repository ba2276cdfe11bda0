/** The date where this code runs, as 2026-12-25. A page runs where the player is; a host may not. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
