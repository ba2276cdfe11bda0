import type { Level } from '../puzzle/level';
import { labelOf, makePuzzle, type Cage, type Clue, type Puzzle } from '../puzzle/puzzle';
import { capitalised, counted, listOf } from '../puzzle/words';

/** What stands in a cage's place: the same cells with another clue, or its parts. */
export interface CageChange {
  readonly cage: Cage;
  readonly into: readonly Cage[];
}

/** Changes that are proved to leave exactly one solution. */
export type Repair = readonly CageChange[];

export interface GradedRepair {
  readonly repair: Repair;
  /** Of the puzzle that results. */
  readonly level: Level;
}

/** A cage is known by its first cell, since changes cross between threads as copies. */
export function changed({ cages, ...rules }: Puzzle, changes: readonly CageChange[]): Puzzle {
  const standing = (cage: Cage): readonly Cage[] =>
    changes.find((change) => change.cage.cells[0] === cage.cells[0])?.into ?? [cage];
  return makePuzzle(rules, cages.flatMap(standing));
}

/** A clue in a sentence. A hidden sign is `17?` there, since a bare 17 would read as a given. */
export function nameOf(clue: Clue): string {
  return clue.operator === 'hidden' ? `${clue.target}?` : labelOf(clue);
}

/** "Change 24× to 240× on line 7" */
export function describeRepair(
  repair: Repair,
  whereAre: (cages: readonly Cage[]) => string,
): string {
  if (repair.length > 2)
    return `Change ${counted(repair.length, 'cage')}, ${whereAre(repair.map(({ cage }) => cage))}`;
  const phrases = repair.map(({ cage, into }) =>
    into.length === 1
      ? `change ${nameOf(cage)} to ${nameOf(into[0])} ${whereAre([cage])}`
      : `split ${nameOf(cage)} ${whereAre([cage])} into ${listOf(into.map(nameOf))}`,
  );
  return capitalised(phrases.join(', and '));
}

/** "hard", or "easy, with 2 new givens" */
export function describeResult({ repair, level }: GradedRepair): string {
  const givens = repair
    .filter(({ cage }) => cage.operator !== 'given')
    .flatMap(({ into }) => into.filter(({ operator }) => operator === 'given'));
  return givens.length === 0 ? level : `${level}, with ${counted(givens.length, 'new given')}`;
}
