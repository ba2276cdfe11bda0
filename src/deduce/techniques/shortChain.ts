import { countDigits, digitsIn, highestDigit, lowestDigit, only } from '../../puzzle/digitSet';
import { placeOf } from '../../puzzle/grid';
import type { Board } from '../board';
import type { Layout } from '../layout';
import type { GridLine } from '../lines';
import { positionsByDigit } from '../lockedSets';
import type { CellDigit } from '../step';
import type { Deduction, Technique } from '../technique';
import type { Narrator } from '../words/narrator';
import { tellOutcomes } from '../words/outcomes';

/** If not the one, then the other: a cell's last two digits, or a digit's last two places. */
interface EitherOr {
  readonly ifNot: CellDigit;
  readonly then: CellDigit;
  readonly line: GridLine | undefined;
  /** The links whose first half this one's second half rules out. */
  readonly next: EitherOr[];
  /** For the search: where it started when it last got here, and the link it came by. */
  start: EitherOr | undefined;
  previous: EitherOr | undefined;
}

const MOST_LINKS = 4;

/** A few either-ors in a row show that one of two candidates is true. What clashes with both goes. */
export const shortChain: Technique = {
  id: 'short-chain',
  name: 'Short chain',
  level: 'expert',
  effort: 12,
  search(board, _since, report) {
    const links = linksOn(board);
    board.work.left -= 20 * links.length;
    for (const start of links) {
      start.start = start;
      start.previous = undefined;
      let frontier = [start];
      for (let length = 2; length <= MOST_LINKS && frontier.length > 0; length++) {
        const reached: EitherOr[] = [];
        for (const previous of frontier) {
          for (const link of previous.next) {
            if (link.start === start) continue;
            link.start = start;
            link.previous = previous;
            reached.push(link);
            if (clashingWithBoth(board, start.ifNot, link.then).length > 0) report(chainTo(link));
          }
        }
        frontier = reached;
      }
    }
  },
};

function linksOn({ candidates, layout }: Board): EitherOr[] {
  const links: EitherOr[] = [];
  const byCell = candidates.map((): EitherOr[] => []);
  const add = (ifNot: CellDigit, then: CellDigit, line?: GridLine): void => {
    const link = { ifNot, then, line, next: [], start: undefined, previous: undefined };
    links.push(link);
    byCell[ifNot.cell].push(link);
  };
  const addBothWays = (a: CellDigit, b: CellDigit, line?: GridLine): void => {
    add(a, b, line);
    add(b, a, line);
  };
  candidates.forEach((set, cell) => {
    if (countDigits(set) !== 2) return;
    addBothWays({ cell, digit: lowestDigit(set) }, { cell, digit: highestDigit(set) });
  });
  for (const line of layout.lines) {
    positionsByDigit(candidates, line.cells).forEach((positions, digit) => {
      if (countDigits(positions) !== 2) return;
      const [first, second] = [lowestDigit(positions), highestDigit(positions)];
      addBothWays({ cell: line.cells[first], digit }, { cell: line.cells[second], digit }, line);
    });
  }
  for (const { then, next } of links) {
    for (const link of byCell[then.cell]) if (link.ifNot.digit !== then.digit) next.push(link);
    for (const line of [layout.rowAt[then.cell], layout.columnAt[then.cell]]) {
      for (const cell of line.cells) {
        if (cell === then.cell || (candidates[cell] & only(then.digit)) === 0) continue;
        for (const link of byCell[cell]) if (link.ifNot.digit === then.digit) next.push(link);
      }
    }
  }
  return links;
}

function sharedLine({ rowAt, columnAt }: Layout, a: CellDigit, b: CellDigit): GridLine | undefined {
  if (rowAt[a.cell] === rowAt[b.cell]) return rowAt[a.cell];
  return columnAt[a.cell] === columnAt[b.cell] ? columnAt[a.cell] : undefined;
}

const NONE: readonly CellDigit[] = [];

function clashingWithBoth(board: Board, a: CellDigit, b: CellDigit): readonly CellDigit[] {
  const { candidates, layout } = board;
  const line = sharedLine(layout, a, b);
  if (!line && a.digit !== b.digit) return NONE;
  const clashing: CellDigit[] = [];
  const add = (cell: number, digit: number): void => {
    if (candidates[cell] & only(digit)) clashing.push({ cell, digit });
  };
  if (a.cell === b.cell) {
    const others = candidates[a.cell] & ~only(a.digit) & ~only(b.digit);
    if (others !== 0) for (const digit of digitsIn(others)) add(a.cell, digit);
  } else if (a.digit !== b.digit) {
    add(a.cell, b.digit);
    add(b.cell, a.digit);
  } else if (line) {
    for (const cell of line.cells) if (cell !== a.cell && cell !== b.cell) add(cell, a.digit);
  } else {
    add(layout.rowAt[a.cell].cells[layout.columnAt[b.cell].index], a.digit);
    add(layout.rowAt[b.cell].cells[layout.columnAt[a.cell].index], a.digit);
  }
  return clashing;
}

function chainTo(last: EitherOr): Deduction {
  const links = [last];
  for (let link = last.previous; link; link = link.previous) links.unshift(link);
  const [first, end] = [links[0].ifNot, last.then];
  return {
    technique: shortChain,
    effort: 3 * (links.length + 1),
    reads: links.flatMap(({ line, then }) => line?.cells ?? [then.cell]),
    apply(board) {
      if (!links.every((link) => stands(board, link))) return;
      for (const { cell, digit } of clashingWithBoth(board, first, end)) {
        board.remove(cell, only(digit));
      }
    },
    tell: (say, outcomes) => ({
      look: `Start at ${placeOf(first.cell, say.board.layout.size)} and follow the either-or choices`,
      reasons: [
        ...links.map((link, index) => tellLink(say, link, index === 0)),
        `so ${say.cell(first.cell)} is ${first.digit}, or else ${say.cell(end.cell)} is ${end.digit}`,
      ],
      conclusion: `either way, ${tellOutcomes(say, outcomes)}`,
    }),
  };
}

function stands(board: Board, { ifNot, then, line }: EitherOr): boolean {
  if (!line) return (board.candidates[then.cell] & ~only(ifNot.digit) & ~only(then.digit)) === 0;
  return board
    .placesFor(then.digit, line)
    .every((cell) => cell === ifNot.cell || cell === then.cell);
}

function tellLink(say: Narrator, { ifNot, then, line }: EitherOr, isFirst: boolean): string {
  const denied = `${say.cell(ifNot.cell)} is not ${ifNot.digit}`;
  const forced = line
    ? `the ${then.digit} of ${say.line(line)} must go in ${say.along(line, [then.cell])}`
    : `it can only be ${then.digit}`;
  return isFirst ? `if ${denied}, ${forced}` : `then ${denied}, so ${forced}`;
}
