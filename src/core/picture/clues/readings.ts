import { columnOf, rowOf } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import type { Group } from '../cages/evidence';
import { mappingOf, type Mesh } from '../grid/mesh';
import type { CellCorner } from '../networks/corners';
import { readLine } from '../networks/lines';
import { DIGIT_PIXELS, linePatch, type ClueBox } from '../networks/patches';
import { clamp, medianOf } from '../pixels/averages';
import type { Pyramid } from '../pixels/raster';

/** The chance of each text that may stand in a cell. */
export type Texts = ReadonlyMap<string, number>;

/** A first look that is less sure than this gets second looks. */
const SURE = 0.998;
/** Each second look scales the box and moves it right and down, in digit heights. */
const SECOND_LOOKS = [
  [0.9, 0.1, 0.06],
  [1.1, -0.1, -0.06],
];

/** Reads the clues of one grid, each once. */
export class ClueReader {
  private readonly usual: ClueBox;
  private readonly read = new Map<string, Texts>();

  constructor(
    private readonly picture: Pyramid,
    private readonly mesh: Mesh,
    private readonly corners: readonly CellCorner[],
    anchors: readonly Cell[],
  ) {
    const usual = (key: keyof ClueBox): number =>
      medianOf(anchors.map((cell) => corners[cell][key]));
    this.usual = { left: usual('left'), top: usual('top'), height: usual('height') };
  }

  /** A long clue runs on into the next cells of its cage, but never past a wall. */
  textsAt(anchor: Cell, group: Group): Texts {
    const { size } = this.mesh;
    let run = 1;
    while (group.includes(anchor + run) && columnOf(anchor + run, size) > 0) run++;
    const mostDigits = Math.ceil(Math.max(2, group.length) * Math.log10(size + 1));
    const key = `${anchor} ${run} ${mostDigits}`;
    const texts = this.read.get(key) ?? this.look(anchor, run, mostDigits);
    this.read.set(key, texts);
    return texts;
  }

  private look(cell: Cell, run: number, mostDigits: number): Texts {
    const { size } = this.mesh;
    const [column, row] = [columnOf(cell, size), rowOf(cell, size)];
    // A puzzle's clues are all set alike, so each one's own box is only trusted so far.
    const lengthOf = (key: keyof ClueBox): number =>
      this.usual[key] + 0.7 * clamp(this.corners[cell][key] - this.usual[key], -0.06, 0.06);
    const height = (lengthOf('height') + this.usual.height) / 2;
    const lookWith = ([scale, right, down]: readonly number[]): Texts => {
      const box = {
        left: column + lengthOf('left') + right * height,
        top: row + lengthOf('top') + (down + (1 - scale) / 2) * height,
        height: height * scale,
      };
      const mostPixels = (mostDigits + 2.5) * DIGIT_PIXELS;
      return readLine(
        linePatch(this.picture, mappingOf(this.mesh), box, column + run, Math.round(mostPixels)),
      );
    };

    const first = lookWith([1, 0, 0]);
    if (Math.max(...first.values()) > SURE) return first;
    const looks = [first, ...SECOND_LOOKS.map(lookWith)];
    const texts = new Map<string, number>();
    for (const look of looks)
      for (const [text, chance] of look)
        texts.set(text, (texts.get(text) ?? 0) + chance / looks.length);
    return texts;
  }
}
