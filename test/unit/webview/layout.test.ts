import assert from 'node:assert/strict';
import fc from 'fast-check';
import { classicRules } from '../../../src/core/puzzle/rules';
import { arrange } from '../../../webview/arrangement';
import { dragged } from '../../../webview/board/drag';
import { smallestCell } from '../../../webview/board/marks';
import { check } from '../../support/arbitraries';

const needs = (size) => ({ size, smallestCell: smallestCell(classicRules(size)), keys: size + 1 });

describe('the arrangement of a pane', () => {
  it('gives every board 420 px beside the text on a laptop', () => {
    for (const size of [4, 6, 9])
      assert.ok(arrange({ width: 509, height: 536 }, needs(size)).stageWidth >= 420);
  });

  it('shows a whole 9×9 on a phone, with two rows of keys', () => {
    const { side, stageWidth, stageHeight, keyRows } = arrange(
      { width: 360, height: 640 },
      needs(9),
    );
    assert.deepEqual([stageWidth, stageHeight, keyRows], [side, side, 2]);
  });

  it('stays inside any pane, uses most of it, and keeps cells of 35 px', () => {
    const between = (min, max) => fc.integer({ min, max });
    check(
      fc.property(between(300, 2560), between(300, 1440), between(2, 12), (width, height, size) => {
        const { kind, side, stageWidth, stageHeight, controls } = arrange(
          { width, height },
          needs(size),
        );
        assert.ok(side >= 35 * size);
        assert.ok(kind === 'beside' ? stageWidth + controls < width : stageHeight + 100 < height);
        assert.ok(stageWidth < width && stageHeight < height);
        assert.ok(side >= Math.min(400, 0.6 * Math.min(width, height)));
      }),
      2000,
    );
  });
});

describe('a drag', () => {
  const middle = (cell) => ({ x: (cell % 4) + 0.5, y: Math.floor(cell / 4) + 0.5 });
  const through = (...cells) =>
    cells
      .slice(1)
      .reduce(
        (path, cell, index) => dragged(path, middle(cells[index]), middle(cell), 4),
        [cells[0]],
      );

  it('takes the cells that it jumps over', () =>
    assert.deepEqual(through(0, 3, 11), [0, 1, 2, 3, 7, 11]));
  it('gives up those that it goes back over', () =>
    assert.deepEqual(through(0, 3, 1, 5), [0, 1, 5]));
  it('keeps a loop', () =>
    assert.deepEqual(new Set(through(0, 1, 5, 4, 0)), new Set([0, 1, 5, 4])));
});
