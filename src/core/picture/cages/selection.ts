import { neighboursOf } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import { indexOf, walledGroupsOf, type Evidence, type Group } from './evidence';

/** The share of a wall's odds that is left to a side of a selected cell. */
const RING_TRUST = 0.3;

/**
 * Many apps draw a ring around the selected cell. It looks like four walls, and leaves pieces of its
 * cage without a clue. So the sides of the walled cell that touches most such pieces count for less.
 */
export function allowingForSelection(evidence: Evidence): Evidence {
  const { size, sides, clueOdds } = evidence;
  const pieces = walledGroupsOf(evidence);
  const pieceOf = indexOf(pieces);
  const isBare = (piece: Group): boolean => piece.every((cell) => clueOdds[cell] < 0);
  const bareAround = (cell: Cell): number =>
    new Set([cell, ...neighboursOf(cell, size)].map((near) => pieceOf[near]).filter(isBare)).size;
  const walled = pieces.filter(({ length }) => length === 1).flat();
  const most = Math.max(1, ...walled.map(bareAround));
  const ringed = walled.filter((cell) => bareAround(cell) === most);
  return {
    ...evidence,
    sides: sides.map(({ cells, odds }) => ({
      cells,
      odds: cells.some((cell) => ringed.includes(cell)) ? RING_TRUST * odds : odds,
    })),
  };
}
