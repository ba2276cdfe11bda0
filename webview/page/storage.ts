// An exported page keeps its games in the browser's storage, in the form that the editor writes.
import * as v from 'valibot';
import type { Disk } from '../../src/core/game/storage/platform';
import { restore, store } from '../../src/core/game/storage/stored';
import { Settings } from '../../src/protocol/settings';

const SETTINGS = 'settings.json';

/** Chromium gives every local file the same storage, so each page's names begin with its id. */
export function browserDisk(page: string): Disk {
  const keyOf = (path: string): string => `mathdoku.page ${page}/${path}`;
  const keysUnder = (start: string): string[] =>
    Object.keys(localStorage).filter((key) => key.startsWith(start));
  return {
    async list(folder) {
      const start = keyOf(folder && `${folder}/`);
      return [...new Set(keysUnder(start).map((key) => key.slice(start.length).split('/')[0]))];
    },
    read: async (path) => localStorage.getItem(keyOf(path)) ?? undefined,
    write: async (path, text) => localStorage.setItem(keyOf(path), text),
    async remove(path) {
      for (const key of [keyOf(path), ...keysUnder(keyOf(`${path}/`))])
        localStorage.removeItem(key);
    },
  };
}

/** The defaults, where storage is refused. */
export async function loadSettings(disk: Disk): Promise<Settings> {
  const stored = restore((await disk.read(SETTINGS).catch(() => undefined)) ?? '', Settings);
  return 'value' in stored ? stored.value : v.parse(Settings, {});
}

/** Where storage is refused, they last until the page is closed. */
export function saveSettings(disk: Disk, settings: Settings): Promise<void> {
  return disk.write(SETTINGS, store(settings)).catch(() => undefined);
}
