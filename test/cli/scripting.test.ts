import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, mathdoku, scratchFolder } from '../support/cli';
import { SMALL } from '../support/small';
import { itOn } from '../support/systems';

const GENERATE = ['generate', '--size', '4', '--level', 'easy', '--seed', 'a'];
const DIVIDING = '2÷ 1,2\n1 3\n2 4\n';
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Node's options to run a script before the command line. */
const preloading = (script) => ['--require', path.join(folderWith({ 'a.cjs': script }), 'a.cjs')];

function checked(cwd, names, node = []) {
  const { json, ...rest } = mathdoku(['check', '--json', ...names], '', { cwd, node });
  return { ...rest, files: json().map(({ file }) => file.replaceAll(path.sep, '/')) };
}

describe('what PowerShell does to text', () => {
  const on = (platform, parameters) =>
    mathdoku(parameters, DIVIDING, {
      node: preloading(`Object.defineProperty(process, 'platform', { value: '${platform}' })`),
    });

  it('finds only ASCII in a piped puzzle, on Windows alone', () => {
    for (const command of [
      ['convert', '-', '--to', 'mathdoku'],
      ['repair', '-'],
      [...GENERATE, '--operators', '+/', '--count', '3'],
    ]) {
      const { stdout } = on('linux', command);
      assert.match(stdout, /÷/);
      assert.equal(on('darwin', command).stdout, stdout);
      assert.equal(on('win32', command).stdout, stdout.replaceAll('÷', '/'));
    }
  });

  it('finds only ASCII in JSON and SVG', () => {
    const explain = ['explain', '--json', '-'];
    assert.doesNotMatch(on('win32', explain).stdout, /\P{ASCII}/u);
    assert.deepEqual(on('win32', explain).json(), on('linux', explain).json());
    assert.match(on('win32', ['convert', '-', '--to', 'svg']).stdout, /2&#247;/);
    assert.match(on('win32', ['repair', '--json', '-']).json()[0].text, /^2\/ 1,2/);
  });

  it('is undone by a byte order mark', () => {
    const little = Buffer.from(`\uFEFF${DIVIDING.replaceAll('\n', '\r\n')}`, 'utf16le');
    const long = Buffer.from(`\uFEFF${DIVIDING}#${'-'.repeat(40_000)}`, 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16(), long])
      assert.equal(mathdoku(['convert', '-', '--to', 'mathdoku'], bytes).stdout, DIVIDING);
  });
});

describe('--out', () => {
  for (const command of [GENERATE, ['convert', '-', '--to', 'svg'], ['repair', '-']]) {
    it(`of ${command[0]} writes its result, and overwrites only with --force`, () => {
      const out = path.join(scratchFolder(), 'a.mathdoku');
      const run = (...more) => mathdoku([...command, '--out', out, ...more], SMALL).status;
      assert.equal(run(), 0);
      const first = read(out);
      assert.match(first, /^<svg |^\d+\D? \d/);
      fs.writeFileSync(out, 'mine');
      assert.deepEqual([run(), read(out)], [2, 'mine']);
      assert.deepEqual([run('--force'), read(out)], [0, first]);
    });
  }

  it('of generate fills a folder, and writes nothing if one name is taken', () => {
    const out = path.join(scratchFolder(), 'new', 'set');
    const run = (count) => mathdoku([...GENERATE, '--count', count, '--out', out, '--json']);
    const made = run('3').json();
    const names = fs.readdirSync(out).sort();
    assert.equal(names[0], '4x4-easy-a-0001.mathdoku');
    assert.deepEqual(
      names.map((name) => read(out, name).replaceAll('÷', '/')),
      made.map(({ text }) => text.replaceAll('÷', '/')),
    );
    fs.rmSync(path.join(out, names[0]));
    assert.deepEqual([run('4').status, fs.readdirSync(out).sort()], [2, names.slice(1)]);
  });

  it('says that a folder is one, and does not advise --force', () => {
    const out = scratchFolder();
    for (const command of [['print'], ['print', '--force'], ['repair'], ['convert', '--to=svg']]) {
      const { status, stderr } = mathdoku([...command, '-', '--out', out], SMALL);
      assert.equal(status, 2);
      assert.equal(stderr, `mathdoku: ${out} is a folder. Give --out the name of a file.\n`);
    }
  });

  it('waits for a file that another program holds for a moment, as happens on Windows', () => {
    const out = path.join(folderWith({ a: 'old' }), 'a');
    const node =
      preloading(`const fs = require('fs'), { rename } = fs, codes = ['EPERM', 'EACCES', 'EBUSY'];
      fs.rename = (from, to, done) => codes.length ? done(Object.assign(new Error(), { code: codes.pop() })) : rename(from, to, done);
      process.on('exit', () => console.error(codes.length));`);
    const { status, stderr } = mathdoku(
      ['convert', '-', '--to=mathdoku', '--out', out, '--force'],
      SMALL,
      { node },
    );
    assert.deepEqual([status, stderr, read(out)], [0, '0\n', SMALL]);
  });

  it('keeps the old file when the puzzle has an error', () => {
    const out = path.join(folderWith({ a: 'mine' }), 'a');
    const { status } = mathdoku(['repair', '-', '--out', out, '--force'], '3+ 1,1');
    assert.deepEqual([status, read(out)], [1, 'mine']);
  });
});

describe('finding files', () => {
  it('expands * and ?, takes brackets as they are, and fails when nothing matches', () => {
    const [a, b, c] = ['a.mathdoku', 'b.mathdoku', 'set [1] (x)/c.mathdoku'];
    const cwd = folderWith({ [a]: SMALL, [b]: SMALL, [c]: SMALL, 'd.txt': '' });
    for (const [pattern, files] of [
      ['*.mathdoku', [a, b]],
      ['?.mathdoku', [a, b]],
      ['**/*.mathdoku', [a, b, c]],
      ['set [1] (x)/*', [c]],
      ['se? [1] (x)/c.mathdoku', [c]],
      ['s*', [c]],
    ])
      assert.deepEqual(checked(cwd, [pattern]).files, files, pattern);
    assert.equal(checked(cwd, ['*.keen', a]).status, 2);
  });

  itOn(['linux', 'darwin'], 'prefers a file of that very name', () => {
    const cwd = folderWith({ '*.mathdoku': SMALL, 'a.mathdoku': SMALL });
    assert.deepEqual(checked(cwd, ['*.mathdoku']).files, ['*.mathdoku']);
  });

  it('follows links, but reads no folder twice and none above', () => {
    const cwd = folderWith({
      'in/sub/a.mathdoku': SMALL,
      'other/b.mathdoku': SMALL,
      'c.mathdoku': SMALL,
    });
    const links = { 'in/sub/up': 'in', 'in/sub/again': 'in', 'in/top': '.', 'in/to': 'other' };
    for (const [link, target] of Object.entries(links))
      fs.symlinkSync(path.join(cwd, target), path.join(cwd, link), 'junction');
    for (const name of ['in', 'in/**/*.mathdoku'])
      assert.deepEqual(checked(cwd, [name]).files, ['in/sub/a.mathdoku', 'in/to/b.mathdoku']);
  });

  itOn(['linux', 'darwin'], 'reports a folder that it cannot read, and goes on', () => {
    const cwd = folderWith({ 'locked/a.mathdoku': SMALL, 'open/b.mathdoku': SMALL });
    const locked = path.join(cwd, 'locked');
    for (const folder of [cwd, path.dirname(cwd)]) fs.chmodSync(folder, 0o755);
    fs.chmodSync(locked, 0);
    // Root can read anything.
    const node = preloading('process.nextTick(() => process.getuid() || process.setuid(65534))');
    const { status, stderr, files } = checked(cwd, ['open', '.'], node);
    fs.chmodSync(locked, 0o755);
    assert.deepEqual([status, files], [2, ['open/b.mathdoku', 'open/b.mathdoku']]);
    assert.equal(stderr, 'locked: cannot be read: permission denied\n');
  });
});

describe('a closed pipe', function () {
  this.timeout(20_000);
  async function afterFirstLine(parameters) {
    const child = spawn(process.execPath, [CLI, ...parameters], { timeout: 15_000 });
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    child.stdout.once('data', () => child.stdout.destroy());
    const [status] = await once(child, 'close');
    return [status, stderr];
  }

  it('fails a check that did not reach every file', async () => {
    const files = Array.from({ length: 500 }, (_, index) => [`${index}.mathdoku`, SMALL]);
    const folder = folderWith({ ...Object.fromEntries(files), 'z.mathdoku': '3+ 1,1' });
    assert.deepEqual(await afterFirstLine(['check', '--strict', folder]), [2, '']);
  });

  it('stops the generator', async () => {
    const long = ['generate', '--size', '9', '--level', 'hard', '--count', '1000'];
    assert.deepEqual(await afterFirstLine(long), [2, '']);
  });
});

describe('the terminal', () => {
  it('gets no control character from a name or an argument', () => {
    const name = 'a\u001b[2J\u009b\u202e\r.mathdoku';
    for (const parameters of [
      ['check', name],
      ['check', `--${name}`],
      ['repair', '-', '--out', `${name}/b`],
    ]) {
      const { stderr } = mathdoku(parameters);
      assert.ok(stderr.includes('a\\u001b[2J\\u009b\\u202e\\u000d.mathdoku'), stderr);
    }
  });

  itOn(['linux', 'darwin'], 'gets one line for a file, and JSON keeps its name', () => {
    const name = 'a\n\u001b\u009b.mathdoku';
    const cwd = folderWith({ [name]: SMALL });
    assert.match(mathdoku(['check', '.'], '', { cwd }).stdout, /^\P{Cc}+\n$/u);
    const { stdout, files } = checked(cwd, ['.']);
    assert.match(stdout, /^\P{Cc}+\n$/u);
    assert.deepEqual(files, [name]);
  });

  it('shows progress while the work keeps the program busy, and a pipe gets none', () => {
    // The first reading of the clock, inside the work, takes a long time.
    const slow = `const { now } = performance;
      if (require('worker_threads').isMainThread) performance.now = () => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000);
        performance.now = now;
        return performance.now();
      };`;
    const run = (script) =>
      mathdoku([...GENERATE, '--count', '2'], '', { node: preloading(script) });
    const [terminal, pipe] = [run(`process.stderr.isTTY = true; ${slow}`), run(slow)];
    assert.match(terminal.stderr, /^\rMaking puzzle 1 of 2\.\.\. 1 s.*\r +\r$/s);
    assert.deepEqual([pipe.stderr, pipe.stdout], ['', terminal.stdout]);
  });
});

describe('mathdoku cows, given a line that does not end', () => {
  it('refuses it', () => {
    const input = Buffer.alloc(1_000_000);
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'cows'], { input });
    assert.equal(status, 2);
    assert.match(String(stderr), /too long to be a guess/);
  });
});
