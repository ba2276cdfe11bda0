import { digitsCaptionOf } from '../core/print/rules';
import { upTo } from '../core/puzzle/grid';
import { labelOf, type Puzzle } from '../core/puzzle/puzzle';
import { valueOf, type Digits } from '../core/puzzle/rules';

/** By the walls that meet: up 1, right 2, down 4, left 8. */
const JOINTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';
const LONGEST_LABEL = 7;

/** The grid in box-drawing characters. A label too long for a cell becomes a footnote. */
export function textGrid(puzzle: Puzzle, digits: Digits = []): string {
  const { size, cages } = puzzle;
  const footnotes: string[] = [];
  const labels = new Map(
    cages.map((cage) => {
      const label = labelOf(cage);
      const mark = `(${footnotes.length + 1})`;
      if (label.length > LONGEST_LABEL) footnotes.push(`${mark} ${label}`);
      return [cage.cells[0], label.length > LONGEST_LABEL ? mark : label];
    }),
  );
  const width = Math.max(5, ...[...labels.values()].map(({ length }) => length)) | 1;
  const cageAt = (row: number, column: number): number =>
    column < 0 || column >= size
      ? -1
      : cages.findIndex(({ cells }) => cells.includes(row * size + column));
  const wallAbove = (row: number, column: number): boolean =>
    cageAt(row - 1, column) !== cageAt(row, column);
  const wallLeft = (row: number, column: number): boolean =>
    cageAt(row, column - 1) !== cageAt(row, column);

  function walls(row: number): string {
    return upTo(size + 1)
      .map((column) => {
        const arms = [
          wallLeft(row - 1, column),
          wallAbove(row, column),
          wallLeft(row, column),
          wallAbove(row, column - 1),
        ];
        const joint = JOINTS[arms.reduce((bits, arm, index) => bits | (Number(arm) << index), 0)];
        return column < size ? joint + (arms[1] ? '─' : ' ').repeat(width) : joint;
      })
      .join('');
  }
  function contents(row: number, textOf: (cell: number) => string): string {
    const cells = upTo(size).map(
      (column) => (wallLeft(row, column) ? '│' : ' ') + textOf(row * size + column).padEnd(width),
    );
    return `${cells.join('')}│`;
  }
  const rows = upTo(size).flatMap((row) => [
    walls(row),
    contents(row, (cell) => labels.get(cell) ?? ''),
    contents(row, (cell) =>
      String(digits[cell] ? valueOf(puzzle, digits[cell]) : '').padStart((width + 1) / 2),
    ),
  ]);
  return [...rows, walls(size), ...[digitsCaptionOf(puzzle) ?? []].flat(), ...footnotes].join('\n');
}
