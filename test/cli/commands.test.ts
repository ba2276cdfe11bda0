import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { allSolutions } from '../support/bruteForce';
import { mathdoku, scratchFolder } from '../support/cli';
import { digitsOf, puzzleOf } from '../support/puzzles';
import { AMBIGUOUS, IMPOSSIBLE, SMALL, SMALL_SOLUTION } from '../support/small';
import { itOn } from '../support/systems';

describe('mathdoku check', () => {
  it('passes a sound puzzle, and names its level', () => {
    const { status, stdout } = mathdoku(['check', '--strict', '-'], SMALL);
    assert.equal(status, 0);
    assert.match(stdout, /^-: 4×4 · one solution · \w+\n$/);
  });

  it('reports an error with its place and code, and exits 1', () => {
    const { status, stdout } = mathdoku(['check', '-'], SMALL.replace('4,8', '4,3'));
    assert.equal(status, 1);
    assert.match(stdout, /^-:2:6: error: Cell 3 is already in .* \[duplicate-cell\]\n$/);
  });

  it('gives the lines of a conflict and the cells of an ambiguity', () => {
    const found = (text) => mathdoku(['check', '--json', '-'], text).json()[0].diagnostics[0];
    assert.deepEqual([found(IMPOSSIBLE).code, found(IMPOSSIBLE).lines], ['no-solution', [1, 2]]);
    assert.deepEqual([found(AMBIGUOUS).code, found(AMBIGUOUS).cells], ['ambiguous', [1, 2, 3, 4]]);
  });

  it('fails on a warning only with --strict', () => {
    assert.equal(mathdoku(['check', '-'], AMBIGUOUS).status, 0);
    assert.equal(mathdoku(['check', '--strict', '-'], AMBIGUOUS).status, 1);
  });

  it('goes on after a file that cannot be read, and exits 2', () => {
    const { status, stderr, json } = mathdoku(['check', '--json', 'nowhere', '-'], SMALL);
    assert.equal(status, 2);
    assert.match(stderr, /^nowhere: cannot be read: no such file/);
    assert.deepEqual(json(), [{ file: '-', size: 4, diagnostics: [] }]);
  });

  it('takes a folder', () => {
    const { status, json } = mathdoku(['check', '--json', 'test/fixtures/typed']);
    assert.deepEqual([status, json().length], [0, fs.readdirSync('test/fixtures/typed').length]);
  });

  it('names a wrong encoding, and reads the file once told', () => {
    for (const [written, name] of [
      ['latin1', 'windows-1252'],
      ['utf16le', 'utf-16le'],
    ]) {
      const bytes = Buffer.from(SMALL, written);
      assert.match(
        mathdoku(['check', '-'], bytes).stdout,
        new RegExp(`--encoding ${name}.*\\[wrong-encoding\\]\\n$`),
      );
      assert.equal(
        mathdoku(['convert', '-', '--to', 'mathdoku', '--encoding', name], bytes).stdout,
        SMALL,
      );
    }
  });

  it('refuses a text past the limit', () => {
    assert.match(mathdoku(['check', '-'], '#'.repeat(70_000)).stdout, /64 KiB.*\[too-large\]/);
  });
});

describe('mathdoku solve', () => {
  const solved = (text) => mathdoku(['solve', '--json', '-'], text).json()[0];

  it('answers none, one or several', () => {
    const { ms, ...answer } = solved(SMALL);
    assert.ok(ms > 0);
    assert.deepEqual(answer, {
      file: '-',
      size: 4,
      solutions: 'unique',
      solution: SMALL_SOLUTION,
      other: null,
    });
    const { solutions, solution, other } = solved(AMBIGUOUS);
    assert.deepEqual([solutions, [solution, other].sort()], ['multiple', ['12/21', '21/12']]);
    assert.equal(solved(IMPOSSIBLE).solutions, 'none');
  });

  it('gives a faulty file its diagnostics', () => {
    assert.deepEqual(Object.keys(solved('3+ 1,1')), ['file', 'diagnostics']);
  });

  it('draws the grid with its cages', () => {
    assert.deepEqual(mathdoku(['solve', '-'], '1 1\n4x 2,3,4').stdout.split('\n').slice(1), [
      '┌─────┬─────┐',
      '│1    │4×   │',
      '│  1  │  2  │',
      '├─────┘     │',
      '│           │',
      '│  2     1  │',
      '└───────────┘',
      '',
    ]);
  });
});

describe('mathdoku generate', () => {
  it('needs only a technique, and lists the ids after a wrong one', () => {
    const [made] = mathdoku(['generate', '--technique', 'Line total', '--json']).json();
    assert.deepEqual([made.size, made.level], [6, 'hard']);
    const [{ steps }] = mathdoku(['explain', '--json', '-'], made.text).json();
    assert.ok(steps.some(({ technique }) => technique === 'line-total'));
    const { status, stderr } = mathdoku(['generate', '--technique', 'xwing']);
    assert.equal(status, 2);
    assert.match(stderr, /x-wing, y-wing/);
  });

  const generate = (...more) => mathdoku(['generate', '--size', '5', '--level', 'medium', ...more]);

  it('repeats for a seed, and differs without one', () => {
    assert.equal(generate('--seed', 'a').stdout, generate('--seed', 'a').stdout);
    assert.notEqual(generate().stdout, generate().stdout);
  });

  it('makes different puzzles with one solution, each with a seed that repeats it', () => {
    const made = generate('--count', '3', '--operators', '+x', '--json').json();
    assert.equal(new Set(made.map(({ text }) => text)).size, 3);
    for (const { text } of made) assert.equal(allSolutions(puzzleOf(text)).length, 1);
    assert.doesNotMatch(made.map(({ text }) => text).join(), /[-÷]/);
    assert.equal(generate('--seed', made[2].seed, '--operators', '+x').stdout, made[2].text);
  });

  it('takes its size from --digits, and hides the signs', () => {
    const flags = ['--digits', '6-9', '--hidden-operators', '--level', 'medium', '--json'];
    const [{ size, text }] = mathdoku(['generate', ...flags]).json();
    assert.equal(size, 4);
    assert.match(text, /^digits 6,7,8,9\n(\d+ \d+\n|\d+\? [\d,]+\n)+$/);
    assert.equal(allSolutions(puzzleOf(text)).length, 1);
  });

  it('says what is wrong with --digits, and exits 2', () => {
    for (const [digits, cause] of [
      ['0,1,2,3', /5×5 grid needs 5 digits, and 4 were given/],
      ['1,2,3,4,4', /4 is listed twice/],
      ['1,2,3,4,100', /0 to 99/],
    ]) {
      const { status, stdout, stderr } = generate('--digits', digits);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
    }
  });

  it('refuses what cannot be had, and exits 2', () => {
    for (const [size, level, cause] of [
      ['2', 'extreme', /2×2/],
      ['13', 'easy', /2 to 12/],
      ['4', 'tough', /easy, medium/],
    ]) {
      const { status, stdout, stderr } = mathdoku(['generate', '--size', size, '--level', level]);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
    }
  });
});

describe('mathdoku explain', () => {
  it('places every digit of the solution, with cells counted from 1', () => {
    const [{ steps }] = mathdoku(['explain', '--json', '-'], SMALL).json();
    const digits = [];
    for (const { cell, digit } of steps.flatMap(({ place }) => place)) digits[cell - 1] = digit;
    assert.deepEqual(digits, digitsOf(SMALL_SOLUTION));
    assert.deepEqual(Object.keys(steps[0]), ['technique', 'text', 'beats', 'place', 'remove']);
    for (const { text, beats } of steps)
      assert.equal(beats.map((beat) => beat.text).join(' '), text);
  });
});

describe('mathdoku repair', () => {
  it('prints the mended puzzle, and says what it changed', () => {
    const { status, stdout, stderr } = mathdoku(['repair', '-'], SMALL.replace('8x', '88x'));
    assert.deepEqual(
      [status, stdout, stderr],
      [0, SMALL, '-: Change 88× to 8× on line 3 (easy).\n'],
    );
  });

  it('leaves a sound puzzle as it is', () => {
    assert.deepEqual(mathdoku(['repair', '--json', '-'], SMALL).json(), [
      { file: '-', text: SMALL },
    ]);
  });
});

describe('mathdoku convert', () => {
  const convert = (to, text) => mathdoku(['convert', '-', '--to', to], text);

  it('goes to a Keen ID and back, and drops comments', () => {
    assert.equal(convert('mathdoku', convert('keen', `# size 4\n${SMALL}`).stdout).stdout, SMALL);
  });

  it('says which cage Keen cannot hold, and what to copy in place of a seed', () => {
    const { status, stderr } = convert('keen', '0- 1,2,3\n12+ 4,5,6,7,8,9');
    assert.equal(status, 1);
    assert.match(stderr, /0−/);
    assert.match(convert('mathdoku', '6dx#123').stderr, /seed.*Specific/s);
  });

  it("keeps a file's own words out of the SVG", () => {
    const { stdout } = convert('svg', `<script>alert</script> title\n${SMALL}`);
    assert.match(stdout, /^<svg /);
    assert.doesNotMatch(stdout, /script/);
  });
});

describe('mathdoku print', () => {
  it('overwrites nothing unless told to', () => {
    const out = `${scratchFolder()}/sheet.pdf`;
    fs.writeFileSync(out, 'mine');
    assert.equal(mathdoku(['print', '-', '--out', out], SMALL).status, 2);
    assert.equal(fs.readFileSync(out, 'utf8'), 'mine');
    assert.equal(mathdoku(['print', '-', '--out', out, '--force'], SMALL).status, 0);
    assert.match(fs.readFileSync(out, 'latin1'), /^%PDF/);
  });

  itOn(
    ['linux', 'darwin'],
    'leaves the old PDF whole when the disk takes only part of the new one',
    () => {
      const folder = scratchFolder();
      fs.writeFileSync(`${folder}/sheet.pdf`, 'old');
      const print = ['dist/cli.js', 'print', '-', '--force', '--out', `${folder}/sheet.pdf`];
      const { status } = spawnSync(
        'sh',
        ['-c', 'ulimit -f 1 && exec "$@"', 'sh', process.execPath, ...print],
        { input: SMALL, encoding: 'utf8' },
      );
      assert.deepEqual(fs.readdirSync(folder), ['sheet.pdf']);
      assert.equal(fs.readFileSync(`${folder}/sheet.pdf`, 'utf8'), 'old');
      assert.notEqual(status, 0);
    },
  );

  it('writes nothing when the font cannot show the title', () => {
    const out = `${scratchFolder()}/sheet.pdf`;
    const { status, stderr } = mathdoku(['print', '-', '--out', out, '--title', '算数'], SMALL);
    assert.deepEqual([status, fs.existsSync(out)], [2, false]);
    assert.match(stderr, /cannot show "算" or "数"/);
  });
});

describe('mathdoku cows', () => {
  it('prints exactly the dialogue', () => {
    const guesses = '1780 1084 2316 2216 1680 6180 1170 1670 1650'.replaceAll(' ', '\n');
    const prompt = 'Type your guess, must be a 4-digit number with distinct digits';
    const clue = (cows, bulls) => `Cows: ${cows} Bulls: ${bulls}\n${prompt}`;
    const invalid = `Invalid guess. ${prompt}`;
    const dialogue = [
      `Welcome to Cows and Bulls Game. I picked a random 4-digit number with distinct integers, try finding it. ${prompt}.`,
      ...[clue(0, 2), clue(1, 1), clue(2, 0), invalid, clue(0, 3), clue(2, 1), invalid, clue(0, 3)],
      'Congratulations, You found the number, you took 9 guesses\n',
    ];
    assert.equal(mathdoku(['cows', '--secret', '1650'], guesses).stdout, dialogue.join('\n'));
  });
});
