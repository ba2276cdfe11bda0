import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { version } from '../../package.json';
import { mathdoku, scratchFolder } from '../support/cli';
import { SMALL, SMALL_SOLUTION } from '../support/small';

function printed(parameters, input) {
  const file = `${scratchFolder()}/sheet.pdf`;
  assert.equal(mathdoku(['print', '--out', file, ...parameters], input).stderr, '');
  const read = (program, ...more) =>
    execFileSync(program, more, { encoding: 'utf8', stdio: 'pipe' });
  return {
    pages: read('pdftotext', '-raw', file, '-').split('\f').slice(0, -1),
    boxes: read('pdftotext', '-bbox', file, '-'),
    info: read('pdfinfo', file),
    fonts: read('pdffonts', file).trim().split('\n').slice(2),
    file,
  };
}

const flags = (text) => text.split(' ');

/** The words of each page, with their boxes in points. */
function wordsOf(boxes) {
  return boxes
    .split('<page ')
    .slice(1)
    .map((page) =>
      [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*)</g)].map(
        ([, ...fields]) => {
          const [left, top, right, bottom] = fields.map(Number);
          return { left, top, right, bottom, text: fields[4] };
        },
      ),
    );
}

/** Poppler's boxes have room for accents above and below, which neighbouring lines share. */
function coveredWords(boxes) {
  const core = ({ top, bottom }) => [0.7 * top + 0.3 * bottom, 0.25 * top + 0.75 * bottom];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && core(a)[0] < core(b)[1] && core(b)[0] < core(a)[1];
  return wordsOf(boxes).flatMap((words) =>
    words.filter((a) => words.some((b) => a !== b && meet(a, b))).map(({ text }) => text),
  );
}

/** The width of the first page's first grid in millimetres, from its two captions. */
function gridWidth(boxes, level) {
  const [words] = wordsOf(boxes);
  const name = words.find(({ text }) => text === 'Puzzle');
  const ends = words.filter(({ text, top }) => text === level && Math.abs(top - name.top) < 5);
  return ((Math.min(...ends.map(({ right }) => right)) - name.left) / 72) * 25.4;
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
      '1−',
    ])
      assert.ok(pages[0].includes(text), text);
    assert.ok(pages[1].replace(/\s/g, '').endsWith(SMALL_SOLUTION.replaceAll('/', '')));
    assert.match(info, /\(A4\)/);
  });

  it('shows enough to make its puzzles again', () => {
    const set = ['--size', '4', '--level', 'easy', '--givens', '4', '--count', '2'];
    set.push('--symmetry', 'half');
    const { pages } = printed([...set, '--seed', 'чай 29/12']);
    const [, seed] = /4×4 easy · 2 puzzles · 4 givens · symmetry half · seed (.*)/.exec(pages[0]);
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
    // The foot of the page names them too.
    assert.equal(boxes.match(/>Digits</g).length, 7);
    assert.deepEqual(coveredWords(boxes), []);
  });

  it('takes the fewest sheets that keep cells of 12 mm', () => {
    // A4 has room for three 4×4s across and four down, and for two 9×9s.
    for (const [size, count, sheets] of [
      [4, 5, 1],
      [4, 12, 1],
      [6, 6, 1],
      [9, 6, 3],
      [10, 2, 2],
    ]) {
      const { pages, boxes } = printed(
        flags(`--size ${size} --level easy --count ${count} --seed a`),
      );
      assert.equal(pages.length, sheets);
      assert.ok(gridWidth(boxes, 'easy') / size > 11.99, `${count} of size ${size}`);
    }
  });

  it('embeds a subset of its font, which has Latin, Greek and Cyrillic', () => {
    const title = 'Łamigłówki Γρίφοι Задачі Bulmacası Đố';
    const { pages, fonts, file } = printed(['-', '--title', title], SMALL);
    assert.ok(pages[0].startsWith(title));
    assert.deepEqual(
      fonts.map((line) => /yes +yes +yes/.test(line)),
      [true, true],
    );
    assert.ok(fs.statSync(file).size < 50_000);
  });

  it("has the clues in its key, in a country's signs, and no English on a German sheet", () => {
    const { pages } = printed(flags('- --answers --example --language de --signs local'), SMALL);
    for (const page of pages) assert.match(page.replace(/\s/g, ''), /9\+2:8·4\+4·1−1−/);
    assert.match(pages[0], /Datum.*Zahlen 1 bis 4.*Beispiel.*Rätsel 1/s);
    assert.doesNotMatch(pages.join(''), /÷|\b(the|digits?|Puzzle|Date|Answers|easy|medium)\b/);
  });

  it("prints a teacher's own rules in place of ours, from a file as Notepad saves it", () => {
    const file = `${scratchFolder()}/rules.txt`;
    fs.writeFileSync(file, '\uFEFFRechne genau.\r\n\r\nPrüfe (alles) nach.\r\n', 'utf16le');
    const { pages } = printed(['-', '--rules-file', file], SMALL);
    assert.match(pages[0], /Date\nRechne genau\.\nPrüfe \(alles\) nach\.\nPuzzle 1/);
  });

  it('rises over the sheets of a course, for each pupil', () => {
    const course = '--size 4 --level easy --to-size 5 --to-level medium --sheets 3 --pupils 2';
    const { pages } = printed(flags(`${course} --seed a --example`));
    assert.deepEqual(
      pages.map((page) => [/Set \d · Sheet \d of 3/.exec(page)[0], page.includes('Example')]),
      [1, 2].flatMap((set) => [1, 2, 3].map((n) => [`Set ${set} · Sheet ${n} of 3`, n === 1])),
    );
    assert.match(pages[3], /Puzzle 13 4×4 · easy/);
    assert.match(pages[5], /Puzzle 24 5×5 · medium/);
    assert.ok(
      pages[5].includes(`MathDoku ${version} · 4×4 easy – 5×5 medium · 4 puzzles · seed a`),
    );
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

describe('a book, read back by Poppler', () => {
  const COURSE = '--book --size 4 --level easy --to-size 6 --to-level hard --count 20 --seed a';

  it('has contents that lead to its sections, and mirrored margins', () => {
    const { pages, boxes, info, fonts } = printed(flags(`${COURSE} --paper 6x9`));
    assert.match(info, /432 x 648/);
    assert.ok(fonts.every((line) => /yes +yes +yes/.test(line)));
    assert.equal(pages.length % 2, 0);
    const entries = [...pages[2].matchAll(/^(\w[\w ]*\w)[ .]{9,}(\d+)$/gm)];
    assert.deepEqual(
      entries.map(([, name]) => name),
      ['How to play', 'Easy', 'Medium', 'Hard', 'Answers'],
    );
    for (const [, name, page] of entries)
      assert.match(pages[page - 1], new RegExp(`^${name}\\n.*\\n${page}\\n?$`, 's'));
    assert.equal(pages.filter((page) => page.includes('Fill the grid')).length, 1);
    for (const [index, words] of wordsOf(boxes).entries()) {
      const [left, right] = index % 2 === 0 ? [54, 36] : [36, 54];
      const outside = words.filter((word) => word.left < left - 0.1 || word.right > 432.1 - right);
      assert.deepEqual(outside, []);
    }
    assert.deepEqual(coveredWords(boxes), []);
  });

  it('takes a folder, orders it by level and score, and ends with the answers', () => {
    const folder = scratchFolder();
    const long = fs.readFileSync('examples/3-long-evening.mathdoku', 'utf8');
    fs.writeFileSync(`${folder}/1-long-evening.mathdoku`, long);
    fs.writeFileSync(`${folder}/2.mathdoku`, `# Первый шаг\n${SMALL}`);
    const { pages, info } = printed(['--book', folder]);
    assert.match(info, /419.53 x 595.28/);
    assert.match(pages[4], /^1 Первый шаг/m);
    assert.match(pages[5], /^2 Long evening/m);
    assert.ok(pages[6].replace(/\s/g, '').includes(SMALL_SOLUTION.replaceAll('/', '')));
  });

  it('keeps the longest texts apart and on the smallest paper', () => {
    const [title, rules] = ['Ω'.repeat(80), `${'Щщ '.repeat(33)}\n`.repeat(10)];
    const texts = ['--title', title, '--rules', rules, ...flags('--language el --paper a5')];
    const set = flags('--digits 0-3 --hidden-operators --level easy --count 12 --seed a');
    for (const kind of [
      ['--book', '--author', title],
      flags('--example --answers --per-page 12'),
    ]) {
      const { boxes } = printed([...texts, ...set, ...kind]);
      const outside = wordsOf(boxes)
        .flat()
        .filter(
          ({ left, right, top, bottom }) => left < 27 || right > 393 || top < 18 || bottom > 577,
        );
      assert.deepEqual([outside, coveredWords(boxes)], [[], []]);
    }
  });
});
