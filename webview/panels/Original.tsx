import type { JSX } from 'preact';
import { outlinePath } from '../../src/core/print/outline';
import { piecesOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { cellAt } from '../board/drag';
import { picture, pictureDoubts } from '../state/picture';
import { select, selection } from '../state/selection';
import { size } from '../state/snapshot';

/** The picture beside the board. It shows the same selection and doubts, and a click selects a cell. */
export function Original(): JSX.Element {
  const side = size.value;
  const outline = (cells: readonly Cell[]): string =>
    piecesOf(cells, side)
      .map((piece) => outlinePath(piece, side, { inset: 0.01, radius: 0.08 }))
      .join('');

  function press({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<HTMLElement>): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const at = { x: ((clientX - left) * side) / width, y: ((clientY - top) * side) / width };
    const cell = cellAt(at, side);
    if (cell !== undefined) select(cell);
  }

  return (
    <div class="original" onClick={press}>
      <img src={picture.value} alt="Your picture, straightened" draggable={false} />
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {pictureDoubts.value.map(({ cells }) => (
          <path class="unsure" d={outline(cells)} />
        ))}
        <path d={outline(selection.value)} />
      </svg>
    </div>
  );
}
