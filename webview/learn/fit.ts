import { smallestCell } from '../board/marks';
import type { Pane } from '../arrangement';
import { classicRules } from '../../src/core/puzzle/rules';

/** Where the board goes. In pixels. */
export interface BoardFit {
  readonly kind: 'beside' | 'below';
  readonly side: number;
  /** What the pane shows of the board. */
  readonly width: number;
  readonly height: number;
}

/** What the rest of the page takes. These follow from learn.css. */
const BESIDE = { width: 290, height: 64 };
const BELOW = { width: 36, height: 262 };
const LARGEST = { side: 440, cell: 84 };

/** Unlike a game, a lesson needs room for its words at all times, so the board gives way first. */
export function fitBoard(pane: Pane, size: number): BoardFit {
  const smallest = smallestCell(classicRules(size)) * size;
  const largest = Math.max(LARGEST.side, LARGEST.cell * size);
  function within(kind: BoardFit['kind'], taken: Pane): BoardFit {
    const [width, height] = [pane.width - taken.width, pane.height - taken.height].map((room) =>
      Math.max(100, room),
    );
    const side = Math.max(smallest, Math.min(width, height, largest));
    return { kind, side, width: Math.min(side, width), height: Math.min(side, height) };
  }
  const [beside, below] = [within('beside', BESIDE), within('below', BELOW)];
  const isWide = pane.width > pane.height;
  return isWide && beside.width * beside.height >= below.width * below.height ? beside : below;
}
