import assert from 'node:assert/strict';
import fc from 'fast-check';
import { conversionOf, draftOfDocument } from '../../../src/core/formats/document';
import { readText } from '../../../src/core/formats/readText';
import { parse } from '../../../src/core/language/parse';
import { printPuzzle } from '../../../src/core/language/print';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { fixtures } from '../../support/puzzles';
import { gauguin, KEEN_ID, KEEN_STANDARD, LETTERS, OF_LINES, SAMPLES, STANDARD } from './samples';

/** Each puzzle's standard form, or its faults. */
const read = (text) =>
  readText(text).puzzles.map(({ draft: { puzzle, diagnostics } }) =>
    puzzle
      ? printPuzzle(puzzle)
      : diagnostics
          .map(({ span, code, message }) => `${span.line + 1} ${code} ${message}`)
          .join('\n'),
  );
const HIDDEN = STANDARD.replace(/[-+x÷]/g, '?');
const THREE = '3+ 1,2\n3 3\n1- 4,7\n3x 5,6\n2÷ 8,9\n';

describe("other people's formats", () => {
  for (const [name, text] of Object.entries(SAMPLES))
    it(`reads ${name}, however it is saved, and two in a row`, () => {
      const forms = [text, `\uFEFF${text}`, text.replaceAll('\n', ' \r\n'), `\n\n${text}\n\n`];
      forms.push(`Sunday's puzzle\n${text}`, `\`\`\`\n${text}\n\`\`\`\n`);
      if (name in OF_LINES)
        forms.push(
          text.replaceAll('\n', '\r'),
          text.replaceAll('\n', '\n\n  '),
          text.replaceAll(' ', '\t'),
          text.replaceAll('*', '×').replaceAll('/', '÷').replaceAll('-', '−'),
          `Easy\n${text}\nGood luck`,
        );
      for (const form of forms) assert.deepEqual(read(form), [STANDARD], form);
      assert.deepEqual(read(`${text}\n${text}`), [STANDARD, STANDARD]);
    });

  it('reads hidden signs and other digits', () => {
    assert.deepEqual(read(OF_LINES.janko.replace(/(\d)[-+*/]/g, '$1')), [HIDDEN]);
    assert.deepEqual(read(LETTERS.replace(/[-+*/]/g, '')), [HIDDEN]);
    assert.deepEqual(read(`Digits 0-3\n${LETTERS}`), [`digits 0,1,2,3\n${STANDARD}`]);
    assert.deepEqual(read(gauguin({ values: [5, 0, 2, 3], showOperators: false })), [
      `digits 0,2,3,5\n${HIDDEN}`,
    ]);
  });

  it('reads a letter grid with other punctuation, a dot for times, or numbers for names', () => {
    for (const mark of [')', '.'])
      assert.deepEqual(read(LETTERS.replaceAll(':', mark)), [STANDARD]);
    assert.deepEqual(read(LETTERS.replaceAll('*', ' ·')), [STANDARD]);
    const clues = '1 3+\n2 3\n3 1-\n4 3x\n5 2/\n';
    for (const rows of ['112\n344\n355\n', '1 1 2\n3 4 4\n3 5 5\n'])
      for (const text of [rows + clues, clues + rows]) assert.deepEqual(read(text), [THREE], text);
  });

  it('does not take a title for a row, though it is made of the names of cages', () => {
    assert.deepEqual(read(`abed\n${LETTERS}`), [STANDARD]);
  });

  for (const [text, fault] of [
    [LETTERS.replace(/^.*\n/, '$&$&'), /more rows than its 4 columns/],
    [OF_LINES['region CSV'].replace(/^r1.*\n/m, '$&$&'), /4 rows of cage names, and there are 5/],
    ['112\n344\n355\n1 3+\n2 3\n3 1-\n4 3x', /cage 5 has no clue/],
    [gauguin({ width: 5 }), /oblong, 5×4/],
    [gauguin({ values: [-1, 0, 1, 2] }), /negative digit -1/],
    [gauguin().slice(0, -9), /Gauguin game. Its JSON is damaged/],
    [SAMPLES['kenkenpuzzle base64'].slice(0, -42), /damaged or cut off/],
    [OF_LINES.kenkenpuzzle.replace('0 0 1\n1 1 1', '0 1 1\n1 1 1'), /row 1, column 3 has no clues/],
    [OF_LINES.janko.slice(0, -8), /4 rows of cage numbers, and there are 3/],
    [OF_LINES['region CSV'].replace('r4,r5,', 'r4,'), /^4 .*needs 4 entries/],
    [OF_LINES.A1.replace('a4', 'a5'), /^4 .*no cell a5/],
    [OF_LINES.A1.replace('3 c4\n', ''), /row 4, column 3 is in no cage/],
    [LETTERS.replace('cdef', 'cdf'), /^3 .*3 cells, and others have 4/],
    [LETTERS.replace('c43f', 'c43f\nc43f'), /more rows than its 4 columns/],
    [`${OF_LINES['region CSV']}r3,r7,r8,r6`, /4 rows of cage names, and there are 5/],
    [LETTERS.replace('f: 1-\n', ''), /cage f has no clue/],
    [LETTERS.replace('f: 1-', 'F: 1-'), /^11 .*no F/],
    [LETTERS.replace('f: 1-', 'f: one'), /^11 .*"f: one" is not a clue/],
    [LETTERS.replace('8*', '8'), /^8 .*no sign/],
    [LETTERS.replace('c43f', 'a43f'), /in pieces: row 4, column 1/],
    [LETTERS.replace('2/', '2\uFFFD'), /^7 wrong-encoding/],
    [
      '4\n[(0,0),(0,1)] add 3\n[(1,0),(1,1)] mult 2\n[(2,0),(2,1)] sub 1',
      /^1 unknown-format .*Gauguin/,
    ],
    ['3 + 0 1\n3 . 2\n1 - 3 6\n3 * 4 5\n2 / 7 8', /unknown-format This counts its cells from 0/],
    ['6dn#12345\n6dn#23456', /This is a seed/],
    ['{"cages": []}', /unknown-format/],
    [`GIF89a${'\x01\x02\0'.repeat(40)}`, /unknown-format This file is not text/],
  ])
    it(`gives one message: ${fault.source}`, () => {
      assert.match(read(text).join('\n'), fault);
      assert.doesNotMatch(read(text).join('\n'), /\n/);
    });

  it('never throws, and never reads a text that is cut short as another puzzle', () => {
    for (const [name, text] of Object.entries(OF_LINES)) {
      const lines = text.split('\n');
      // A digit's clue that is lost leaves a given, as the format has it.
      for (const count of name.includes('digits') ? [] : lines.keys()) {
        const { puzzle } = readText(lines.slice(0, count).join('\n')).puzzles[0].draft;
        if (puzzle) assert.equal(printPuzzle(puzzle), STANDARD);
      }
    }
    const texts = fc.constantFrom(...Object.values(SAMPLES), KEEN_ID);
    const damage = fc.string({ unit: fc.constantFrom(...'aT04-+.,:"{ \n'), maxLength: 3 });
    check(
      fc.property(texts, fc.nat(), fc.nat(8), damage, (text, place, cut, put) => {
        const at = place % text.length;
        assert.ok(read(text.slice(0, at) + put + text.slice(at + cut)).every(Boolean));
      }),
      500,
    );
  });
});

describe('a Keen ID among other text', () => {
  const link = 'https://example.org/js/keen.html#';
  for (const text of [
    link + KEEN_ID,
    `See <${link}${encodeURIComponent(KEEN_ID)}> today`,
    `"${KEEN_ID}"`,
    `Game ID: ${KEEN_ID}.`,
    `I am stuck on ${KEEN_ID} since Monday`,
    `# mine\n1. ${KEEN_ID},hard`,
    `${KEEN_ID.slice(0, 9)}\n${KEEN_ID.slice(9)}\nthanks`,
  ])
    it(JSON.stringify(text), () => assert.deepEqual(read(text), [KEEN_STANDARD]));

  it('says what is wrong with a seed, and with one ID of a list', () => {
    assert.match(read(`${link}6dn%23123456`)[0], /bad-keen-id This is a seed/);
    const [first, second, third] = read(`${KEEN_ID}\n${KEEN_ID.slice(0, -2)}\n\n${KEEN_ID}`);
    assert.deepEqual([first, third], [KEEN_STANDARD, KEEN_STANDARD]);
    assert.match(second, /^2 bad-keen-id .*7 cages but 6 clues/);
    assert.match(read(`${KEEN_ID}\n${KEEN_ID.toUpperCase()}`)[1], /^2 bad-keen-id/);
    assert.match(read(`${KEEN_ID}\n2`)[0], /"2" follows/);
  });
});

describe('our own format', () => {
  const staysOurs = (text) =>
    assert.deepEqual(
      readText(text).puzzles.map(({ draft }) => draft.diagnostics),
      [parse(text).diagnostics],
      text,
    );

  it('is never taken for another while it is typed', () => {
    for (const { text } of [...fixtures('typed'), ...fixtures('mistyped')]) staysOurs(text);
    const head = `#kenken\n# from keen.html#${KEEN_ID}\nEasy\n`;
    for (const text of [head + STANDARD, STANDARD.replace(/,|(?<=\d)(?=[-+x÷])/g, ' ')])
      for (let length = 0; length <= text.length; length++) staysOurs(text.slice(0, length));
    for (const text of [
      STANDARD.replace(/ .*/g, ''),
      STANDARD.replace(/^\S+ /gm, ''),
      STANDARD.replace(/[-+x÷]/g, '').replaceAll(',', ' '),
      STANDARD.replace(/(\d+)([-+x÷])/g, '$2$1'),
      STANDARD.replaceAll(',', '.'),
      '12x\n24x\n10x\n',
      '3 3\n1 - 2\n2 - 4\n1 - 5',
      `${STANDARD}\n9+ 1,2,3\n2÷ 4,8\n`,
    ])
      staysOurs(text);
  });

  it('holds several puzzles, of any kinds and sizes', () => {
    const puzzles = fc.array(solvablePuzzles({ minSize: 3, maxSize: 6 }), {
      minLength: 2,
      maxLength: 4,
    });
    check(
      fc.property(puzzles, fc.constantFrom('', '\n', '\n# Next\n'), (list, gap) => {
        const texts = list.map(({ puzzle }) => printPuzzle(puzzle));
        assert.deepEqual(read(texts.join(gap)), texts);
      }),
      40,
    );
    const other = 'digits 0,1,2\n2? 1,2\n1 3\n0x 4,5,7\n3? 6,8,9\n';
    assert.deepEqual(read(THREE + other + STANDARD), [THREE, other, STANDARD]);
  });

  it('keeps a fault in one of them to itself, on its line of the file', () => {
    const [first, second, third] = read([THREE, THREE.replace('5,6', '5,7'), THREE].join('\n'));
    assert.deepEqual([first, third], [THREE, THREE]);
    assert.match(second, /^10 duplicate-cell .* line 9\./);
  });

  it('holds more puzzles than fit in 64 KiB', () => {
    const { puzzles } = readText(`${STANDARD}\n`.repeat(1100));
    assert.equal(puzzles.length, 1100);
    assert.equal(printPuzzle(puzzles[1099].draft.puzzle), STANDARD);
  });
});

describe('a document in the editor', () => {
  const codesOf = (text) =>
    draftOfDocument(text, readText(text)).diagnostics.map(({ code }) => code);

  it('has one warning in another format, and a fix that keeps every puzzle', () => {
    const list = `${KEEN_ID}\n${KEEN_ID}`;
    assert.deepEqual([codesOf(LETTERS), codesOf(list)], [['foreign-format'], ['foreign-format']]);
    assert.equal(conversionOf(readText(list)).text, `${KEEN_STANDARD}\n${KEEN_STANDARD}`);
    assert.equal(conversionOf(readText(list.slice(0, -2))), undefined);
  });

  it('has no problem for holding several', () => assert.deepEqual(codesOf(THREE + THREE), []));
});
