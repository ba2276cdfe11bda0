import { MIN_SIZE } from '../puzzle/rules';
import type { Cell } from '../puzzle/puzzle';
import { readCageLine } from './cageLine';
import type { Content } from './content';

/** Lines `from` up to but not including `to`. */
export interface LineRange {
  readonly from: number;
  readonly to: number;
}

interface PuzzleBlock {
  readonly first: number;
  last: number;
  readonly cells: Set<Cell>;
}

/**
 * The lines of each puzzle in a text of our own format. A puzzle ends where the cells start again.
 * A repeated line or a slip is no new puzzle, so such a text stays in one piece.
 */
export function rangesOfPuzzles(
  lines: readonly string[],
  contents: readonly Content[],
): LineRange[] {
  const puzzles: PuzzleBlock[] = [];
  for (const block of blocksOf(contents)) {
    const open = puzzles.at(-1);
    const repeated = [...block.cells].filter((cell) => open?.cells.has(cell)).length;
    if (!open || repeated * 2 > Math.min(open.cells.size, block.cells.size)) puzzles.push(block);
    else join(open, block);
  }
  const isPuzzle = (block: PuzzleBlock, index: number): boolean => {
    const { size } = puzzles[index === 0 ? 1 : index - 1].cells;
    // The first four cells of any puzzle are a whole 2×2.
    return block.cells.size * 2 > size || (isWhole(block) && block.cells.size > MIN_SIZE ** 2);
  };
  if (puzzles.length < 2 || !puzzles.some(isWhole) || !puzzles.every(isPuzzle))
    return [{ from: 0, to: lines.length }];
  // What stands between two puzzles belongs to the second from the first blank line on.
  const cuts = puzzles.slice(1).map(({ first }, index) => {
    const from = puzzles[index].last + 1;
    return (
      from +
      Math.max(
        0,
        lines.slice(from, first).findIndex((line) => line.trim() === ''),
      )
    );
  });
  return puzzles.map((_, index) => ({
    from: cuts[index - 1] ?? 0,
    to: cuts[index] ?? lines.length,
  }));
}

/** Runs of cage lines. Any other line ends one, and the cage of cell 1 starts one. */
function blocksOf(contents: readonly Content[]): PuzzleBlock[] {
  const blocks: PuzzleBlock[] = [];
  for (const { text, span } of contents) {
    const { target, listed } = readCageLine(text, span);
    if (target === undefined || listed.length === 0) continue;
    const cells = new Set(listed.map(({ cell }) => cell));
    const block = { first: span.line, last: span.line, cells };
    const open = blocks.at(-1);
    if (open?.last === span.line - 1 && !cells.has(0)) join(open, block);
    else blocks.push(block);
  }
  return blocks;
}

function join(block: PuzzleBlock, next: PuzzleBlock): void {
  block.last = next.last;
  for (const cell of next.cells) block.cells.add(cell);
}

function isWhole({ cells }: PuzzleBlock): boolean {
  const size = Math.sqrt(cells.size);
  return (
    Number.isInteger(size) &&
    size >= MIN_SIZE &&
    [...cells].every((cell) => cell >= 0 && cell < cells.size)
  );
}
