import assert from 'node:assert/strict';
import { Dice } from '../../../scripts/pictures/dice';
import { photographed } from '../../../scripts/pictures/scene';
import { spoil } from '../../../scripts/pictures/spoil';
import { printPuzzle } from '../../../src/core/language/print';
import { blank, bundledReader, drawn } from '../../support/pictures';
import { puzzleOf } from '../../support/puzzles';

// The solution is 1234/3412/4321/2143.
const FOUR = '8+ 1,5,9|2 2|12x 3,4|4/ 6,7|2 8|6x 10,11|2- 12,16|2/ 13,14|4 15';
const PUZZLE = puzzleOf(FOUR);
const INSET = { inset: 0.04, wallWidth: 0.02, borderWidth: 0, lineOpacity: 0.2 };

describe('reading a picture', () => {
  let readPicture;
  before(() => (readPicture = bundledReader()));
  const read = (page) => readPicture(page.toBuffer('image/png'));
  async function assertSure(page, puzzle = PUZZLE) {
    const { problem, text, doubts } = await read(page);
    assert.deepEqual(problem ?? { text, doubts }, { text: printPuzzle(puzzle), doubts: [] });
  }

  const styles = {
    'thick walls': {},
    'a dark theme': { isDark: true, paper: '#111', ink: '#ddd', clue: { colour: '#8cf' } },
    'rounded outlines': { ...INSET, walls: 'rounded' },
    'cages that differ only in colour': { ...INSET, walls: 'colours', hasColouredCages: true },
    "a keyboard's signs, before their targets": {
      clue: { signs: [...'+-*/'], signComesFirst: true },
    },
    'digits and marks written in': { writing: { filled: 0.5, marks: 'slots' } },
  };
  for (const [name, style] of Object.entries(styles))
    it(`reads ${name}`, () => assertSure(drawn(PUZZLE, style)));

  it('reads hidden signs', async () => {
    const puzzle = puzzleOf('8? 1,5,9|2 2|12? 3,4|5? 6,7|2 8|6? 10,11|4? 12,16|2? 13,14|4 15');
    await assertSure(drawn(puzzle), puzzle);
  });

  it('reads a photo of a bent page in shadow', async () => {
    const dice = new Dice('photo');
    await assertSure(spoil(photographed(drawn(PUZZLE, {}, 110), dice), 1, dice));
  });

  it('reads a grid that lies on its side in a corner of a screen', async () => {
    const screen = blank(1280, 720, '#789');
    screen.getContext('2d').setTransform(0, 1, -1, 0, 1200, 40);
    screen.getContext('2d').drawImage(drawn(PUZZLE), 0, 0);
    await assertSure(screen);
  });

  it('reads a grid whose border is cropped away', async () => {
    const page = blank(282, 282);
    page.getContext('2d').drawImage(drawn(PUZZLE), -39, -39);
    await assertSure(page);
  });

  it('does not take the ring around a selected cell for walls', async () => {
    const page = drawn(PUZZLE);
    Object.assign(page.getContext('2d'), { strokeStyle: '#036', lineWidth: 0.06 });
    page.getContext('2d').strokeRect(0, 1, 1, 1);
    assert.equal((await read(page)).text, printPuzzle(PUZZLE));
  });

  it('says so when there is a second puzzle', async () => {
    const page = blank(760, 360);
    for (const left of [0, 400]) page.getContext('2d').drawImage(drawn(PUZZLE), left, 0);
    const { text, doubts } = await read(page);
    assert.equal(text, printPuzzle(PUZZLE));
    assert.match(doubts[0].message, /more than one puzzle/);
  });

  it('doubts a clue that is covered', async () => {
    const page = drawn(PUZZLE);
    page.getContext('2d').fillStyle = '#444';
    page.getContext('2d').fillRect(2.08, 0.08, 0.5, 0.25);
    const { doubts } = await read(page);
    assert.ok(doubts.some(({ cells }) => cells.includes(2)));
  });

  it('keeps a clear misprint, and says that the puzzle has no solution', async () => {
    const misprinted = puzzleOf(FOUR.replace('2 2', '4 2'));
    const { text, doubts } = await read(drawn(misprinted));
    assert.equal(text, printPuzzle(misprinted));
    assert.match(doubts[0].message, /has no solution/);
  });

  it('finds no puzzle in a blank page, a dot or an empty grid', async () => {
    const empty = drawn({ size: 6, cages: [] });
    for (const page of [blank(400, 300), blank(1, 1), blank(2000, 1), empty])
      assert.match((await read(page)).problem, /^No puzzle was found/);
  });

  it('reports progress that only rises, up to 1', async () => {
    const shares = [];
    await readPicture(drawn(PUZZLE).toBuffer('image/png'), (share) => shares.push(share));
    assert.deepEqual(shares, shares.toSorted());
    assert.equal(shares.at(-1), 1);
  });
});
