import fs from 'node:fs';
import assert from 'node:assert/strict';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { GridPage } from '../../scripts/vscode/gridPage';
import { Workbench } from '../../scripts/vscode/workbench';
import { scratchFolder } from '../support/cli';
import { SMALL } from '../support/small';
import { becomes, playFile } from './window';

/** The same version of the extension, with another title for one command. */
async function rebuilt() {
  const cwd = scratchFolder();
  for (const part of ['dist', 'media', 'syntaxes', 'LICENSE', '.vscodeignore'])
    fs.cpSync(part, path.join(cwd, part), { recursive: true });
  const manifest = fs.readFileSync('package.json', 'utf8').replace('"Continue..."', '"Go On..."');
  fs.writeFileSync(path.join(cwd, 'package.json'), manifest);
  const packagePath = path.join(cwd, 'rebuilt.vsix');
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true });
  return packagePath;
}

describe('the lasting profile of npm start', function () {
  this.timeout(20 * 60_000).slow(Infinity);
  let code;
  after(() => code?.close());

  it('keeps a game and its address for the next start, which runs the new build', async () => {
    const [workspace, lastingFolder] = [scratchFolder(), path.join(scratchFolder(), 'my games')];
    fs.writeFileSync(path.join(workspace, 'kept.mathdoku'), SMALL);
    code = await Workbench.launch(workspace, { vsix: 'mathdoku.vsix', lastingFolder });
    await (await playFile('kept.mathdoku', 'MathDoku: Play', code)).keys('3');
    await code.command('View: Close All Editors');
    await code.command('MathDoku: Continue...');
    await code.rows.filter({ hasText: '1 of 16' }).waitFor();
    const { origin, password } = code.server;
    const stranger = await fetch(origin, { redirect: 'manual' });
    assert.match(stranger.headers.get('location'), /login/);
    await code.close();
    code = undefined;

    code = await Workbench.launch(workspace, { vsix: await rebuilt(), lastingFolder });
    assert.equal(code.server.origin, origin);
    assert.notEqual(code.server.password, password);
    await code.command('MathDoku: Go On...');
    await code.pick('kept');
    const grid = await GridPage.in(code, 4);
    await becomes(() => grid.rows(), '3.../..../..../....');
  });
});
