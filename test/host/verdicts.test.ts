import { assert } from 'chai';
import * as vscode from 'vscode';
import { AMBIGUOUS, IMPOSSIBLE, SMALL } from '../support/small';
import {
  closeAll,
  eventually,
  execute,
  fixesOf,
  lensesOf,
  open,
  problemsOf,
  retype,
  write,
} from './editor';

describe('verdicts, from the worker', () => {
  afterEach(closeAll);

  it('stand beside Play, and are never for older text', async () => {
    const document = await open(SMALL);
    await eventually(async () =>
      assert.match(await lensesOf(document), /Play \| 4×4 · one solution · \w+$/),
    );
    await retype(document, IMPOSSIBLE);
    assert.notInclude(await lensesOf(document), 'one solution');
    await eventually(async () => assert.include(await lensesOf(document), '2×2 · no solution'));
  });

  it('underline each cage of a conflict, linked to the others', async () => {
    const document = await open(IMPOSSIBLE);
    await eventually(() =>
      assert.deepEqual(problemsOf(document), ['no-solution@1', 'no-solution@2']),
    );
    const linked = vscode.languages
      .getDiagnostics(document.uri)
      .map(({ relatedInformation }) => relatedInformation[0].location.range.start.line);
    assert.deepEqual(linked, [1, 0]);
  });

  it('offer the likeliest slip as the first fix', async () => {
    const document = await open(SMALL.replace('8x', '8+'));
    await eventually(() => assert.match(problemsOf(document)[0], /^no-solution/));
    assert.equal((await fixesOf(document))[0].title, 'Change 8+ to 8× on line 3 (easy)');
  });

  it('name the ambiguous cells, and their fix leaves one solution', async () => {
    const document = await open(AMBIGUOUS);
    const [{ edit }] = await eventually(() => fixesOf(document));
    assert.include(vscode.languages.getDiagnostics(document.uri)[0].message, 'cells 1, 2, 3 and 4');
    await vscode.workspace.applyEdit(edit);
    await eventually(async () => assert.include(await lensesOf(document), 'one solution'));
  });

  it('are found for every puzzle in the workspace, open or not', async () => {
    const uris = await Promise.all(
      [SMALL, AMBIGUOUS, SMALL.replace('9+', '9')].map((text) => write(text)),
    );
    await execute('mathdoku.checkWorkspace');
    assert.deepEqual(
      uris.map((uri) => problemsOf({ uri })),
      [[], ['ambiguous@1'], ['missing-operator@1']],
    );
  });
});
