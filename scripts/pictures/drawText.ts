import type { SKRSContext2D } from '@napi-rs/canvas';
import type { ClueBox } from '../../src/core/picture/networks/patches';
import { allCells, columnOf, rowOf, upTo } from '../../src/core/puzzle/grid';
import { OPERATORS, type Sign } from '../../src/core/puzzle/operators';
import type { Cage, Cell } from '../../src/core/puzzle/puzzle';
import type { Dice } from './dice';
import type { ClueStyle, Theme } from './theme';

/** A clue as it was drawn, in the grid's frame. */
export interface DrawnClue extends ClueBox {
  readonly cage: Cage;
  readonly right: number;
  /** Where the cage ends in the clue's row. */
  readonly wall: number;
}

/** Text is set at this size and scaled, since a font size below 1 is rounded. */
const FONT_PIXELS = 40;

export function drawClue(
  canvas: SKRSContext2D,
  size: number,
  cage: Cage,
  style: ClueStyle,
): DrawnClue {
  const [first] = cage.cells;
  let run = 1;
  while (cage.cells.includes(first + run) && columnOf(first + run, size) > 0) run++;
  const unit = useFont(canvas, style.font, style.weight);
  const sign = spellingOf(cage.operator, style);
  const parts = [
    { text: String(cage.target), scale: 1 },
    ...(sign ? [{ text: sign, scale: style.signScale }] : []),
  ];
  if (style.signComesFirst) parts.reverse();
  const widths = parts.map(
    ({ text, scale }) => canvas.measureText(text).width * unit * scale * style.stretch,
  );
  const width = widths[0] + (sign ? style.gap + widths[1] : 0);
  const height = Math.min(style.height, (run - style.left - 0.08) / width);
  const [left, top] = [columnOf(first, size) + style.left, rowOf(first, size) + style.top];
  if (style.backing) {
    canvas.fillStyle = style.backing;
    canvas.fillRect(left - 0.015, top - 0.02, width * height + 0.04, height + 0.05);
  }
  canvas.setLineDash([]);
  Object.assign(canvas, { fillStyle: style.colour, strokeStyle: style.colour });
  parts.forEach(({ text, scale }, index) => {
    const x = left + index * (widths[0] + style.gap) * height;
    const baseline = top + height * (1 + (scale - 1) * 0.4);
    write(canvas, text, x, baseline, height * unit * scale, style);
  });
  const wall = columnOf(first, size) + run;
  return { cage, left, top, height, right: left + width * height, wall };
}

/** What a player has written: digits and pencil marks, which are random. */
export function drawWriting(
  canvas: SKRSContext2D,
  size: number,
  clues: readonly DrawnClue[],
  { writing, clue: clueStyle }: Theme,
  dice: Dice,
): void {
  const unit = useFont(canvas, writing.font, dice.pick([400, 400, 700]));
  const digitHeight = dice.between(0.3, 0.5);
  const middle = dice.between(0.5, 0.62);
  const { markHeight } = writing;
  const shake = (): number => (writing.isByHand ? dice.around(0.09) : 0);

  function drawMarks(cell: Cell, x: number, y: number): void {
    const clue = clues.find(
      ({ top, left, right }) => top > y && top < y + 1 && left < x + 1 && right > x,
    );
    const marks = upTo(9).filter(() => dice.chance(0.4));
    const row = marks
      .slice(0, 4)
      .map((mark) => mark + 1)
      .join(cell % 2 === 0 ? '' : ' ');
    const put = (text: string, u: number, v: number): void =>
      write(canvas, text, x + u + shake() / 3, y + v + shake() / 3, markHeight * unit);
    const under = clueStyle.top + clueStyle.height + 0.05;
    const width = canvas.measureText(row).width * unit * markHeight;
    const free = clue ? clue.right - x + 0.2 : 0.05;
    if (writing.marks === 'bottom') put(row, 0.1, 0.9);
    if (writing.marks === 'below') put(row, 0.12, under + markHeight);
    if (writing.marks === 'beside' && free + width < 0.92)
      put(row, 0.92 - width, clueStyle.top + markHeight);
    for (const mark of writing.marks === 'slots' ? marks : []) {
      const from = clue || size % 2 === 0 ? under : 0.1;
      const v = from + markHeight + (Math.floor(mark / 3) * (0.92 - from - markHeight)) / 2;
      put(String(mark + 1), 0.17 + (mark % 3) * 0.27, v);
    }
  }

  for (const cell of allCells(size)) {
    const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
    if (dice.chance(writing.filled)) {
      const text = String(1 + dice.below(9));
      const half = (canvas.measureText(text).width * unit * digitHeight) / 2;
      const baseline = y + middle + digitHeight / 2 + shake();
      canvas.fillStyle = writing.colour;
      write(canvas, text, x + 0.5 - half + shake(), baseline, digitHeight * unit);
    } else if (dice.chance(0.6)) {
      canvas.fillStyle = writing.markColour;
      drawMarks(cell, x, y);
    }
  }
}

function spellingOf(sign: Sign, { signs }: ClueStyle): string {
  return sign === 'given' || sign === 'hidden' ? '' : signs[OPERATORS.indexOf(sign)];
}

/** Returns the scale at which a digit is 1 high. */
function useFont(canvas: SKRSContext2D, family: string, weight: number): number {
  canvas.font = `${weight} ${FONT_PIXELS}px "${family}", "DejaVu Sans"`;
  return 1 / canvas.measureText('8').actualBoundingBoxAscent;
}

function write(
  canvas: SKRSContext2D,
  text: string,
  x: number,
  baseline: number,
  scale: number,
  { stretch, slant, spread } = { stretch: 1, slant: 0, spread: 0 },
): void {
  canvas.save();
  canvas.translate(x, baseline);
  canvas.transform(scale * stretch, 0, -scale * slant, scale, 0, 0);
  canvas.fillText(text, 0, 0);
  canvas.lineWidth = spread * FONT_PIXELS;
  if (spread > 0) canvas.strokeText(text, 0, 0);
  canvas.restore();
}
