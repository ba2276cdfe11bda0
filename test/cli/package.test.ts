import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFiles, PackageManager } from '@vscode/vsce';
import spawn from 'cross-spawn';
import MarkdownIt from 'markdown-it';
import manifest from '../../package.json';
import { scratchFolder } from '../support/cli';
import { SMALL, SMALL_SOLUTION } from '../support/small';

// An outer `npm run` would otherwise point the inner one back at this project.
const env = { ...process.env, npm_config_local_prefix: undefined };
function run(program, parameters, cwd, input = '') {
  const { status, error, stdout, stderr } = spawn.sync(program, parameters, {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  assert.equal(status, 0, error ?? stderr);
  return stdout;
}

describe('the command line, installed outside the checkout', function () {
  this.timeout(15 * 60_000);

  function assertWorksFrom(source) {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    run('npm', ['install', '--prefer-offline', '--no-audit', source], folder);
    const program = path.join(folder, 'node_modules/.bin/mathdoku');
    assert.equal(
      JSON.parse(run(program, ['solve', '--json', '-'], folder, SMALL)).solution,
      SMALL_SOLUTION,
    );
    assert.match(run(program, ['convert', '-', '--to', 'html'], folder, SMALL), /^<!DOCTYPE/);
    assert.match(run(program, ['print', '-', '--out', 'a.pdf'], folder, SMALL), /1 puzzle/);
  }

  it('works from npm pack', () => {
    const folder = scratchFolder();
    run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
    assertWorksFrom(path.join(folder, `mathdoku-${manifest.version}.tgz`));
  });

  it('works from a git URL', () => assertWorksFrom(`git+${pathToFileURL('.')}`));
});

describe('the .vsix', () => {
  it('is under 4 MB', () => assert.ok(fs.statSync('mathdoku.vsix').size < 4_000_000));

  it("has a details page and a changelog with nothing that VS Code's page cannot show", () => {
    const [, details] = /--readme-path (\S+)/.exec(manifest.scripts.package);
    for (const file of [details, 'CHANGELOG.md']) {
      const html = new MarkdownIt({ html: true }).render(fs.readFileSync(file, 'utf8'));
      assert.doesNotMatch(html, /(href|src)="(?!https:)/, file);
    }
  });

  it('holds every file that the manifest names, the licences, and no source', async () => {
    const files = await listFiles({ packageManager: PackageManager.None });
    const named = JSON.stringify({ ...manifest, bin: {} }).match(
      /(dist|media|syntaxes)\/[\w./-]+/g,
    );
    for (const file of [
      ...named,
      'LICENSE',
      'dist/fonts/regular.ttf',
      'dist/fonts/bold.ttf',
      'dist/ThirdPartyNotices.txt',
    ])
      assert.ok(files.includes(file), file);
    assert.deepEqual(
      files.filter((file) => /\.(tsx?|map|mathdoku)$|cli/.test(file)),
      [],
    );
  });
});
