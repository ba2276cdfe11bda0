import { assert } from 'chai';
import MarkdownIt from 'markdown-it';
import * as vscode from 'vscode';
import { SMALL } from '../support/small';
import { closeAll, eventually, execute, lensesOf, open } from './editor';

const extension = vscode.extensions.getExtension('mathdoku.mathdoku');
const activeInput = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input;
const activeGrid = () =>
  eventually(() => {
    assert.equal(activeInput().viewType, 'mathdoku.grid');
    return activeInput();
  });

describe('commands', () => {
  before(() => extension.activate());
  afterEach(closeAll);

  it('are registered just as the manifest lists them', async () => {
    const registered = (await vscode.commands.getCommands()).filter((id) =>
      id.startsWith('mathdoku.'),
    );
    assert.sameMembers(
      registered,
      extension.packageJSON.contributes.commands.map(({ command }) => command),
    );
  });

  it('go from the text to the grid and back', async () => {
    const document = await open(SMALL);
    await execute('mathdoku.play');
    assert.equal((await activeGrid()).uri.toString(), document.uri.toString());
    await execute('mathdoku.showSource');
    assert.equal(vscode.window.activeTextEditor.document, document);
  });

  it('solve with only the text open, and leave the text alone', async () => {
    const document = await open(SMALL);
    await execute('mathdoku.solve');
    await activeGrid();
    assert.deepEqual([document.isDirty, document.getText()], [false, SMALL]);
  });

  it('start a game from an empty window, and create no file', async () => {
    const list = () => vscode.workspace.fs.readDirectory(vscode.workspace.workspaceFolders[0].uri);
    const before = await list();
    await execute('mathdoku.play');
    const grid = await activeGrid();
    await eventually(async () => assert.include(await lensesOf(grid), '4×4 · one solution · easy'));
    assert.deepEqual(await list(), before);
  });

  it('copy a Keen ID', async () => {
    await open(SMALL);
    await execute('mathdoku.copyKeenId');
    assert.equal(await vscode.env.clipboard.readText(), '4:b_7a_ba_a3,a9d2m8a4m4s1s1');
  });

  it('work on a file that is not on a disk', async () => {
    const bytes = new TextEncoder().encode(SMALL);
    const provider = {
      onDidChangeFile: new vscode.EventEmitter().event,
      watch: () => new vscode.Disposable(() => undefined),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytes.length }),
      readFile: () => bytes,
      readDirectory: () => [],
      ...Object.fromEntries(
        ['writeFile', 'delete', 'rename', 'createDirectory'].map((name) => [name, assert.fail]),
      ),
    };
    const virtual = vscode.workspace.registerFileSystemProvider('virtual', provider, {
      isReadonly: true,
    });
    await execute('mathdoku.play', vscode.Uri.parse('virtual:/a.mathdoku'));
    const grid = await activeGrid();
    await eventually(async () => assert.include(await lensesOf(grid), 'one solution'));
    await closeAll();
    virtual.dispose();
  });
});

describe('the Markdown preview', () => {
  async function render(text) {
    const markdown = `\`\`\`mathdoku\n${text}\n\`\`\``;
    // code-server has no web build of the preview, so there the plug-in is given the same library.
    return 'importScripts' in globalThis
      ? (await extension.activate()).extendMarkdownIt(new MarkdownIt()).render(markdown)
      : execute('markdown.api.render', markdown);
  }

  it('draws a block as a grid', async () => {
    assert.match(await render(SMALL), /<svg .*>9\+<\/text>/s);
  });

  it("shows a faulty block's error, as text", async () => {
    const html = await render('3+ 1,2\n3+ 3,<b>');
    assert.include(html, '&lt;b&gt;&quot; is not a cell');
    assert.notInclude(html, '<b>');
  });
});
