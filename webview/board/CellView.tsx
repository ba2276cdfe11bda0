import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsIn, hasDigit, setOf, type DigitSet } from '../../src/core/puzzle/digitSet';
import { columnOf, rowOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { cellName } from './cellName';
import { SIGN, type Layout } from './layout';
import type { Scene } from './scene';

export function CellView({
  cell,
  layout,
  scene,
}: {
  cell: Cell;
  layout: Layout;
  scene: Scene;
}): JSX.Element {
  const { size } = layout;
  const { board, selection, typing } = scene;
  const cage = layout.cages.find(({ cells }) => cells.includes(cell));
  const isTyping = typing?.cell === cell;
  const label = isTyping ? typing.label : cage?.cells[0] === cell ? cage.label : undefined;
  const sign = SIGN.exec(label?.text ?? '')?.[0];
  const proposed = scene.proposed?.find((proposal) => proposal.cell === cell)?.digit;
  const digit = proposed ?? board.digits[cell];
  const isCursor = selection.at(-1) === cell;
  const tints = Object.entries(scene.tints).flatMap(([tint, cells]) =>
    cells.includes(cell) ? tint : [],
  );
  const struck = setOf(
    (scene.struck ?? []).filter((out) => out.cell === cell).map(({ digit }) => digit),
  );
  // A 9×9 has up to 729 marks, and a key press changes few of them.
  const marks = useMemo(
    () => drawMarks(board.marks[cell], struck, size),
    [board.marks[cell], struck, size],
  );
  return (
    <div
      role="gridcell"
      class={['cell', ...tints, ...(cage ? [] : ['free']), ...(isCursor ? ['cursor'] : [])].join(
        ' ',
      )}
      style={{ '--wave': rowOf(cell, size) + columnOf(cell, size) }}
      data-cell={cell}
      tabIndex={selection.length === 0 ? undefined : isCursor ? 0 : -1}
      aria-selected={selection.includes(cell)}
    >
      {/* The cell takes its name from here: one of its own would have to repeat "6× 1 3" as written. */}
      <div role="img" class="face" aria-label={cellName(cell, size, cage, scene)}>
        {label && (
          <span
            class={isTyping ? 'label typing' : 'label'}
            style={{ '--label': label.fontSize, '--stretch': label.stretch }}
          >
            {label.text.replace(SIGN, '')}
            {sign && (
              <span class="sign" data-sign={sign}>
                {sign}
              </span>
            )}
          </span>
        )}
        {digit > 0 ? <span class={proposed ? 'digit proposed' : 'digit'}>{digit}</span> : marks}
      </div>
    </div>
  );
}

/** Each digit has a slot of its own, in rows below the label. */
function drawMarks(kept: DigitSet, struck: DigitSet, size: number): JSX.Element | null {
  const digits = digitsIn(kept | struck);
  const across = size <= 3 ? size : size <= 9 ? Math.ceil(size / 2) : 4;
  if (digits.length === 0) return null;
  return (
    <span
      class="marks"
      style={{ '--across': across, '--down': Math.max(2, Math.ceil(size / across)) }}
    >
      {digits.map((digit) => (
        <span
          key={digit}
          class={hasDigit(struck, digit) ? 'mark struck' : 'mark'}
          style={{ gridArea: `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}` }}
        >
          {digit}
        </span>
      ))}
    </span>
  );
}
