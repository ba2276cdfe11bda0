import type { Content } from '../language/content';
import { excerpt } from '../language/diagnostic';
import { ANY_SIGN, readSign } from '../language/signs';
import { allCells, piecesOf, placeOf } from '../puzzle/grid';
import type { Sign } from '../puzzle/operators';
import { makePuzzle, type Cage, type Cell, type Puzzle } from '../puzzle/puzzle';
import type { Rules } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { Unreadable } from './foreign';

/** A clue as it is written, where the sign may be left out. */
export interface WrittenClue {
  readonly target: bigint;
  readonly sign?: Sign;
}

export interface WrittenCage extends WrittenClue {
  readonly cells: readonly Cell[];
  readonly at?: Content;
}

/** A regular expression for a clue with its sign before or after: `12x`, `* 12`, `= 4`, `4`. */
export const WRITTEN_CLUE = String.raw`(?:(?:${ANY_SIGN}|=)\s*\d+|\d+(?:\s*(?:${ANY_SIGN}|=))?)`;
const WHOLE_CLUE = new RegExp(`^${WRITTEN_CLUE}$`);

export function readWrittenClue(text: string): WrittenClue | undefined {
  if (!WHOLE_CLUE.test(text)) return undefined;
  const sign = text.replace(/[\d\s]/g, '');
  return { target: BigInt(text.replace(/\D/g, '')), sign: sign === '=' ? 'given' : readSign(sign) };
}

/** The cells that share each name. */
export function cellsByName(names: readonly string[]): Map<string, Cell[]> {
  const groups = new Map<string, Cell[]>();
  names.forEach((name, cell) => groups.set(name, [...(groups.get(name) ?? []), cell]));
  return groups;
}

/** Gives each shape the clue that is written in one of its cells. `clues` is '' where none is. */
export function withCluesInCells(
  shapes: Iterable<readonly Cell[]>,
  clues: readonly string[],
  rows: readonly Content[],
): WrittenCage[] {
  const size = rows.length;
  return [...shapes].map((cells) => {
    const written = [...new Set(cells.map((cell) => clues[cell]).filter(Boolean))];
    const at = rows[Math.floor(cells[0] / size)];
    const clue = written.length === 1 ? readWrittenClue(written[0]) : undefined;
    if (clue) return { ...clue, cells, at };
    const fault =
      written.length === 1
        ? `"${excerpt(written[0])}" for a clue, which is not a number and a sign`
        : `${written.length || 'no'} clues`;
    throw new Unreadable(`The cage at ${placeOf(cells[0], size)} has ${fault}.`, at);
  });
}

/** Checks that the cages fill the grid. A cage of several cells with no sign has a hidden one. */
export function assemble(rules: Rules, written: readonly WrittenCage[]): Puzzle {
  const { size } = rules;
  const free = new Set(allCells(size));
  const cages = written.map(({ target, sign, cells, at }): Cage => {
    const fault = (text: string): Unreadable =>
      new Unreadable(`The cage with the target ${excerpt(String(target))} ${text}.`, at);
    if (cells.length === 0) throw fault('has no cells');
    for (const cell of cells) {
      if (cell >= size * size) throw fault(`has a cell outside the ${sizeName(size)} grid`);
      if (!free.delete(cell)) throw fault(`takes ${placeOf(cell, size)}, which is taken already`);
    }
    const stray = piecesOf(cells, size).at(1);
    if (stray) throw fault(`is in pieces: ${placeOf(stray[0], size)} does not join the rest`);
    if (sign === 'given' && cells.length > 1) throw fault('has several cells, and needs a sign');
    return { target, cells, operator: cells.length === 1 ? 'given' : (sign ?? 'hidden') };
  });
  const [missing] = free;
  if (free.size > 0) throw new Unreadable(`The cell at ${placeOf(missing, size)} is in no cage.`);
  return makePuzzle(rules, cages);
}

/** In a typed text, a few cages with no sign are slips. Only if none has one are they hidden. */
export function refuseForgottenSigns(written: readonly WrittenCage[]): void {
  const larger = written.filter(({ cells }) => cells.length > 1);
  const bare = larger.find(({ sign }) => !sign);
  if (bare && larger.some(({ sign }) => sign))
    throw new Unreadable(
      `The cage with the target ${excerpt(String(bare.target))} has several cells and no sign. Add +, -, x or ÷, or ? for a hidden sign.`,
      bare.at,
    );
}
