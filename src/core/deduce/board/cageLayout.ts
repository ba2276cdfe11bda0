import type { Cage, Puzzle } from '../../puzzle/puzzle';
import type { Rules } from '../../puzzle/rules';
import { tablesOf, type RuleTables } from './ruleTables';
import { geometryOf, type Band, type Geometry } from './geometry';
import { openingOptions, type CageOptions } from '../cages/cageOptions';
import { shapeCage, type ShapedCage } from '../cages/shapedCage';

/** What never changes while a puzzle is solved. */
export interface CageLayout extends Geometry {
  readonly size: number;
  readonly rules: RuleTables;
  readonly cages: readonly ShapedCage[];
  /** For each cell, the index of its cage. */
  readonly cageIndexAt: readonly number[];
  /** For each cage, its options on an empty grid, unless they are too many to list. */
  readonly opening: readonly (CageOptions | undefined)[];
  /** By band. Read it through `cagesIn`, which fills it. */
  readonly byBand: (readonly ShapedCage[] | undefined)[];
}

interface Prepared {
  readonly cage: ShapedCage;
  readonly options: CageOptions | undefined;
}

/** The generator grades many puzzles that differ in a cage or two. */
const preparedCages = new WeakMap<Cage, Prepared>();

export function layOut(puzzle: Puzzle): CageLayout {
  const { size, cages } = puzzle;
  const rules = tablesOf(puzzle);
  const { lines, bands, rowAt, columnAt, through } = geometryOf(size);
  const prepared = cages.map((cage) => prepare(cage, rules));
  const cageIndexAt = rowAt.map(() => 0);
  cages.forEach(({ cells }, index) => {
    for (let at = 0; at < cells.length; at++) cageIndexAt[cells[at]] = index;
  });
  return {
    size,
    rules,
    lines,
    bands,
    rowAt,
    columnAt,
    through,
    cageIndexAt,
    cages: prepared.map(({ cage }) => cage),
    opening: prepared.map(({ options }) => options),
    byBand: bands.map(() => undefined),
  };
}

/** The cages that have a cell in the band. */
export function cagesIn({ cages, byBand }: CageLayout, band: Band): readonly ShapedCage[] {
  const known = byBand[band.id];
  if (known) return known;
  const found: ShapedCage[] = [];
  for (let at = 0; at < cages.length; at++)
    if (cages[at].lineSet & band.lineSet) found.push(cages[at]);
  return (byBand[band.id] = found);
}

function prepare(plain: Cage, rules: RuleTables): Prepared {
  const known = preparedCages.get(plain);
  if (known?.cage.rules === rules) return known;
  const cage = shapeCage(plain, rules);
  const prepared = { cage, options: openingOptions(cage) };
  preparedCages.set(plain, prepared);
  return prepared;
}

/** A cage's options on an empty grid, unless they are too many to list. */
export function openingOptionsOf(cage: Cage, rules: Rules): CageOptions | undefined {
  return prepare(cage, tablesOf(rules)).options;
}
