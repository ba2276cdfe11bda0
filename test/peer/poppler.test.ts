import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mathdoku, scratchFolder } from '../support/cli';
import { SMALL, SMALL_SOLUTION } from '../support/small';

function printed(parameters, input) {
  const file = `${scratchFolder()}/sheet.pdf`;
  assert.equal(mathdoku(['print', '--out', file, ...parameters], input).stderr, '');
  const read = (program, ...more) => execFileSync(program, more, { encoding: 'utf8' });
  return {
    pages: read('pdftotext', '-raw', file, '-').split('\f').slice(0, -1),
    boxes: read('pdftotext', '-bbox', file, '-'),
    info: read('pdfinfo', file),
  };
}

describe('a worksheet, read back by Poppler', () => {
  it('has its title, name line, rules and labels as text, and its answers apart', () => {
    const title = 'Énigmes (für) \\ Año <1>';
    const { pages, info } = printed(['-', '--title', title, '--answers'], SMALL);
    assert.equal(pages.length, 2);
    for (const text of [
      title,
      'Name',
      'digits 1 to 4',
      'Puzzle 1',
      '4×4 ·',
      '9+',
      '2÷',
      '8×',
      '1–',
    ])
      assert.ok(pages[0].includes(text), text);
    assert.ok(pages[1].replace(/\s/g, '').endsWith(SMALL_SOLUTION.replaceAll('/', '')));
    assert.match(info, /\(A4\)/);
  });

  it('shows enough to make its puzzles again', () => {
    const set = ['--size', '4', '--level', 'easy', '--givens', '3', '--count', '2'];
    const { pages } = printed([...set, '--seed', 'чай 29/12']);
    const [, seed] = /4×4 easy · 3 givens · seed (.*)/.exec(pages[0]);
    assert.deepEqual(printed([...set, '--seed', seed]).pages, pages);
  });

  it('puts 1, 2, 4 or 6 to a page, on Letter too', () => {
    for (const [perPage, count] of [
      [1, 7],
      [2, 4],
      [4, 2],
      [6, 2],
    ]) {
      const set = ['--size', '4', '--level', 'easy', '--count', '7', '--paper', 'letter'];
      const { pages, info } = printed([...set, '--per-page', String(perPage)]);
      assert.deepEqual([pages.length, pages[0].match(/Puzzle \d/g).length], [count, perPage]);
      assert.match(info, /\(letter\)/);
    }
  });

  it('prints no word over another where each grid names its digits', () => {
    const { boxes } = printed([
      '--digits',
      '6-9',
      '--level',
      'easy',
      '--count',
      '6',
      '--seed',
      'a',
    ]);
    const words = [...boxes.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*)</g)];
    const meet = (a, b) => +a[1] < +b[3] && +b[1] < +a[3] && +a[2] < +b[4] && +b[2] < +a[4];
    assert.equal(words.filter((word) => word[5] === 'Digits').length, 6);
    const covered = words.filter((a) => words.some((b) => a !== b && meet(a, b)));
    assert.deepEqual(
      covered.map((word) => word[5]),
      [],
    );
  });

  it('puts only two large grids on a page, unless told otherwise', () => {
    const { pages } = printed(['--size', '10', '--level', 'easy', '--count', '4', '--seed', 'a']);
    assert.equal(pages.length, 2);
  });

  it('gives each of 25 pupils different puzzles of one level', () => {
    const { pages } = printed([
      '--size',
      '5',
      '--level',
      'medium',
      '--count',
      '2',
      '--pupils',
      '25',
    ]);
    const puzzles = pages.flatMap((page) => page.split(/Puzzle \d+\s/).slice(1));
    assert.deepEqual([pages.length, new Set(puzzles).size], [25, 50]);
    assert.ok(puzzles.every((text) => text.startsWith('5×5 · medium')));
  });
});
