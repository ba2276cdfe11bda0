import { allCells, columnOf, rowOf } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import { contrastBetween, HALF_PROFILE, type Profile, type Profiles } from '../grid/profiles';
import { totalOf } from '../pixels/averages';
import { brightnessOf } from '../pixels/raster';

/** The side that two cells share. */
export interface SharedSide {
  readonly cells: readonly [Cell, Cell];
  /** How much like a wall it is, by each of several measures. */
  readonly measures: readonly number[];
}

/** A wall, or a pair of outlines, lies within this many pixels of the side. */
const HALF_WALL = 5;

/**
 * What is a wall in one style is the line inside a cage in another, and some styles part cages only
 * by colour or by a gap. So each side is measured in several ways, and the layout picks one.
 */
export function measureSides({ horizontal, vertical }: Profiles): SharedSide[] {
  const size = horizontal.length - 1;
  return allCells(size).flatMap((cell): SharedSide[] => {
    const [row, column] = [rowOf(cell, size), columnOf(cell, size)];
    const side = (other: Cell, profile: Profile): SharedSide => ({
      cells: [cell, other],
      measures: measuresOf(profile).map(Math.sqrt),
    });
    return [
      ...(column + 1 < size ? [side(cell + 1, vertical[column + 1][row])] : []),
      ...(row + 1 < size ? [side(cell + size, horizontal[row + 1][column])] : []),
    ];
  });
}

function measuresOf(profile: Profile): number[] {
  const middleOf = <Item>(items: readonly Item[]): Item[] =>
    items.slice(HALF_PROFILE - HALF_WALL, HALF_PROFILE + HALF_WALL);
  const brightness = profile.map((colour) => brightnessOf(...colour));
  const halves = [brightness.slice(0, HALF_PROFILE), brightness.slice(HALF_PROFILE)];
  const lightPaper = Math.min(...halves.map((half) => Math.max(...half)));
  const darkPaper = Math.max(...halves.map((half) => Math.min(...half)));
  // Dark ink is measured as a share of the paper's light, which a shadow leaves alone.
  const dark = middleOf(brightness).map(
    (value) => Math.max(0, lightPaper - value) / (lightPaper + 10),
  );
  const light = middleOf(brightness).map((value) => Math.max(0, value - darkPaper));
  const changes = middleOf(
    profile.slice(1).map((colour, at) => contrastBetween(colour, profile[at])),
  );
  const [before, after] = [profile[HALF_PROFILE - 4], profile[HALF_PROFILE + 3]];
  return [
    totalOf(dark),
    Math.max(...dark),
    totalOf(light),
    Math.max(...light),
    totalOf(changes),
    Math.hypot(...before.map((value, channel) => value - after[channel])),
  ];
}
