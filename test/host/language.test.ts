import { assert } from 'chai';
import * as vscode from 'vscode';
import { SMALL } from '../support/small';
import {
  closeAll,
  eventually,
  execute,
  fixesOf,
  lensesOf,
  open,
  problemsOf,
  retype,
} from './editor';

describe('the language', () => {
  afterEach(closeAll);

  it('reports faults as they are typed, until they are mended', async () => {
    const document = await open(SMALL);
    assert.equal(document.languageId, 'mathdoku');
    await retype(
      document,
      SMALL.replace('4,8', '4,8,3').replace('14,15', '14').replace('6,10', '6,10,15'),
    );
    await eventually(() =>
      assert.includeMembers(problemsOf(document), ['duplicate-cell@2', 'disconnected-cage@4']),
    );
    await retype(document, SMALL);
    await eventually(() => assert.isEmpty(problemsOf(document)));
  });

  it('forgets the faults of a closed file, and finds them again', async () => {
    const document = await open(SMALL.replace('9+', '9'));
    await eventually(() => assert.deepEqual(problemsOf(document), ['missing-operator@1']));
    await closeAll();
    await eventually(() => assert.isEmpty(problemsOf(document)));
    await vscode.window.showTextDocument(document.uri);
    await eventually(() => assert.deepEqual(problemsOf(document), ['missing-operator@1']));
  });

  it('reads a Windows-1252 file', async () => {
    const document = await open(Uint8Array.from(SMALL, (letter) => letter.charCodeAt(0)));
    await eventually(async () => assert.include(await lensesOf(document), 'one solution'));
  });

  it('toggles a comment', async () => {
    const document = await open(SMALL);
    await execute('editor.action.commentLine');
    await eventually(() => assert.equal(document.getText(), `# ${SMALL}`));
  });

  it('applies a quick fix, in a file with CRLF too', async () => {
    const clean = SMALL.replaceAll('\n', '\r\n');
    const document = await open(clean.replace('4,8', '4,8,3'));
    await vscode.workspace.applyEdit((await eventually(() => fixesOf(document)))[0].edit);
    await eventually(() => assert.equal(document.getText(), clean));
  });

  it('offers to reopen a garbled file', async () => {
    const document = await open(SMALL);
    await retype(document, SMALL.replace('÷', '\uFFFD'));
    const [{ title, command }] = await eventually(() => fixesOf(document));
    assert.include(title, 'another encoding');
    assert.include(await vscode.commands.getCommands(), command.command);
  });

  it('shows a picture and the digit sets on hover', async () => {
    const { uri } = await open(SMALL);
    const [{ contents }] = await execute(
      'vscode.executeHoverProvider',
      uri,
      new vscode.Position(1, 3),
    );
    assert.match(contents[0].value, /data:image\/svg.*row 1, column 4.*`1 2` · `2 4`/s);
  });

  it('completes a cage with its free neighbours', async () => {
    const { uri } = await open('# size 4\n3+ 1,2\n7+ 6,');
    const { items } = await execute(
      'vscode.executeCompletionItemProvider',
      uri,
      new vscode.Position(2, 5),
    );
    assert.deepEqual(
      items.map(({ label }) => label.label),
      ['5', '7', '10'],
    );
  });

  it('formats a document', async () => {
    const document = await open(SMALL.replace('2÷ 4,8\n', '') + ' 2 / 8; 4');
    await execute('editor.action.formatDocument');
    await eventually(() => assert.equal(document.getText(), SMALL));
  });
});
