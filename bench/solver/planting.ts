// The parts from which puzzles of any family are made: a square, shapes on it, clues for them.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { resultOf, valuesIn } from '../../src/core/puzzle/arithmetic';
import { allCells, neighboursOf, shareLine, upTo } from '../../src/core/puzzle/grid';
import type { Operator } from '../../src/core/puzzle/operators';
import { makePuzzle, type Cage, type Cell, type Puzzle } from '../../src/core/puzzle/puzzle';
import type { Digits, Rules } from '../../src/core/puzzle/rules';

export type Shape = readonly Cell[];

/** A random Latin square, and the chance that goes on to cut it into cages. */
export class Planting {
  readonly size: number;
  private readonly square: Digits;
  private readonly generator: ReturnType<typeof mersenne>;

  constructor(
    readonly rules: Rules,
    seed: number,
  ) {
    const size = (this.size = rules.size);
    this.generator = mersenne(seed);
    const square: number[] = [];
    const fill = (cell: Cell): boolean =>
      cell === size * size ||
      this.shuffled(upTo(size)).some((index) => {
        square.length = cell;
        if (square.some((digit, other) => digit === index + 1 && shareLine(cell, other, size)))
          return false;
        square.push(index + 1);
        return fill(cell + 1);
      });
    fill(0);
    this.square = square;
  }

  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }

  /** Up to `count` of the free cells, joined to `start`. */
  grow(start: Cell, count: number, free: ReadonlySet<Cell>): Shape {
    const shape = [start];
    while (shape.length < count) {
      const next = this.around(shape).filter((cell) => free.has(cell));
      if (next.length === 0) break;
      shape.push(this.pick(next));
    }
    return shape;
  }

  /** Cuts the cells outside `taken` into shapes. A scrap that is too small joins a neighbour. */
  cut(least: number, most: number, taken: readonly Shape[] = []): Shape[] {
    const free = new Set(allCells(this.size).filter((cell) => !taken.flat().includes(cell)));
    let shapes: Shape[] = [];
    for (const start of free) {
      const shape = this.grow(start, this.between(least, most), free);
      for (const cell of shape) free.delete(cell);
      shapes.push(shape);
    }
    for (const scrap of shapes.filter((shape) => shape.length < least)) {
      const host = this.beside(scrap, shapes).sort((a, b) => a.length - b.length)[0];
      if (host && shapes.includes(scrap)) shapes = merged(shapes, scrap, host);
    }
    return [...taken, ...shapes];
  }

  beside(shape: Shape, shapes: readonly Shape[]): Shape[] {
    const around = this.around(shape);
    return shapes.filter((other) => other.some((cell) => around.includes(cell)));
  }

  /** A cage that the square satisfies, if one of the operators gives a target. */
  cageOn(cells: Shape, operators: readonly Operator[]): Cage | undefined {
    const digits = valuesIn({ cells }, this.square, this.rules);
    for (const operator of cells.length === 1 ? (['given'] as const) : this.shuffled(operators)) {
      const target = resultOf(operator === 'given' ? 'add' : operator, digits);
      if (target !== undefined && target >= 0n) return { operator, target, cells };
    }
    return undefined;
  }

  puzzleOn(shapes: readonly Shape[], operators: readonly Operator[]): Puzzle {
    return makePuzzle(
      this.rules,
      shapes.flatMap((shape) => this.cageOn(shape, operators) ?? []),
    );
  }

  private around(shape: Shape): Cell[] {
    return shape
      .flatMap((cell) => neighboursOf(cell, this.size))
      .filter((cell) => !shape.includes(cell));
  }
}

export function merged(shapes: readonly Shape[], a: Shape, b: Shape): Shape[] {
  return [...shapes.filter((shape) => shape !== a && shape !== b), [...a, ...b]];
}
