import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  desktopExecutable,
  killPlan,
  leavesOutServerSuites,
  startRoute,
} from '../../../scripts/vscode/systems';
import { needsAscii } from '../../../src/cli/escaping';
import { readWildcard } from '../../../src/cli/wildcards';
import { survivesAsUrl, viewerCommand } from '../../../src/node/viewer';
import { fileKey, pathBelow } from '../../../src/platform/fileIdentity';
import { portableName } from '../../../src/platform/fileNames';

/** The answers on Linux, macOS and Windows. */
const onEach = (ask) => ['linux', 'darwin', 'win32'].map((platform) => ask(platform));

describe('the identity of a file', () => {
  const same = (one, other) => onEach((system) => fileKey(one, system) === fileKey(other, system));

  it('ignores case on macOS and Windows, and how an accent is written on macOS', () => {
    assert.deepEqual(same('file:///c%3A/A/%C3%89', 'file:///c%3A/a/%C3%A9'), [false, true, true]);
    assert.deepEqual(same('file:///A 100%', 'file:///a 100%'), [false, true, true]);
    assert.deepEqual(same('file:///e%CC%81', 'file:///%C3%A9'), [false, true, false]);
    assert.deepEqual(same('vscode-vfs://github/A', 'vscode-vfs://github/a'), [false, false, false]);
  });

  it("knows the desktop's storage by both of its schemes, also on a network share", () => {
    assert.deepEqual(same('vscode-userdata:/c%3A/a', 'file:///c%3A/a'), [true, true, true]);
    assert.deepEqual(same('vscode-userdata://host/a', 'file://host/a'), [true, true, true]);
    assert.deepEqual(same('vscode-userdata://host/a', 'file:///a'), [false, false, false]);
  });

  it('finds a file in its folder, and keeps its spelling', () => {
    const below = (folder, uri) => onEach((system) => pathBelow(folder, uri, system));
    assert.deepEqual(below('file:///set', 'file:///Set/B/A%20b'), [
      undefined,
      '/B/A%20b',
      '/B/A%20b',
    ]);
    assert.deepEqual(below('file:///drafts', 'vscode-userdata:/drafts/A'), ['/A', '/A', '/A']);
    assert.deepEqual(below('file:///a', 'file:///a'), ['', '', '']);
    assert.deepEqual(below('file:///a', 'file:///ab/c'), [undefined, undefined, undefined]);
  });
});

describe('a suggested name', () => {
  it('stays close to the wanted one', () => {
    assert.deepEqual(
      ['6×6 hard', 'a: b?', 'NUL', 'com1.x', '..', 'Żółw. '].map((name) => portableName(name)),
      ['6x6 hard', 'a- b-', 'Puzzle NUL', 'Puzzle com1.x', 'Puzzle', 'Żółw'],
    );
  });

  it('is valid on every system', () => {
    const names = fc.string({ unit: 'binary', maxLength: 300, size: 'max' });
    const isValid = (name) => {
      const made = portableName(name);
      assert.doesNotMatch(made, /^$|[<>:"/\\|?*\p{Cc}\p{Cs}]|[. ]$/u);
      assert.ok(Buffer.byteLength(`${made}.mathdoku`) <= 255);
    };
    fc.assert(fc.property(fc.oneof(names, fc.string()), isValid), { seed: 1 });
  });
});

describe('opening a PDF', () => {
  it('leaves only plain paths to VS Code', () => {
    const files = ['C:\\My files\\a.pdf', 'C:\\Zoë\\a.pdf', '/C#/a.pdf', '/100%/a.pdf'];
    assert.deepEqual(files.map(survivesAsUrl), [true, false, false, false]);
  });

  it('never puts the path in a script', () => {
    const file = "/Zoë's $HOME; [1]/a.pdf";
    const [linux, mac, windows] = onEach((system) => viewerCommand(file, system));
    assert.deepEqual(linux, { program: 'xdg-open', parameters: [file] });
    assert.deepEqual(mac, { program: 'open', parameters: [file] });
    const [, variable] = /^Invoke-Item -LiteralPath \$env:(\w+)$/.exec(windows.parameters.at(-1));
    assert.equal(windows.env[variable], file);
  });
});

describe('the command line on each system', () => {
  it('keeps to ASCII only in a pipe on Windows', () => {
    assert.deepEqual(
      onEach((system) => needsAscii(system, false)),
      [false, false, true],
    );
    assert.deepEqual(
      onEach((system) => needsAscii(system, true)),
      [false, false, false],
    );
  });

  it('takes a backslash for a separator only on Windows', () => {
    assert.deepEqual(
      onEach((system) => readWildcard('a\\*', system).folder),
      ['', '', 'a\\'],
    );
    for (const folder of ['C:\\My (1)\\', '\\\\host\\share\\', '\\\\?\\C:\\', 'C:'])
      assert.deepEqual(readWildcard(`${folder}*\\a`, 'win32'), { folder, pattern: '*/a' });
    assert.equal(readWildcard('\\\\?\\C:\\a', 'win32'), undefined);
  });
});

describe('the scripts on each system', () => {
  const machine = (platform, more = {}) => ({
    platform,
    hasCode: false,
    hasScreen: true,
    canServe: false,
    ...more,
  });

  it('start a VS Code that the machine can have', () => {
    const routes = (more) => onEach((system) => startRoute(machine(system, more)));
    assert.deepEqual(routes({}), ['downloaded', 'downloaded', 'downloaded']);
    assert.deepEqual(routes({ canServe: true }), ['server', 'downloaded', 'downloaded']);
    assert.deepEqual(routes({ hasCode: true }), ['installed', 'installed', 'installed']);
  });

  it('leave out suites only where code-server cannot be had, and never on Linux', () => {
    const leaves = (more) => onEach((system) => leavesOutServerSuites(machine(system, more)));
    assert.deepEqual(leaves({}), [false, true, true]);
    assert.deepEqual(leaves({ canServe: true }), [false, false, false]);
  });

  it('find the program in an old and a new download for macOS', () => {
    const [old, renamed] = ['/a.app/Contents/MacOS/Electron', '/a.app/Contents/MacOS/Code'];
    const found = (present) =>
      onEach((system) => desktopExecutable(old, system, (file) => file === present));
    assert.deepEqual(found(renamed), [old, renamed, old]);
    assert.deepEqual(found(old), [old, old, old]);
  });

  it('use no negative pid on Windows', () => {
    assert.deepEqual(
      onEach((system) => killPlan(7, system)),
      [{ group: -7 }, { group: -7 }, { taskkill: ['/F', '/T', '/PID', '7'] }],
    );
  });
});
