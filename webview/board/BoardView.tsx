import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { upTo } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { sizeName } from '../../src/core/puzzle/words';
import { CellView } from './CellView';
import { FONTS, SIGN_SCALE, type Layout } from './layout';
import type { Scene } from './scene';
import { Walls } from './Walls';

interface Props {
  readonly layout: Layout;
  readonly scene: Scene;
  readonly onSelect?: (cell: Cell, extend: boolean) => void;
}

export function BoardView({ layout, scene, onSelect }: Props): JSX.Element {
  const { size } = layout;
  const { digit, mark } = FONTS[layout.fontSize];
  const cursor = scene.selection.at(-1);
  const isDragging = useRef(false);
  useLayoutEffect(focusCursor, [cursor]);

  function press(event: PointerEvent): void {
    const cell = cellUnder(event, 0);
    isDragging.current = event.button === 0 && cell !== undefined;
    if (isDragging.current && cell !== undefined)
      onSelect?.(cell, event.shiftKey || event.ctrlKey || event.metaKey);
  }

  function drag(event: PointerEvent): void {
    isDragging.current &&= event.buttons === 1;
    // A click that slips over a cell's edge is not a drag, nor is a drag that cuts a corner.
    const cell = isDragging.current ? cellUnder(event, 0.12) : undefined;
    if (cell !== undefined && cell !== cursor) onSelect?.(cell, true);
  }

  return (
    <div
      class="board"
      style={{ '--size': size, '--digit': digit, '--mark': mark, '--sign': SIGN_SCALE }}
    >
      <div
        role="grid"
        class="cells"
        aria-label={`${sizeName(size)} MathDoku`}
        aria-multiselectable="true"
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={() => (isDragging.current = false)}
      >
        {upTo(size).map((row) => (
          <div role="row" class="row">
            {upTo(size).map((column) => (
              <CellView cell={row * size + column} layout={layout} scene={scene} />
            ))}
          </div>
        ))}
      </div>
      <Walls layout={layout} outlines={scene.outlines} />
    </div>
  );
}

/** Never takes the focus from another editor, or from an open menu. */
export function focusCursor(): void {
  if (!document.hasFocus() || document.querySelector(':popover-open, dialog[open]')) return;
  document.querySelector<HTMLElement>('.cell.cursor')?.focus({ preventScroll: true });
}

/** `margin` is the share of a cell's width, all round it, that does not count. */
function cellUnder({ clientX, clientY }: PointerEvent, margin: number): Cell | undefined {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-cell]');
  if (!element) return undefined;
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  const depth = Math.min(clientX - left, right - clientX, clientY - top, bottom - clientY);
  return margin === 0 || depth >= margin * width ? Number(element.dataset.cell) : undefined;
}
