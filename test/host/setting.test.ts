import { assert } from 'chai';
import * as vscode from 'vscode';
import { SMALL } from '../support/small';
import { closeAll, eventually, execute, fixesOf, lensesOf, open, write } from './editor';

/** Each tab of the group, as its kind and the end of its path. A star marks the one in sight. */
function tabs() {
  return vscode.window.tabGroups.activeTabGroup.tabs.map(({ input, isActive }) => {
    const kind = input instanceof vscode.TabInputCustom ? 'grid' : 'text';
    return `${kind} ${input.uri.path.split('/').slice(-2).join('/')}${isActive ? '*' : ''}`;
  });
}

describe('setting', () => {
  afterEach(closeAll);

  it('calls an unfinished text unfinished, and states its size on request', async () => {
    const document = await open('5+ 1,2\n');
    await eventually(async () => assert.match(await lensesOf(document), /\| unfinished$/));
    const fixes = await eventually(() => fixesOf(document));
    await vscode.workspace.applyEdit(fixes.find(({ title }) => title.endsWith('4×4')).edit);
    await eventually(async () => assert.include(await lensesOf(document), '4×4 · 14 cells to go'));
  });

  it('counts missing cells as an error in a file, but not in a draft', async () => {
    for (const text of ['# size 4\n', '# size 4\n5+ 1,2\n']) {
      const document = await open(text);
      const levels = () => vscode.languages.getDiagnostics(document.uri).map((one) => one.severity);
      await eventually(() => assert.deepEqual(levels(), [vscode.DiagnosticSeverity.Error]));
      await vscode.languages.setTextDocumentLanguage(document, 'mathdoku-draft');
      await eventually(() => assert.deepEqual(levels(), [vscode.DiagnosticSeverity.Information]));
    }
  });

  it('keeps the grids of a renamed folder, in sight or not', async () => {
    const uris = [await write(SMALL, 'old/a.mathdoku'), await write(SMALL, 'old/b.mathdoku')];
    for (const uri of uris) await execute('mathdoku.play', uri);
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(vscode.Uri.joinPath(uris[0], '..'), vscode.Uri.joinPath(uris[0], '../../new'));
    await vscode.workspace.applyEdit(edit);
    await eventually(() =>
      assert.sameMembers(tabs(), ['grid new/a.mathdoku', 'grid new/b.mathdoku*']),
    );
  });

  it('compares with an older version as text, though the grid is the default editor', async () => {
    const { workspace, window, ConfigurationTarget } = vscode;
    const associate = (value) =>
      workspace
        .getConfiguration('workbench')
        .update('editorAssociations', value, ConfigurationTarget.Workspace);
    const history = workspace.registerTextDocumentContentProvider('gitlens', {
      provideTextDocumentContent: () => SMALL.replace('9+', '24x'),
    });
    const shown = () => window.tabGroups.activeTabGroup.activeTab?.input;
    try {
      await associate({ '*.mathdoku': 'mathdoku.grid' });
      const uri = await write(SMALL);
      await execute('vscode.open', uri);
      await eventually(() => assert.instanceOf(shown(), vscode.TabInputCustom));
      await execute('vscode.diff', uri.with({ scheme: 'gitlens' }), uri);
      await eventually(() => assert.instanceOf(shown(), vscode.TabInputTextDiff));
    } finally {
      history.dispose();
      await associate(undefined);
    }
  });
});
