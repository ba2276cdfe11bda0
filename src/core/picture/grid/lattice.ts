import { upTo } from '../../puzzle/grid';
import { MAX_SIZE } from '../../puzzle/rules';
import { clamp, totalOf } from '../pixels/averages';
import type { Raster } from '../pixels/raster';
import { LineMap } from './lineMap';

/** The lines of a possible grid in a raster that has been straightened, in pixels. */
export interface Lattice {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** About the number of cell sides that are drawn, less those that are not. */
  readonly score: number;
}

/** Parallel lines that are about evenly spaced. */
interface LineRun {
  readonly lines: readonly number[];
  readonly score: number;
}

const MOST_PEAKS = 36;
/** Any four boxes with numbers in them would pass for a 2×2 puzzle. */
const SMALLEST_SIZE = 3;
const NARROWEST_CELL = 14;
/** Cells narrow toward a book's spine, so uneven spacing has a price but is allowed. */
const UNEVENNESS_COST = 6;
const CHAINS_PER_SIZE = 4;
/** Where the border is cut off, a row of clues this near to the edge passes for it. */
const CROP_SLACK = 10;

/**
 * `margin` is how far the raster reaches past where the grid's border is expected. `isCropped` says
 * that the picture ends there, so that the border may have been cut off.
 */
export function findLattices(raster: Raster, margin: number, isCropped: boolean): Lattice[] {
  const [across, down] = [new LineMap(raster, 'horizontal'), new LineMap(raster, 'vertical')];
  const [rows, columns] = [chainsIn(across, margin), chainsIn(down, margin)];
  const cropAt = isCropped ? margin + CROP_SLACK : undefined;
  return upTo(MAX_SIZE + 1)
    .slice(SMALLEST_SIZE)
    .flatMap((size) =>
      rows[size].flatMap(({ lines: ys }) =>
        columns[size].map(({ lines: xs }) => ({
          xs: uncropped(xs, down.breadth, cropAt),
          ys: uncropped(ys, across.breadth, cropAt),
          score: scoreOf(across, ys, xs, cropAt) + scoreOf(down, xs, ys, cropAt),
        })),
      ),
    )
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** Makes a cell that the picture's edge cuts as wide as the one beside it. */
function uncropped(lines: readonly number[], breadth: number, cropAt?: number): number[] {
  return lines.map((line, index) => {
    const isOuter = index === 0 || index === lines.length - 1;
    if (!isOuter || !isCut(line, breadth, cropAt)) return line;
    const inward = index === 0 ? 1 : -1;
    const even = 2 * lines[index + inward] - lines[index + 2 * inward];
    return index === 0 ? Math.min(line, even) : Math.max(line, even);
  });
}

function isCut(line: number, breadth: number, cropAt?: number): boolean {
  return cropAt !== undefined && Math.min(line, breadth - line) <= cropAt;
}

/** The strength of each likely line, by its place. */
function peaksIn(map: LineMap, margin: number): Map<number, number> {
  const { breadth, length } = map;
  const raw = upTo(breadth).map((line) => map.strength(line, margin, length - margin));
  // Smoothing makes one peak of a thick wall's two edges.
  const smooth = raw.map((_, line) =>
    totalOf(upTo(11).map((k) => (raw[line + k - 5] ?? 0) * (6 - Math.abs(k - 5)))),
  );
  const tops = upTo(breadth)
    .filter(
      (line) =>
        raw[line] > 0.1 && smooth[line] > smooth[line - 1] && smooth[line] >= smooth[line + 1],
    )
    .sort((a, b) => smooth[b] - smooth[a])
    .slice(0, MOST_PEAKS);
  const peaks = new Map(
    tops.map((line) => [line, Math.max(...raw.slice(Math.max(0, line - 2), line + 3))]),
  );
  // A picture may be cropped inside its border.
  for (const end of [margin, breadth - margin])
    if (!tops.some((line) => Math.abs(line - end) < 6)) peaks.set(end, 0.2);
  return peaks;
}

/** The best few chains for each number of cells. */
function chainsIn(map: LineMap, margin: number): LineRun[][] {
  const peaks = [...peaksIn(map, margin)].sort(([a], [b]) => a - b);
  let chains: LineRun[] = peaks.map(([line, score]) => ({ lines: [line], score }));
  const bySize: LineRun[][] = [[]];
  for (let size = 1; size <= MAX_SIZE; size++) {
    // What may follow depends only on the last two lines.
    const longer = new Map<number, LineRun>();
    for (const { lines, score: before } of chains) {
      const last = lines[size - 1];
      for (const [line, strength] of peaks) {
        const ratio = size > 1 ? (line - last) / (last - lines[size - 2]) : 1;
        if (line - last < NARROWEST_CELL || ratio < 0.62 || ratio > 1.6) continue;
        const score = before + strength - UNEVENNESS_COST * Math.log(ratio) ** 2;
        const key = last * map.breadth + line;
        if (score > (longer.get(key)?.score ?? -Infinity))
          longer.set(key, { lines: [...lines, line], score });
      }
    }
    chains = [...longer.values()];
    // Of chains that are as strong, the widest is the most likely to be a whole grid.
    const worthOf = ({ lines, score }: LineRun): number =>
      score + (lines[size] - lines[0]) / map.breadth;
    bySize.push(chains.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(0, CHAINS_PER_SIZE));
  }
  return bySize;
}

/** Rewards cell sides that are drawn, and punishes lines that run through cells. */
function scoreOf(
  map: LineMap,
  lines: readonly number[],
  crossings: readonly number[],
  cropAt?: number,
): number {
  let score = 0;
  lines.forEach((line, index) => {
    const gap = index > 0 ? line - lines[index - 1] : 0;
    let clearest = 0;
    for (let cell = 1; cell < crossings.length; cell++) {
      const [from, to] = [crossings[cell - 1], crossings[cell]];
      let [side, through] = [isCut(line, map.breadth, cropAt) ? 0.75 : 0, 0];
      for (let near = Math.max(0, line - 2); near <= Math.min(map.breadth - 1, line + 2); near += 2)
        side = Math.max(side, map.strength(near, from, to));
      for (let inner = Math.ceil(line - 0.7 * gap); inner < line - 0.3 * gap; inner += 3)
        through = Math.max(through, map.strength(inner, from, to));
      score += clamp(5 * (side - 0.6), -1, 1) - clamp(6 * (through - 0.75), 0, 1);
      clearest = Math.max(clearest, side);
    }
    // Some styles draw nothing inside a cage, but hardly any line of a grid is without a wall.
    score -= crossings.length * clamp(4 * (0.75 - clearest), 0, 1);
  });
  return score;
}
