import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsIn, hasDigit, setOf, type DigitSet } from '../../src/core/puzzle/digitSet';
import { columnOf, rowOf } from '../../src/core/puzzle/grid';
import { signOf } from '../../src/core/puzzle/operators';
import type { Cell } from '../../src/core/puzzle/puzzle';
import { valueOf, type Rules } from '../../src/core/puzzle/rules';
import { cellName } from './cellName';
import { SIGN, type Layout } from './layout';
import { markSlotsOf } from './marks';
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
  const pencilled = cage?.hidesSign && !isTyping ? board.signs[cell] : undefined;
  const sign = pencilled ? signOf(pencilled) : SIGN.exec(label?.text ?? '')?.[0];
  const proposed = scene.proposed?.find((proposal) => proposal.cell === cell)?.digit;
  const digit = proposed ?? board.digits[cell];
  const isCursor = selection.at(-1) === cell;
  const tints = Object.entries(scene.tints).flatMap(([tint, cells]) =>
    cells.includes(cell) ? tint : [],
  );
  const candidates = scene.candidates?.find((shown) => shown.cell === cell)?.digits;
  const removed = setOf(
    (scene.removed ?? []).filter((out) => out.cell === cell).map(({ digit }) => digit),
  );
  const classes = ['cell', ...tints, ...(cage ? [] : ['free']), ...(isCursor ? ['cursor'] : [])];
  const name = cellName(cell, layout, cage, scene);
  const marks = candidates ?? board.marks[cell];
  const isProposed = proposed !== undefined;
  // A 9×9 has up to 729 marks, and a key press changes few cells.
  const face = useMemo(
    () => (
      // The cell takes its name from here: one of its own would have to repeat "6× 1 3" as written.
      <div role="img" class="face" aria-label={name}>
        {label && (
          <span
            class={isTyping ? 'label typing' : cage?.isOpen ? 'label open' : 'label'}
            style={{ '--label': label.fontSize, '--stretch': label.stretch }}
          >
            {label.text.replace(SIGN, '')}
            {sign && (
              <span class={pencilled ? 'sign pencilled' : 'sign'} data-sign={sign}>
                {sign}
              </span>
            )}
          </span>
        )}
        {digit > 0 ? (
          <span class={isProposed ? 'digit proposed' : 'digit'}>{valueOf(layout, digit)}</span>
        ) : (
          drawMarks(marks, removed, candidates !== undefined, layout)
        )}
      </div>
    ),
    [layout, name, label, pencilled, digit, isProposed, marks, candidates, removed],
  );
  return (
    <div
      role="gridcell"
      class={classes.join(' ')}
      style={{ '--wave': rowOf(cell, size) + columnOf(cell, size) }}
      data-cell={cell}
      tabIndex={selection.length === 0 ? undefined : isCursor ? 0 : -1}
      aria-selected={selection.includes(cell)}
    >
      {face}
    </div>
  );
}

function drawMarks(
  kept: DigitSet,
  removed: DigitSet,
  areCandidates: boolean,
  rules: Rules,
): JSX.Element | null {
  const digits = digitsIn(kept | removed);
  const { across, down, width } = markSlotsOf(rules);
  if (digits.length === 0) return null;
  return (
    <span
      class={areCandidates ? 'marks candidates' : 'marks'}
      style={{ '--across': across, '--down': down, '--width': width }}
    >
      {digits.map((digit) => (
        <span
          key={digit}
          class={`mark${hasDigit(removed, digit) ? ' removed' : ''}${valueOf(rules, digit) > 9 ? ' wide' : ''}`}
          style={{ gridArea: `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}` }}
        >
          {valueOf(rules, digit)}
        </span>
      ))}
    </span>
  );
}
