// Fresh puzzles of the stress set's families, so that the solver's speed is not fitted to its files.
import { allCells, cellsOfLine, upTo } from '../../src/core/puzzle/grid';
import { OPERATORS, type Operator } from '../../src/core/puzzle/operators';
import { makePuzzle, type Cage, type Puzzle } from '../../src/core/puzzle/puzzle';
import { classicRules } from '../../src/core/puzzle/rules';
import { solve } from '../../src/core/solver/solve';
import { merged, Planting, type Shape } from './planting';

export type Family = (planting: Planting) => Puzzle;

const SUM: Operator[] = ['add'];
const PRODUCT: Operator[] = ['multiply'];
const EITHER: Operator[] = ['add', 'multiply'];

export const FAMILIES: Record<string, Family> = {
  'sums of 2 to 4': even(2, 4, SUM),
  'sums of 4 to 6': even(4, 6, SUM),
  'products of 4 to 6': even(4, 6, PRODUCT),
  'cages of 6 to 10': even(6, 10, EITHER),
  'cages of 12 to 20': even(12, 20, EITHER),
  'cages of 30 or more': even(30, 45, EITHER),
  island,
  'whole rows': wholeRows,
  snakes,
  'many-cell − and ÷': leading(['subtract', 'divide'], 4, () => true),
  'unique sums': unique(SUM, 5),
  'unique products': unique(PRODUCT, 7),
  'unique mixed': unique(EITHER, 9),
  'unique sums, 1 moved': moved(unique(SUM, 5)),
  'unique products, 2 moved': moved(unique(PRODUCT, 7)),
  'sums of 4 to 6, 1 moved': moved(even(4, 6, SUM)),
  'island, spoilt': spoilt(island),
  'mixed, spoilt': spoilt(even(2, 4, OPERATORS)),
  'sums and −, spoilt': spoilt(even(2, 4, ['add', 'subtract'])),
  'cages of 12 to 20, spoilt': spoilt(even(12, 20, EITHER)),
  'many-cell 0−': leading(['subtract'], 5, ({ target }) => target === 0n),
  'many-cell 0−, unplanted': unplantedZeros,
};

export function freshPuzzle(family: string, size: number, seed: number): Puzzle {
  return FAMILIES[family](new Planting(classicRules(size), seed));
}

export function even(least: number, most: number, operators: readonly Operator[]): Family {
  return (planting) => planting.puzzleOn(planting.cut(least, most), operators);
}

/** One large cage among ordinary ones. */
function island(planting: Planting): Puzzle {
  const cells = allCells(planting.size);
  const large = planting.grow(planting.pick(cells), planting.between(13, 36), new Set(cells));
  return planting.puzzleOn(planting.cut(2, 3, [large]), OPERATORS);
}

function wholeRows(planting: Planting): Puzzle {
  const { size } = planting;
  const rows = planting.shuffled(upTo(size)).slice(0, planting.between(1, size));
  const taken = rows.map((index) => cellsOfLine({ kind: 'row', index }, size));
  return planting.puzzleOn(planting.cut(2, 3, taken), OPERATORS);
}

/** Long cages that wind to and fro along the rows. */
function snakes(planting: Planting): Puzzle {
  const { size } = planting;
  const path = upTo(size).flatMap((index) => {
    const row = cellsOfLine({ kind: 'row', index }, size);
    return index % 2 === 0 ? row : row.reverse();
  });
  const shapes: Shape[] = [];
  while (path.length > 0) shapes.push(path.splice(0, planting.between(10, 14)));
  return planting.puzzleOn(shapes, EITHER);
}

/** Cages led by their largest digit: as large as can be found, and `wanted` ones first. */
function leading(operators: Operator[], largest: number, wanted: (cage: Cage) => boolean): Family {
  return (planting) => {
    const free = new Set(planting.shuffled(allCells(planting.size)));
    const cages: Cage[] = [];
    const cover = (count: number, accepts: (cage: Cage) => boolean): void => {
      for (const start of free) {
        const tries = upTo(20).map(() =>
          planting.cageOn(planting.grow(start, count, free), operators),
        );
        const cage = tries.find((each) => each?.cells.length === count && accepts(each));
        if (!cage) continue;
        cages.push(cage);
        for (const cell of cage.cells) free.delete(cell);
      }
    };
    for (let count = planting.between(3, largest); count >= 3; count--) cover(count, wanted);
    for (const count of [3, 2, 1]) cover(count, () => true);
    return makePuzzle(planting.rules, cages);
  };
}

/** 0− on every shape of three cells or more, whatever the square holds. */
function unplantedZeros(planting: Planting): Puzzle {
  const { size, cages } = planting.puzzleOn(planting.cut(2, 3), SUM);
  // Each − cage has the parity of its target, so one target must make up that of the grid.
  const parity = BigInt(((size * size * (size + 1)) / 2) % 2);
  const targetOf = (cage: Cage): bigint =>
    cage.cells.length === 2 ? BigInt(planting.between(1, 3)) : 0n;
  const zeros = cages.map((cage): Cage =>
    cage.operator === 'given' ? cage : { ...cage, operator: 'subtract', target: targetOf(cage) },
  );
  const total = zeros.reduce((sum, { target }) => sum + target, parity);
  return {
    ...planting.rules,
    cages: zeros.with(0, { ...zeros[0], target: zeros[0].target + (total % 2n) }),
  };
}

/**
 * Starts from givens and merges neighbouring cages for as long as one solution is left. `written`
 * may hide a cage's sign.
 */
export function unique(
  operators: readonly Operator[],
  largest: number,
  attempts = 150,
  written = (cage: Cage): Cage => cage,
): Family {
  return (planting) => {
    let shapes: Shape[] = allCells(planting.size).map((cell) => [cell]);
    let puzzle = planting.puzzleOn(shapes, operators);
    for (let attempt = 0; attempt < attempts; attempt++) {
      const [a] = [planting.pick(shapes), planting.pick(shapes), planting.pick(shapes)].sort(
        (x, y) => x.length - y.length,
      );
      const b = planting.pick(planting.beside(a, shapes));
      const joined = a.length + b.length <= largest && planting.cageOn([...a, ...b], operators);
      if (!joined) continue;
      const others = puzzle.cages.filter(({ cells }) => !joined.cells.includes(cells[0]));
      const next = makePuzzle(planting.rules, [...others, written(joined)]);
      if (solve(next).solutions === 'unique') [shapes, puzzle] = [merged(shapes, a, b), next];
    }
    return puzzle;
  };
}

/** One target a little off. */
export function spoilt(family: Family): Family {
  return (planting) => {
    const { cages } = family(planting);
    const victim = planting.pick(cages);
    return {
      ...planting.rules,
      cages: cages.map((cage) => (cage === victim ? raised(cage) : cage)),
    };
  };
}

/** One target up and another down, so that the whole grid still balances. */
function moved(family: Family): Family {
  return (planting) => {
    const { cages } = family(planting);
    const [up, down] = planting.shuffled(
      cages.filter(
        ({ operator, target }) =>
          operator === 'add' || (operator === 'multiply' && target % 2n === 0n),
      ),
    );
    return {
      ...planting.rules,
      cages: cages.map((cage) =>
        cage === up ? raised(cage) : cage === down ? lowered(cage) : cage,
      ),
    };
  };
}

function raised(cage: Cage): Cage {
  return { ...cage, target: cage.operator === 'multiply' ? cage.target * 2n : cage.target + 1n };
}

function lowered(cage: Cage): Cage {
  return { ...cage, target: cage.operator === 'multiply' ? cage.target / 2n : cage.target - 1n };
}
