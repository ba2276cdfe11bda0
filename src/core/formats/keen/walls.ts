import { allCells, upTo } from '../../puzzle/grid';
import type { Cell, Puzzle } from '../../puzzle/puzzle';
import { sizeName } from '../../puzzle/words';

/** A symbol's place in this string is the number of open edges before its wall. */
const SYMBOLS = '_abcdefghijklmnopqrstuvwxyz';

/** `y` alone has no wall after it. Keen's writer uses `z` for that, but its reader decides. */
const LONG_RUN = SYMBOLS.indexOf('y');

/** The cells of each cage, in order of first cell. */
export function readWalls(text: string, size: number): { cages: Cell[][] } | { problem: string } {
  const stray = /^\d|[^_a-z\d]/u.exec(text);
  if (stray) {
    return { problem: `The walls in this game ID hold "${stray[0]}" where _ or a to z should be.` };
  }
  const edges = edgesOf(size);
  const withClosingWall = edges.length + 1;
  const open: boolean[] = [];
  for (const [, symbol, times] of text.matchAll(/(\D)(\d*)/g)) {
    const run = SYMBOLS.indexOf(symbol);
    for (let left = Number(times) || 1; left > 0 && open.length <= withClosingWall; left--) {
      open.push(...Array<boolean>(run).fill(true));
      if (run !== LONG_RUN) open.push(false);
    }
  }
  if (open.length !== withClosingWall || open[edges.length]) {
    const amount = open.length < withClosingWall ? 'few' : 'many';
    return { problem: `This game ID has too ${amount} walls for a ${sizeName(size)} grid.` };
  }
  return { cages: shapesWithin(open, size) };
}

/** The cells of each cage, given whether each inner edge is open, in the order of `edgesOf`. */
export function shapesWithin(open: readonly boolean[], size: number): Cell[][] {
  return groupsJoinedBy(
    edgesOf(size).filter((_, index) => open[index]),
    size,
  );
}

export function writeWalls({ size, cages }: Puzzle): string {
  const open = edgesOf(size).map(([a, b]) =>
    cages.some(({ cells }) => cells.includes(a) && cells.includes(b)),
  );
  let symbols = '';
  let run = 0;
  for (const isOpen of [...open, false]) {
    if (isOpen) run++;
    if (isOpen && run < LONG_RUN) continue;
    symbols += SYMBOLS[run];
    run = 0;
  }
  return symbols.replace(/(.)\1{2,}/g, (repeats) => `${repeats[0]}${repeats.length}`);
}

type Edge = readonly [Cell, Cell];

/** The inner vertical edges row by row, then the inner horizontal edges column by column. */
function edgesOf(size: number): Edge[] {
  const edges = (across: number, along: number): Edge[] =>
    upTo(size).flatMap((line) =>
      upTo(size - 1).map((step): Edge => {
        const cell = line * across + step * along;
        return [cell, cell + along];
      }),
    );
  return [...edges(size, 1), ...edges(1, size)];
}

function groupsJoinedBy(edges: readonly Edge[], size: number): Cell[][] {
  let firstCellOf = allCells(size);
  for (const edge of edges) {
    const firsts = edge.map((cell) => firstCellOf[cell]);
    firstCellOf = firstCellOf.map((first) =>
      firsts.includes(first) ? Math.min(...firsts) : first,
    );
  }
  return [...new Set(firstCellOf)].map((first) =>
    allCells(size).filter((cell) => firstCellOf[cell] === first),
  );
}
