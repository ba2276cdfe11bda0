import type { Narrator } from '../../narrate/narrator';
import { tellOutcomes } from '../../narrate/outcomes';
import { digitsIn, only, type DigitSet } from '../../puzzle/digitSet';
import { placeOf } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import { MAX_SIZE } from '../../puzzle/rules';
import type { Removal } from '../argument/deductionLog';
import type { CandidateBoard } from '../board/candidateBoard';
import {
  clashPlainly,
  eitherOrsOn,
  follows,
  partnersOf,
  ruledOutBy,
  type EitherOr,
  type Forcing,
} from '../patterns/forcings';
import type { CellDigit } from '../step';
import type { CellOutcome, Deduction, Technique } from '../technique';

const MOST_LINKS = 4;

/** A few either-ors in a row show that one of two candidates is true. What clashes with both goes. */
export const shortChain: Technique = {
  id: 'short-chain',
  name: 'Short chain',
  level: 'expert',
  effort: 12,
  search(board, _since, report) {
    const now = board.clock;
    const eitherOrs = eitherOrsOn(board);
    const consequencesOf = consequencesOn(board, eitherOrs);
    for (const start of eitherOrs) {
      // Once the board has changed, easier techniques may do the rest.
      if (board.clock !== now) return;
      const denied = byCell(board, consequencesOf(start.ifNot).ruledOut);
      const first = consequencesOf(start.then);
      first.reachedFrom = start;
      const chains: Chain[] = [{ link: start, end: first, length: 1, shorter: undefined }];
      for (const shorter of chains) {
        if (shorter.length === MOST_LINKS) break;
        for (const link of shorter.end.next) {
          const end = consequencesOf(link.then);
          if (end.reachedFrom === start) continue;
          end.reachedFrom = start;
          const chain = { link, end, length: shorter.length + 1, shorter };
          chains.push(chain);
          if (overlaps(end.ruledOut, denied)) report(eitherEnd(board, start, linksOf(chain)));
        }
      }
      board.work.left -= 20 * chains.length;
    }
  },
};

/** What follows at once from one digit in one cell. */
interface Consequences {
  readonly ruledOut: readonly Removal[];
  readonly next: readonly Forcing[];
  /** The start of the last chain to get here, so that only the shortest way is followed. */
  reachedFrom: EitherOr | undefined;
}

interface Chain {
  readonly link: Forcing;
  readonly end: Consequences;
  readonly length: number;
  readonly shorter: Chain | undefined;
}

function consequencesOn(
  board: CandidateBoard,
  eitherOrs: readonly EitherOr[],
): (entry: CellDigit) => Consequences {
  const startingAt = board.candidates.map((): EitherOr[] => []);
  for (const link of eitherOrs) startingAt[link.ifNot.cell].push(link);
  const known = Array<Consequences | undefined>(startingAt.length * (MAX_SIZE + 1));
  const workOut = (entry: CellDigit): Consequences => {
    const ruledOut = ruledOutBy(board, entry);
    const next: Forcing[] = partnersOf(board, entry);
    for (const { cell, digits } of ruledOut) {
      for (const link of startingAt[cell]) if (digits & only(link.ifNot.digit)) next.push(link);
    }
    return { ruledOut, next, reachedFrom: undefined };
  };
  return (entry) => (known[entry.cell * (MAX_SIZE + 1) + entry.digit] ??= workOut(entry));
}

function byCell({ candidates }: CandidateBoard, removals: readonly Removal[]): DigitSet[] {
  const sets = candidates.map(() => 0);
  for (const { cell, digits } of removals) sets[cell] |= digits;
  return sets;
}

function overlaps(removals: readonly Removal[], sets: readonly DigitSet[]): boolean {
  for (const { cell, digits } of removals) if (sets[cell] & digits) return true;
  return false;
}

function linksOf({ link, shorter }: Chain): Forcing[] {
  return shorter ? [...linksOf(shorter), link] : [link];
}

function cellsRead(board: CandidateBoard, first: CellDigit, links: readonly Forcing[]): Cell[] {
  const lines = links.flatMap((link) => ('line' in link && link.line ? link.line.cells : []));
  const entries = [first, ...links.map(({ then }) => then)];
  return [...new Set([...lines, ...entries.flatMap(({ cell }) => board.cageAt(cell).cells)])];
}

function eitherEnd(
  foundOn: CandidateBoard,
  { ifNot: first }: EitherOr,
  links: readonly Forcing[],
): Deduction {
  const last = links[links.length - 1].then;
  const before = (index: number): CellDigit | undefined => links[index - 1]?.then;
  return {
    technique: shortChain,
    effort: 3 * (links.length + 1),
    reads: cellsRead(foundOn, first, links),
    apply(board) {
      if (!links.every((link, index) => follows(board, before(index), link))) return;
      const denied = byCell(board, ruledOutBy(board, first));
      for (const { cell, digits } of ruledOutBy(board, last)) {
        board.remove(cell, digits & denied[cell]);
      }
    },
    tell: (say, outcomes) => ({
      look: `Start at ${placeOf(first.cell, say.board.layout.size)} and follow the either-or choices`,
      reasons: [
        ...links.map((link, index) => tellLink(say, before(index), link)),
        first.cell === last.cell
          ? `so ${say.cell(first.cell)} is ${say.anyOf(only(first.digit) | only(last.digit))}`
          : `so ${say.cell(first.cell)} is ${say.value(first.digit)}, or else ${say.cell(last.cell)} is ${say.value(last.digit)}`,
        ...[first, last].flatMap((end) => tellCageEffect(say, end, outcomes)),
      ],
      conclusion: `either way, ${tellOutcomes(say, outcomes)}`,
    }),
  };
}

function tellLink(say: Narrator, before: CellDigit | undefined, link: Forcing): string {
  const { then } = link;
  const cageOf = ({ cell }: CellDigit): string => say.cage(say.board.cageAt(cell));
  if ('ifSo' in link)
    return `then ${cageOf(then)} needs ${say.value(then.digit)} in ${say.cell(then.cell)}`;
  const { ifNot, line } = link;
  const forced = line
    ? `the ${say.value(then.digit)} of ${say.line(line)} must go in ${say.along(line, [then.cell])}`
    : `it can only be ${say.value(then.digit)}`;
  if (!before) return `if ${say.cell(ifNot.cell)} is not ${say.value(ifNot.digit)}, ${forced}`;
  if (before.cell === ifNot.cell)
    return `that cell is then not ${say.value(ifNot.digit)}, so ${forced}`;
  return clashPlainly(before, ifNot, say.board.layout.size)
    ? `then ${say.cell(ifNot.cell)} is not ${say.value(ifNot.digit)}, so ${forced}`
    : `then ${cageOf(ifNot)} cannot have ${say.value(ifNot.digit)} in ${say.cell(ifNot.cell)}, so ${forced}`;
}

/** What an end rules out through its cage is not plain to see, so it is spelled out. */
function tellCageEffect(say: Narrator, end: CellDigit, outcomes: readonly CellOutcome[]): string[] {
  const { board } = say;
  const byCage = outcomes.filter(({ cell, removed }) =>
    digitsIn(removed).some((digit) => !clashPlainly(end, { cell, digit }, board.layout.size)),
  );
  if (byCage.length === 0) return [];
  const barred = byCage.map(({ cell, removed }) => `${say.anyOf(removed)} in ${say.cell(cell)}`);
  const cage = say.cage(board.cageAt(end.cell));
  return [
    `with ${say.value(end.digit)} in ${say.cell(end.cell)}, ${cage} cannot have ${barred.join(', or ')}`,
  ];
}
