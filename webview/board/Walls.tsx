import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { innerLinesPath, outlinePath } from '../../src/core/print/outline';
import type { Layout } from './layout';
import type { Scene } from './scene';

const ROUNDED = { inset: 0.035, radius: 0.13 };
const SQUARE = { inset: 0, radius: 0 };
const LINE_GAP = 0.14;

/** Lies over the cells. The gutters hide their square corners, so that every tint ends at a wall. */
export function Walls({
  layout,
  outlines,
}: {
  layout: Layout;
  outlines: Scene['outlines'];
}): JSX.Element {
  const { size } = layout;
  const paths = useMemo(() => pathsOf(layout), [layout]);
  return (
    <svg class="walls" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="gutters" d={paths.gutters} />
      <path class="bare" d={paths.bare} />
      <path class="lines" d={paths.lines} />
      <path class="wall" d={paths.walls} />
      {outlines.map(({ cells, emphasis }) => {
        const path = outlinePath(cells, size, ROUNDED);
        return (
          <g class={`outline ${emphasis}`}>
            <path class="under" d={path} />
            <path d={path} />
          </g>
        );
      })}
    </svg>
  );
}

function pathsOf({
  size,
  cages,
  free,
}: Layout): Record<'gutters' | 'bare' | 'lines' | 'walls', string> {
  const pieces = [...cages.map(({ cells }) => cells), ...free.map((cell) => [cell])];
  const rounded = pieces.map((cells) => outlinePath(cells, size, ROUNDED));
  const everything = outlinePath(pieces.flat(), size, { ...SQUARE, inset: -0.02 });
  return {
    gutters: everything + rounded.join(''),
    bare: rounded.slice(cages.length).join(''),
    lines: cages.map(({ cells }) => innerLinesPath(cells, size, LINE_GAP)).join(''),
    walls: rounded.slice(0, cages.length).join(''),
  };
}
