import assert from 'node:assert/strict';
import fs from 'node:fs';
import { mathdoku, scratchFolder } from '../support/cli';
import { AMBIGUOUS, IMPOSSIBLE, SMALL } from '../support/small';

const page = (text, ...flags) => mathdoku(['convert', '-', '--to', 'html', ...flags], text);
const contentsOf = (html) => JSON.parse(/id="contents">(.*?)<\/script>/.exec(html)[1]);

describe('mathdoku convert --to html', () => {
  it('puts 100 9×9 puzzles on a page of ASCII under 400 KB, and refuses one more', () => {
    const nine = mathdoku(['generate', '--size', '9', '--level', 'easy', '--seed', 'a']).stdout;
    const { stdout, status } = page(Array(100).fill(nine).join('\n'), '--title', 'Γρίφοι');
    assert.equal(status, 0);
    assert.match(stdout, /^\p{ASCII}+$/u);
    assert.ok(stdout.length < 400_000);
    assert.deepEqual(
      [contentsOf(stdout).title, contentsOf(stdout).puzzles.length],
      ['Γρίφοι', 100],
    );
    const refused = page(Array(101).fill(SMALL).join('\n'));
    assert.deepEqual([refused.status, refused.stdout], [2, '']);
    assert.match(refused.stderr, /at most 100/);
  });

  it('holds only the cages and the grade, and with --no-hints no solver', () => {
    const [helped, unhelped] = [page(SMALL).stdout, page(SMALL, '--no-hints').stdout];
    assert.deepEqual(
      [helped, unhelped].map((html) => html.includes('id="helper"')),
      [true, false],
    );
    const [{ verdict, ...rest }] = contentsOf(unhelped).puzzles;
    assert.deepEqual(rest, { text: SMALL });
    assert.match(
      JSON.stringify(verdict),
      /^{"solutions":"unique","grade":{"level":"easy","score":[\d.]+}}$/,
    );
  });

  it('prints the very page that it writes to a file', () => {
    const out = `${scratchFolder()}/page.html`;
    page(SMALL, '--out', out);
    assert.ok(page(SMALL).stdout === fs.readFileSync(out, 'utf8'));
  });

  it('names a puzzle with several solutions, and writes nothing for one with none', () => {
    const [several, none] = [page(AMBIGUOUS), page(IMPOSSIBLE)];
    assert.deepEqual([several.status, several.stderr], [0, '-: several solutions\n']);
    assert.equal(contentsOf(several.stdout).puzzles.length, 1);
    assert.deepEqual([none.status, none.stdout], [1, '']);
    assert.match(none.stderr, /no solution/);
  });
});
