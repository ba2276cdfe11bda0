import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { innerLinesPath, outlinePath } from '../../src/core/print/outline';
import { allCells, columnOf, rowOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Dice } from './dice';
import type { Theme } from './theme';

/** Draws everything but text. A cell is 1 wide on the canvas. */
export function drawGrid(
  canvas: SKRSContext2D,
  size: number,
  cages: readonly (readonly Cell[])[],
  theme: Theme,
  dice: Dice,
): void {
  const { walls, inset, isDark } = theme;
  const radius = walls === 'rounded' || walls === 'tiles' ? dice.between(0.05, 0.22) : 0;
  const outlineOf = (cells: readonly Cell[]): Path2D =>
    new Path2D(outlinePath(cells, size, { inset, radius }));
  const stroke = (path: Path2D, width: number, colour: string, dash: readonly number[]): void => {
    Object.assign(canvas, { lineWidth: width, strokeStyle: colour });
    canvas.setLineDash([...dash]);
    canvas.stroke(path);
  };
  const selected = dice.below(size * size);

  canvas.fillStyle = theme.paper;
  canvas.fillRect(0, 0, size, size);
  if (theme.hasColouredCages) {
    cages.forEach((cells, index) => {
      const lightness = isDark ? 22 + 5 * (index % 3) : 86 - 6 * (index % 3);
      canvas.fillStyle = `hsl(${Math.round(index * 137.5) % 360},65%,${lightness}%)`;
      canvas.fill(outlineOf(cells), 'evenodd');
    });
  }
  if (theme.hasSelection && dice.chance(0.7)) {
    canvas.fillStyle = isDark ? dice.colour(20, 35, 60) : dice.colour(62, 88, 90);
    canvas.fill(outlineOf([selected]));
  }

  if (theme.hasWatermark) drawWatermark(canvas, size, theme, dice);

  canvas.globalAlpha = theme.lineOpacity;
  const lines =
    radius > 0
      ? cages.map((cells) => innerLinesPath(cells, size, inset + 0.06)).join('')
      : innerLinesPath(allCells(size), size, 0);
  stroke(new Path2D(lines), theme.lineWidth, theme.ink, theme.lineDash);
  canvas.globalAlpha = 0.25;
  for (const cell of theme.hasBoxes ? allCells(size) : []) {
    const box = `M${columnOf(cell, size) + 0.25} ${rowOf(cell, size) + 0.42}h.5v.45h-.5z`;
    stroke(new Path2D(box), 0.012, theme.ink, []);
  }
  canvas.globalAlpha = 1;

  if (walls !== 'tiles' && walls !== 'colours') {
    const dash = walls === 'dashed' ? [0.06, 0.04] : [];
    for (const cells of cages) stroke(outlineOf(cells), theme.wallWidth, theme.ink, dash);
  }
  if (theme.borderWidth > 0)
    stroke(new Path2D(`M0 0H${size}V${size}H0z`), theme.borderWidth, theme.ink, []);
  if (theme.hasSelection && dice.chance(0.5)) {
    const cage = cages.find((cells) => cells.includes(selected)) ?? [];
    const ring = outlineOf(dice.chance(0.5) ? [selected] : cage);
    stroke(ring, Math.min(0.06, theme.wallWidth * 1.5), dice.colour(40, 60, 80), []);
  }
}

function drawWatermark(canvas: SKRSContext2D, size: number, theme: Theme, dice: Dice): void {
  const height = dice.pick([0.3, 0.6, 1.5]);
  canvas.save();
  canvas.scale(-height / 40, height / 40);
  canvas.globalAlpha = dice.between(0.03, 0.12);
  Object.assign(canvas, { fillStyle: theme.ink, font: `bold 40px "${theme.clue.font}"` });
  for (let y = 40; y < (40 * size) / height; y += 55)
    canvas.fillText(
      'BACK 24 of the page 1357 '.repeat(2),
      (-40 * size) / height,
      y,
      (40 * size) / height,
    );
  canvas.restore();
}
