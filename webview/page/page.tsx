// The script of an exported page.
import { render } from 'preact';
import { CONTENTS_ELEMENT, HELPER_ELEMENT, type PageContents } from '../../src/core/page/contents';
import { run } from '../host';
import { nameOfKey } from '../keyboard';
import { startGrid } from '../start';
import { PageHost } from './pageHost';
import { PuzzleList } from './PuzzleList';
import { browserDisk, loadSettings } from './storage';

async function startPage(): Promise<void> {
  const textOf = (id: string): string | undefined => document.getElementById(id)?.textContent;
  const contents = JSON.parse(textOf(CONTENTS_ELEMENT) ?? '') as PageContents;
  const disk = browserDisk(contents.id);
  const host = new PageHost(contents, textOf(HELPER_ELEMENT), disk, await loadSettings(disk));
  document.title = contents.title ?? document.title;
  followColourScheme();
  startGrid(host);
  render(<PuzzleList host={host} />, document.body.appendChild(document.createElement('div')));
  window.addEventListener('hashchange', () => void host.followAddress());
  window.addEventListener('pagehide', () => void host.library.flush());
  window.addEventListener('keydown', undoByKey);
}

function followColourScheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const follow = (): void => void document.body.classList.toggle('light', !dark.matches);
  dark.addEventListener('change', follow);
  follow();
}

/** In the editor these are key bindings. */
function undoByKey(event: KeyboardEvent): void {
  const key = nameOfKey(event);
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  run(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

void startPage();
