import type { JSX } from 'preact';
import { columnOf, rowOf, upTo, type Line } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Reasoning } from './scene';

/** In cell widths. An arrow stops short of the digits in the cells that it joins. */
const ARROW = { gap: 0.36, head: 0.14, bend: 0.12 };

/** Lies over the board: the numbers of the rows and columns, a chain's arrows, and a total. */
export function ReasoningView({
  size,
  reasoning,
}: {
  size: number;
  reasoning: Reasoning;
}): JSX.Element {
  const { named, arrows = [], total } = reasoning;
  const share = (cells: number): string => `${(100 * cells) / size}%`;
  const ruler = (kind: Line['kind']): JSX.Element => (
    <div class={`ruler ${kind}s`} aria-hidden="true">
      {upTo(size).map((index) => (
        <span
          class={
            named.some((line) => line.kind === kind && line.index === index) ? 'named' : undefined
          }
          style={{ '--at': share(index + 0.5) }}
        >
          {index + 1}
        </span>
      ))}
    </div>
  );
  const indexes = total?.lines.map(({ index }) => index) ?? [];
  const [first, last] = [Math.min(...indexes), Math.max(...indexes)];
  return (
    <>
      {ruler('column')}
      {ruler('row')}
      <svg class="arrows" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        {arrows.map(({ from, to }) => from !== to && <path d={arrowPath(from, to, size)} />)}
      </svg>
      {total && indexes.length > 0 && (
        <div
          class={`total ${total.lines[0].kind}s`}
          style={{ '--from': share(first), '--length': share(last + 1 - first) }}
          aria-hidden="true"
        >
          <span>{total.text}</span>
        </div>
      )}
    </>
  );
}

/** It bends a little, so that two arrows between the same cells stay apart. */
function arrowPath(from: Cell, to: Cell, size: number): string {
  const [x, y] = [columnOf(from, size) + 0.5, rowOf(from, size) + 0.58];
  const [across, down] = [
    columnOf(to, size) - columnOf(from, size),
    rowOf(to, size) - rowOf(from, size),
  ];
  const length = Math.hypot(across, down);
  const point = (along: number, aside: number): string =>
    `${x + (along * across - aside * down) / length} ${y + (along * down + aside * across) / length}`;
  const end = length - ARROW.gap;
  const shaft = `M${point(ARROW.gap, 0)}Q${point(length / 2, -ARROW.bend * Math.min(length, 3))} ${point(end, 0)}`;
  return `${shaft}M${point(end - ARROW.head, -0.9 * ARROW.head)}L${point(end, 0)}L${point(end - 1.2 * ARROW.head, 0.4 * ARROW.head)}`;
}
