import { columnOf, rowOf } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import type { Group } from '../cages/evidence';
import { mappingOf, type Mesh } from '../grid/mesh';
import type { CellCorner } from '../networks/corners';
import { readLine } from '../networks/lines';
import { linePatch, polarityAt, type ClueBox, type Polarity } from '../networks/patches';
import { clamp, medianOf, totalOf } from '../pixels/averages';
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
  private readonly polarity: Polarity;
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
    const votes = anchors.map((cell) => polarityAt(picture, mappingOf(mesh), this.boxAt(cell)));
    this.polarity = totalOf(votes) > 0 ? 1 : -1;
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

  /** Reads a large digit in the middle of a cell, whose height is not known. */
  middleOf(cell: Cell): Texts {
    const [column, row] = [columnOf(cell, this.mesh.size), rowOf(cell, this.mesh.size)];
    return [0.34, 0.44, 0.56]
      .map((height) => ({
        left: column + 0.5 - 0.36 * height,
        top: row + 0.52 - height / 2,
        height,
      }))
      .map((box) =>
        readLine(linePatch(this.picture, mappingOf(this.mesh), box, column + 0.9, this.polarity)),
      )
      .reduce((a, b) => (sureness(b) > sureness(a) ? b : a));
  }

  /** A puzzle's clues are all set alike, so each one's own box is only trusted so far. */
  private boxAt(cell: Cell): ClueBox {
    const { size } = this.mesh;
    const lengthOf = (key: keyof ClueBox, trust: number): number =>
      this.usual[key] + trust * clamp(this.corners[cell][key] - this.usual[key], -0.06, 0.06);
    return {
      left: columnOf(cell, size) + lengthOf('left', 0.7),
      top: rowOf(cell, size) + lengthOf('top', 0.7),
      height: lengthOf('height', 0.35),
    };
  }

  private look(cell: Cell, run: number, mostDigits: number): Texts {
    const [box, grid] = [this.boxAt(cell), mappingOf(this.mesh)];
    const { left, top, height } = box;
    const end = Math.min(columnOf(cell, this.mesh.size) + run, left + (mostDigits + 2) * height);
    const lookWith = ([scale, right, down]: readonly number[], polarity: Polarity): Texts => {
      const moved = {
        left: left + right * height,
        top: top + (down + (1 - scale) / 2) * height,
        height: height * scale,
      };
      return readLine(linePatch(this.picture, grid, moved, end, polarity));
    };

    const first = lookWith([1, 0, 0], this.polarity);
    if (sureness(first) > SURE) return first;
    // A selected cell may have its colours reversed.
    const own = polarityAt(this.picture, grid, box);
    const other = own === this.polarity ? first : lookWith([1, 0, 0], own);
    const [best, polarity] =
      sureness(other) > sureness(first) ? [other, own] : [first, this.polarity];
    const looks = [best, ...SECOND_LOOKS.map((look) => lookWith(look, polarity))];
    const texts = new Map<string, number>();
    for (const look of looks)
      for (const [text, chance] of look)
        texts.set(text, (texts.get(text) ?? 0) + chance / looks.length);
    return texts;
  }
}

function sureness(texts: Texts): number {
  return Math.max(0, ...[...texts].map(([text, chance]) => (text === '' ? 0 : chance)));
}
