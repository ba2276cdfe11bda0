// Whole pictures of real puzzles, as a user might bring them. They measure the reader, and never train it.
import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import { generate } from '../../src/core/generate/generate';
import { perspectiveOf } from '../../src/core/picture/grid/quadrilateral';
import { Pyramid, type PixelPosition } from '../../src/core/picture/pixels/raster';
import { upTo } from '../../src/core/puzzle/grid';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { Dice } from './dice';
import { drawGrid } from './drawGrid';
import { drawClue, drawWriting } from './drawText';
import { spoil } from './spoil';
import { randomTheme, type Theme } from './theme';

export type SceneKind = 'screenshot' | 'photo';

export interface Scene {
  readonly bytes: Uint8Array;
  readonly puzzle: Puzzle;
  readonly theme: Theme;
}

const PROSE =
  'Fill each row and column without repeating a digit. 24 of 365 readers solved No. 1078 ';

export function drawScene(kind: SceneKind, seed: string, fonts: readonly string[]): Scene {
  const dice = new Dice(`${kind} ${seed}`);
  const size = dice.pick([3, 4, 4, 4, 5, 5, 6, 6, 6, 6, 7, 7, 8, 9, 9, 10, 12]);
  const hiddenOperators = size > 3 && size < 8 && dice.chance(0.15);
  const made = generate({
    size,
    level: size > 3 && size < 8 ? 'medium' : 'easy',
    seed,
    hiddenOperators,
  });
  if ('problem' in made) throw new Error(made.problem);
  const { puzzle } = made;
  const theme = randomTheme(dice, fonts, kind === 'photo');
  const digitPixels = dice.between(kind === 'photo' ? 13 : 8, 24);
  const page = drawPage(
    puzzle,
    theme,
    Math.min(1400, (size * digitPixels) / theme.clue.height),
    kind,
    dice,
  );
  const bytes =
    kind === 'photo'
      ? spoil(photographed(page, dice), dice.between(0.4, 1.3), dice).toBuffer(
          'image/jpeg',
          60 + dice.below(30),
        )
      : dice.chance(0.25)
        ? page.toBuffer('image/jpeg', 60 + dice.below(30))
        : page.toBuffer('image/png');
  return { bytes, puzzle, theme };
}

/** The grid, `side` pixels wide, among headings, keys or columns of text. */
function drawPage(puzzle: Puzzle, theme: Theme, side: number, kind: SceneKind, dice: Dice): Canvas {
  const [wide, high] =
    kind === 'photo'
      ? [1.4, 1.6]
      : dice.pick([
          [1.02, 1.02],
          [1.04, 2],
          [1.15, 1.7],
          [2.2, 1.3],
        ]);
  const page = createCanvas(Math.round(side * wide), Math.round(side * high));
  const canvas = page.getContext('2d');
  const backdrop = theme.isDark ? dice.colour(0, 25) : dice.colour(50, 100);
  canvas.fillStyle = kind === 'photo' || dice.chance(0.6) ? theme.paper : backdrop;
  canvas.fillRect(0, 0, page.width, page.height);
  canvas.translate(
    (page.width - side) * dice.between(0.4, 0.6),
    (page.height - side) * dice.between(0.35, 0.5),
  );
  canvas.save();
  canvas.scale(side / 400, side / 400);
  drawSurroundings(canvas, puzzle.size, theme, kind, dice);
  canvas.restore();

  const { size, cages } = puzzle;
  canvas.scale(side / size, side / size);
  drawGrid(
    canvas,
    size,
    cages.map(({ cells }) => cells),
    theme,
    dice,
  );
  const clues = cages.map((cage) => drawClue(canvas, size, cage, theme.clue));
  drawWriting(canvas, size, clues, theme, dice);
  return page;
}

/** The grid is 400 wide here. */
function drawSurroundings(
  canvas: SKRSContext2D,
  size: number,
  theme: Theme,
  kind: SceneKind,
  dice: Dice,
): void {
  const gap = dice.pick([5, 10, 25]);
  Object.assign(canvas, {
    fillStyle: theme.ink,
    strokeStyle: theme.ink,
    font: `bold 26px "${theme.clue.font}"`,
  });
  canvas.fillText(`Puzzle ${dice.below(999)}  +/−/×/÷`, 0, -gap - 5);
  canvas.font = `11px "${theme.clue.font}"`;
  for (const line of dice.chance(0.6) ? upTo(36) : []) {
    canvas.fillText(PROSE.slice(line), 400 + gap, line * 13);
    if (kind === 'photo') canvas.fillText(PROSE.slice(line), 0, 410 + gap + line * 13, 400);
  }
  if (kind === 'photo') {
    if (dice.chance(0.4)) canvas.strokeRect(-gap - 4, -70, 408 + 2 * gap, 600);
    return;
  }
  const key = 400 / Math.min(size, 6);
  canvas.font = `${Math.round(key / 2)}px "${theme.clue.font}"`;
  for (const digit of upTo(size)) {
    const [x, y] = [(digit % 6) * key, 400 + gap + Math.floor(digit / 6) * key];
    canvas.strokeRect(x + 2, y, key - 4, key - 4);
    canvas.fillText(String(digit + 1), x + key / 3, y + key / 1.6);
  }
}

/** The page from an angle, curling toward a spine on one side. */
export function photographed(page: Canvas, dice: Dice): Canvas {
  const { width, height, data } = page.getContext('2d').getImageData(0, 0, page.width, page.height);
  const turn = dice.around(0.3);
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]): PixelPosition => {
    const [x, y] = [
      u * (0.46 + dice.around(0.09)) * width,
      v * (0.46 + dice.around(0.09)) * height,
    ];
    return [
      width / 2 + x * Math.cos(turn) - y * Math.sin(turn),
      height / 2 + x * Math.sin(turn) + y * Math.cos(turn),
    ];
  });
  const { back } = perspectiveOf(corners);
  const [curl, wave, isLeft] = [dice.pick([0, 0.5, 1]), dice.around(0.012), dice.chance(0.5)];
  const raster = new Pyramid({ width, height, data }).sample(
    (x, y) => {
      const [u, v] = back(x, y);
      const lift = curl * Math.max(0, 1 - (isLeft ? u : 1 - u) / 0.45) ** 2;
      return [
        (u + (isLeft ? -0.1 : 0.1) * lift) * width,
        (v + (v - 0.8) * 0.12 * lift + wave * Math.sin(7 * u)) * height,
      ];
    },
    { left: 0, top: 0, step: 1, width, height },
  );
  const photo = createCanvas(width, height);
  const pixels = photo.getContext('2d').createImageData(width, height);
  pixels.data.set(raster.data);
  photo.getContext('2d').putImageData(pixels, 0, 0);
  return photo;
}
