import assert from 'node:assert/strict';
import { GridPage } from '../../scripts/vscode/gridPage';
import { becomes, code, read, tabs } from './window';

const SIZE = 6;
const KEYS = { [-SIZE]: 'ArrowUp', [-1]: 'ArrowLeft', 1: 'ArrowRight', [SIZE]: 'ArrowDown' };
const SIGNS = { '+': 'Add', '-': 'Subtract', x: 'Multiply', '÷': 'Divide' };

/** A walk from the cage's first cell that reaches every cell and never leaves the cage. */
function walk(cells, from = cells[0], seen = new Set()) {
  seen.add(from);
  const apart = (cell) =>
    Math.abs((cell % SIZE) - (from % SIZE)) +
    Math.abs(Math.floor(cell / SIZE) - Math.floor(from / SIZE));
  return [
    from,
    ...cells.flatMap((cell) =>
      apart(cell) === 1 && !seen.has(cell) ? [...walk(cells, cell, seen), from] : [],
    ),
  ];
}

const WAYS = {
  // After each cage the cursor goes to the first free cell, where the next one starts.
  async keyboard(grid, path, clue) {
    const moves = path.slice(1).map((cell, index) => `Shift+${KEYS[cell - path[index]]}`);
    await grid.keys([...moves, ...clue.replace('÷', '/'), 'Enter'].join(' '));
  },
  async mouse(grid, path, clue) {
    // Dragging back takes a cell out, so the cells past a dead end are added by Ctrl+click.
    const turn = path.findIndex((cell, index) => path.indexOf(cell) < index);
    const dragged = turn < 0 ? path : path.slice(0, turn);
    await grid.drag(dragged.map((cell) => cell + 1));
    for (const cell of new Set(path))
      if (!dragged.includes(cell)) await grid.cells.nth(cell).click({ modifiers: ['Control'] });
    for (const key of [...clue, 'Enter']) await grid.button(SIGNS[key] ?? key).click();
  },
};

/** Declares the tests that copy a 6×6, given in the standard form, onto a blank grid. */
export function itIsCopied(text) {
  for (const [way, draw] of Object.entries(WAYS)) {
    it(`is copied onto a blank grid by ${way}`, async () => {
      await code.command('MathDoku: New Puzzle...');
      await code.question('Size');
      await code.input.press('Enter');
      const grid = await GridPage.in(code, SIZE);
      await grid.says('36 cells to go');
      await grid.frame.locator('.cursor:focus').waitFor();
      for (const [clue, cells] of text
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(' ')))
        await draw(grid, walk(cells.split(',').map((cell) => cell - 1)), clue);
      await grid.says('One solution');
      await code.command('MathDoku: Save Puzzle As...');
      await code.choosePath(`${way}.mathdoku`);
      await becomes(tabs, [`${way}.mathdoku`]);
      assert.deepEqual(read(`${way}.mathdoku`).trim().split('\n'), text.trim().split(/\r?\n/));
    });
  }
}
