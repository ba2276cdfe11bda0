import type { Platform } from '../core/game/storage/platform';

/** The clock, chance and hashing that Node and the browsers have in common. */
export const RUNTIME: Pick<Platform, 'now' | 'after' | 'newId' | 'fingerprint'> = {
  now: () => Date.now(),
  after: (ms, task) => void setTimeout(task, ms),
  newId: () => inHexadecimal(crypto.getRandomValues(new Uint8Array(6))),
  async fingerprint(text) {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
    return inHexadecimal(new Uint8Array(digest, 0, 16));
  },
};

function inHexadecimal(bytes: Uint8Array): string {
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
