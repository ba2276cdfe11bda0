import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../src/core/print/outline';
import { upTo } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { sizeName } from '../../src/core/puzzle/words';
import { focusCursor } from '../focus';
import { CellView } from './CellView';
import { cellAt, dragged } from './drag';
import { FONTS, type Layout } from './layout';
import { ReasoningView } from './ReasoningView';
import type { Scene } from './scene';
import { Walls } from './Walls';

interface BoardProps {
  readonly layout: Layout;
  readonly scene: Scene;
  /** The last cell is the cursor. */
  readonly onSelect?: (cells: readonly Cell[]) => void;
}

interface Drag {
  /** What was selected before, and stays so. */
  readonly kept: readonly Cell[];
  readonly path: readonly Cell[];
  readonly at: Point;
}

export function BoardView({ layout, scene, onSelect }: BoardProps): JSX.Element {
  const { size } = layout;
  const { digit, mark } = FONTS[layout.fontSize];
  const drag = useRef<Drag>();
  useLayoutEffect(focusCursor, [scene.selection.at(-1)]);

  function pointOf({
    currentTarget,
    clientX,
    clientY,
  }: JSX.TargetedPointerEvent<HTMLElement>): Point {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return { x: ((clientX - left) * size) / width, y: ((clientY - top) * size) / width };
  }

  function press(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    const at = pointOf(event);
    const cell = cellAt(at, size);
    drag.current = undefined;
    if (event.button !== 0 || cell === undefined) return;
    const toggles = event.ctrlKey || event.metaKey;
    const others = scene.selection.filter((other) => other !== cell);
    if (toggles && others.length > 0 && others.length < scene.selection.length)
      return onSelect?.(others);
    drag.current = { kept: toggles || event.shiftKey ? others : [], path: [cell], at };
    onSelect?.([...drag.current.kept, cell]);
  }

  function move(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) drag.current = undefined;
    if (!drag.current) return;
    const { kept, path: before, at: from } = drag.current;
    const at = pointOf(event);
    const path = dragged(before, from, at, size);
    drag.current = { kept, path, at };
    if (path !== before) onSelect?.([...kept, ...path]);
  }

  return (
    <div class="board" style={{ '--size': size, '--digit': digit, '--mark': mark }}>
      <div
        role="grid"
        class="cells"
        aria-label={`${sizeName(size)} MathDoku`}
        aria-multiselectable="true"
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={() => (drag.current = undefined)}
        onClick={focusCursor}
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
      {scene.reasoning && <ReasoningView size={size} reasoning={scene.reasoning} />}
    </div>
  );
}
