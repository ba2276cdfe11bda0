import { assert } from 'chai';
import * as vscode from 'vscode';
import picture from '../fixtures/pictures/small.png';
import { SMALL } from '../support/small';
import { LETTERS, STANDARD } from '../unit/formats/samples';
import {
  closeAll,
  eventually,
  execute,
  fixesOf,
  lensesOf,
  open,
  problemsOf,
  write,
} from './editor';

describe('importing', () => {
  afterEach(closeAll);

  it('converts another format with one quick fix', async () => {
    const document = await open(LETTERS);
    await eventually(() => assert.deepEqual(problemsOf(document), ['foreign-format@1']));
    const [fix] = await eventually(async () => {
      const fixes = await fixesOf(document);
      assert.isNotEmpty(fixes);
      return fixes;
    });
    await vscode.workspace.applyEdit(fix.edit);
    assert.equal(document.getText(), STANDARD);
  });

  it('finds a fault in one of several puzzles', async () => {
    const document = await open(`${SMALL}\n${SMALL.replace('9+', '9')}`);
    await eventually(() => assert.deepEqual(problemsOf(document), ['missing-operator@9']));
    assert.include(await lensesOf(document), '2 puzzles');
  });

  it('reads a picture into a draft', async () => {
    await execute('mathdoku.loadPicture', await write(picture, 'monday.png'));
    const { uri } = await eventually(() => {
      const { input } = vscode.window.tabGroups.activeTabGroup.activeTab;
      assert.equal(input.viewType, 'mathdoku.grid');
      return input;
    });
    assert.equal((await vscode.workspace.openTextDocument(uri)).getText(), SMALL);
  });
});
