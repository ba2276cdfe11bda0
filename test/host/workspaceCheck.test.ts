import { assert } from 'chai';
import * as vscode from 'vscode';
import { AMBIGUOUS, SMALL } from '../support/small';
import { closeAll, eventually, execute, problemsOf, retype, write } from './editor';

const { fs } = vscode.workspace;
const BROKEN = SMALL.replace('9+', '9');
const FAULT = ['missing-operator@1'];

const check = () => execute('mathdoku.checkWorkspace');
const shows = (uri, problems) => eventually(() => assert.deepEqual(problemsOf({ uri }), problems));

describe('Check All Puzzles', () => {
  afterEach(closeAll);

  it('keeps the faults of a file that is opened, edited and closed unsaved', async () => {
    const uri = await write(BROKEN);
    await check();
    const { document } = await vscode.window.showTextDocument(uri);
    await retype(document, SMALL);
    await shows(uri, []);
    await execute('workbench.action.revertAndCloseActiveEditor');
    await eventually(() => assert.isEmpty(vscode.window.tabGroups.activeTabGroup.tabs));
    await shows(uri, FAULT);
  });

  it('follows files that are mended, spoilt, made and deleted on disk', async () => {
    const [mended, deleted] = [await write(BROKEN, 'mended.mathdoku'), await write(BROKEN)];
    const spoilt = await write(SMALL, 'spoilt.mathdoku');
    await check();
    await shows(deleted, FAULT);
    await write(SMALL, 'mended.mathdoku');
    await write(AMBIGUOUS, 'spoilt.mathdoku');
    await fs.delete(deleted);
    await shows(await write(BROKEN), FAULT);
    await shows(mended, []);
    await shows(spoilt, ['ambiguous@1']);
    await shows(deleted, []);
  });

  it('follows a folder that is renamed, and then deleted', async () => {
    const uri = await write(BROKEN, 'before/inner.mathdoku');
    await check();
    await shows(uri, FAULT);
    const [before, after] = ['..', '../../after'].map((to) => vscode.Uri.joinPath(uri, to));
    await fs.rename(before, after);
    const moved = vscode.Uri.joinPath(after, 'inner.mathdoku');
    await shows(moved, FAULT);
    await shows(uri, []);
    await fs.delete(after, { recursive: true });
    await shows(moved, []);
  });

  it('reads a name in capitals', async () => {
    const uri = await write(BROKEN, 'UPPER.MATHDOKU');
    await check();
    assert.deepEqual(problemsOf({ uri }), FAULT);
  });

  const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);
  for (const [kind, content] of Object.entries({
    'a Keen ID': '3:_baa_3a,a5m6s1d3\n',
    'UTF-16': utf16(`\uFEFF${BROKEN}`),
    'Windows-1252': Uint8Array.from(BROKEN, (character) => character.charCodeAt(0)),
  }))
    it(`finds the faults that the editor finds in ${kind}`, async () => {
      const checked = await write(content);
      await check();
      const found = problemsOf({ uri: checked });
      assert.isNotEmpty(found);
      await vscode.window.showTextDocument(checked);
      await shows(checked, found);
    });
});
