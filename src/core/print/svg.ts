import { allCells, columnOf, rowOf } from '../puzzle/grid';
import { describeVariant, type Cell, type Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { innerLinesPath, outlinePath, rounded } from './outline';
import { pictureOf } from './picture';
import { digitsCaptionOf } from './rules';

const CELL_PIXELS = 56;
const CAPTION_PIXELS = 24;

export interface SvgOptions {
  readonly ink?: string;
  readonly paper?: string;
  /** Written in the cells, below the clues. */
  readonly solution?: Digits;
}

/** It holds numbers and signs alone, so nothing in it needs escaping. */
export function svgOf(
  puzzle: Puzzle,
  { ink = '#000', paper = '#fff', solution }: SvgOptions = {},
): string {
  const { strokes, texts } = pictureOf(puzzle, {
    cellPoints: CELL_PIXELS * 0.75,
    digits: solution,
  });
  const scaled = (length: number): number => rounded(length * CELL_PIXELS);
  const caption = digitsCaptionOf(puzzle);
  const side = puzzle.size * CELL_PIXELS;
  const captionSize = rounded(Math.min(15, (1.8 * side) / (caption?.length ?? 1)));
  const name = [
    `${sizeName(puzzle.size)} MathDoku ${solution ? 'solution' : 'puzzle'}`,
    describeVariant(puzzle) ?? [],
  ]
    .flat()
    .join(', ');
  const frame = {
    size: puzzle.size,
    cellPixels: CELL_PIXELS,
    name,
    paper,
    foot: caption ? CAPTION_PIXELS : 0,
  };
  return framed(frame, [
    `<g transform="scale(${CELL_PIXELS})" fill="none" stroke="${ink}">`,
    ...strokes.map(
      ({ path, width, faint }) =>
        `<path d="${path}" stroke-width="${rounded(width)}"${faint ? ' opacity="0.5"' : ''}/>`,
    ),
    '</g>',
    `<g fill="${ink}" font-family="Helvetica, Arial, sans-serif" font-weight="bold">`,
    ...texts.map(
      ({ text, x, y, fontSize, bold }) =>
        `<text x="${scaled(x)}" y="${scaled(y)}" font-size="${scaled(fontSize)}"${bold ? '' : ' font-weight="normal"'}>${text}</text>`,
    ),
    ...(caption
      ? [
          `<text y="${side + CAPTION_PIXELS - 4}" font-size="${captionSize}" font-weight="normal">${caption}</text>`,
        ]
      : []),
    '</g>',
  ]);
}

/** A small map of where a cage lies, in colours that suit light and dark themes alike. */
export function mapOfCage(size: number, cells: readonly Cell[], marked?: Cell): string {
  const cellPixels = Math.round(Math.min(20, 110 / size));
  const grid = allCells(size);
  const square = { inset: 0, radius: 0 };
  const dot = (cell: Cell): string =>
    `<circle cx="${columnOf(cell, size) + 0.5}" cy="${rowOf(cell, size) + 0.5}" r="0.22" fill="#fff"/>`;
  return framed({ size, cellPixels, name: 'Where the cage lies', paper: 'none', foot: 0 }, [
    `<g transform="scale(${cellPixels})">`,
    `<path d="${outlinePath(grid, size, square)}${innerLinesPath(grid, size, 0)}" fill="none" stroke="#888" stroke-width="0.05"/>`,
    `<path d="${outlinePath(cells, size, { inset: 0.08, radius: 0.2 })}" fill="#2f81d6" fill-rule="evenodd"/>`,
    ...(marked === undefined ? [] : [dot(marked)]),
    '</g>',
  ]);
}

interface Frame {
  readonly size: number;
  readonly cellPixels: number;
  readonly name: string;
  readonly paper: string;
  /** Room below the grid, in pixels. */
  readonly foot: number;
}

function framed({ size, cellPixels, name, paper, foot }: Frame, content: string[]): string {
  const margin = Math.ceil(cellPixels / 12);
  const side = size * cellPixels + 2 * margin;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side + foot}" viewBox="${-margin} ${-margin} ${side} ${side + foot}" role="img" aria-label="${name}">`,
    `<rect x="${-margin}" y="${-margin}" width="${side}" height="${side + foot}" fill="${paper}"/>`,
    ...content,
    '</svg>\n',
  ].join('\n');
}
