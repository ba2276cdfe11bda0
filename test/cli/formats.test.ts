import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { withDoubts } from '../../src/core/language/pictureDoubts';
import { mathdoku, scratchFolder } from '../support/cli';
import { KEEN_ID, KEEN_STANDARD } from '../unit/formats/samples';

describe('reading on the command line', function () {
  this.timeout(60_000);

  it('does each puzzle that generate prints', () => {
    const { stdout } = mathdoku(['generate', '--size', '4', '--level', 'easy', '--count', '3']);
    const answers = mathdoku(['convert', '--json', '--to', 'mathdoku', '-'], stdout).json();
    const texts = stdout.split(/(?<=\n)\n/);
    assert.deepEqual(
      answers,
      texts.map((text) => ({ file: '-', text, doubts: [] })),
    );
    const out = path.join(scratchFolder(), 'three.pdf');
    assert.match(mathdoku(['print', '--out', out, '-'], stdout).stdout, /3 puzzles/);
  });

  it('places a fault of a converted puzzle by row and column, on its line of the list', () => {
    const { stdout } = mathdoku(['check', '-'], `${KEEN_ID}\n${KEEN_ID.replace('a9', 'a8')}`);
    assert.match(stdout, /^- \(puzzle 1\): 4×4/);
    assert.match(stdout, /^-:2:1: warning: No solution: the cages at row 1, column 1 and /m);
  });

  it('reads a picture, and names what is wrong with a damaged one', () => {
    const picture = fs.readFileSync('test/fixtures/pictures/small.png');
    const convert = (bytes) => mathdoku(['convert', '--json', '--to', 'mathdoku', '-'], bytes);
    assert.deepEqual(convert(picture).json(), [{ file: '-', text: KEEN_STANDARD, doubts: [] }]);
    const damaged = convert(picture.subarray(0, 200));
    assert.deepEqual([damaged.status, damaged.json()[0].diagnostics[0].code], [1, 'bad-picture']);
  });

  it('never gives a doubtful reading as sure', () => {
    const file = 'test/fixtures/pictures/unsound.png';
    assert.match(mathdoku(['solve', '--json', file]).stderr, /warning: check the picture/);
    const { stderr, json } = mathdoku(['convert', '--json', '--to', 'mathdoku', file]);
    assert.deepEqual([stderr, json()[0].doubts.length > 0], ['', true]);
  });

  it('keeps the doubts of a reading that was saved before it was checked', () => {
    const text = withDoubts(KEEN_STANDARD, [{ cells: [0, 1], message: 'It is faint.' }]);
    const [{ doubts }] = mathdoku(['convert', '--json', '--to', 'mathdoku', '-'], text).json();
    assert.deepEqual(doubts, [{ cells: [1, 2], message: 'It is faint.' }]);
  });

  it('does not convert or repair a file in place if one of its puzzles would be lost', () => {
    const cwd = scratchFolder();
    const list = `${KEEN_ID}\n${KEEN_ID.slice(0, -2)}\n`;
    fs.writeFileSync(path.join(cwd, 'list'), list);
    for (const command of [['repair'], ['convert', '--to', 'mathdoku']]) {
      const { status } = mathdoku([...command, 'list', '--out', './list', '--force'], '', { cwd });
      assert.deepEqual([status, fs.readFileSync(path.join(cwd, 'list'), 'utf8')], [1, list]);
    }
  });

  it('draws the solution as SVG, with its clues', () => {
    const draw = (text) => mathdoku(['convert', '--to', 'svg', '--solution', '-'], text);
    const texts = [...draw('1 1\n5+ 2,3,4').stdout.matchAll(/>(.+)<\/text/g)];
    assert.equal(texts.map(([, text]) => text).join(' '), '1 5+ 1 2 2 1');
    assert.match(draw(KEEN_STANDARD.replace('9+', '8+')).stderr, /no solution/);
  });
});
