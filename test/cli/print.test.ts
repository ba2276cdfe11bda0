import assert from 'node:assert/strict';
import fs from 'node:fs';
import { mathdoku, scratchFolder } from '../support/cli';
import { AMBIGUOUS, IMPOSSIBLE, SMALL } from '../support/small';

describe('mathdoku print --book', () => {
  it('names each puzzle without one solution, and writes nothing unless told to skip them', () => {
    const cwd = scratchFolder();
    for (const [name, text] of Object.entries({ a: AMBIGUOUS, b: IMPOSSIBLE, 数: SMALL }))
      fs.writeFileSync(`${cwd}/${name}.mathdoku`, text);
    const book = ['print', '.', '--book', '--out', 'book.pdf'];
    const refused = mathdoku(book, '', { cwd });
    assert.deepEqual([refused.status, fs.existsSync(`${cwd}/book.pdf`)], [1, false]);
    assert.match(refused.stderr, /a\.mathdoku: error: several.*b\.mathdoku: error: no solution/s);
    const { status, stdout, stderr } = mathdoku([...book, '--skip-faulty'], '', { cwd });
    assert.deepEqual([status, stdout], [0, 'book.pdf: 1 puzzle\n']);
    assert.match(stderr, /its title is left out. The font cannot show "数"/);
  });

  it('refuses a wrong call, and names the cause', () => {
    for (const [flags, cause] of [
      ['- --language ja', /en, de, .* or el/],
      ['- --out -', /standard output/],
      ['--digits 6-9 --level easy --to-size 6', /needs 6 digits/],
      ['- --sheets 3', /either files/],
      ['--size 4 --level easy --book --pupils 2', /--pupils.*--book/],
      ['--size 4 --level easy --sheets 200 --pupils 2', /at most 1,000/],
    ]) {
      const out = `${scratchFolder()}/book.pdf`;
      const { status, stderr } = mathdoku(['print', '--out', out, ...flags.split(' ')]);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });
});
