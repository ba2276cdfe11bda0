import { only, type DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import { MAX_SIZE } from '../../puzzle/rules';
import type { Removal } from '../argument/deductionLog';
import type { CandidateBoard } from '../board/candidateBoard';
import {
  eitherOrsOn,
  follows,
  partnersOf,
  ruledOutBy,
  ruledOutInCage,
  type EitherOr,
  type Forcing,
} from '../patterns/forcings';
import { branchOf, type Dilemma } from '../reasons/dilemma';
import type { CellOutcome } from '../reasons/options';
import type { CellDigit } from '../step';
import type { Deduction, Technique } from '../technique';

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
      for (let index = 0; index < chains.length && chains[index].length < MOST_LINKS; index++) {
        const shorter = chains[index];
        const { next } = shorter.end;
        for (let at = 0; at < next.length; at++) {
          const link = next[at];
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
    const inCage = ruledOutInCage(board, entry);
    const ruledOut = ruledOutBy(board, entry, inCage);
    const next: Forcing[] = partnersOf(board, entry, inCage);
    ruledOut.forEach(({ cell, digits }) => {
      const links = startingAt[cell];
      for (let at = 0; at < links.length; at++)
        if (digits & only(links[at].ifNot.digit)) next.push(links[at]);
    });
    return { ruledOut, next, reachedFrom: undefined };
  };
  return (entry) => (known[entry.cell * (MAX_SIZE + 1) + entry.digit] ??= workOut(entry));
}

function byCell({ candidates }: CandidateBoard, removals: readonly Removal[]): DigitSet[] {
  const sets = Array<DigitSet>(candidates.length).fill(0);
  removals.forEach(({ cell, digits }) => (sets[cell] |= digits));
  return sets;
}

function overlaps(removals: readonly Removal[], sets: readonly DigitSet[]): boolean {
  for (let at = 0; at < removals.length; at++)
    if (sets[removals[at].cell] & removals[at].digits) return true;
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
  const dilemmaOn = (board: CandidateBoard, outcomes: readonly CellOutcome[]): Dilemma => {
    const [start, ...rest] = withoutDetours(links);
    return {
      kind: 'dilemma',
      line: 'line' in start ? start.line : undefined,
      branches: [branchOf(board, first, [], outcomes), branchOf(board, start.then, rest, outcomes)],
    };
  };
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
    lists: ({ board, outcomes }) =>
      dilemmaOn(board, outcomes)
        .branches.flatMap((branch) => [...branch.links, branch])
        .flatMap(({ effect }) => effect?.cage ?? []),
    reason: ({ board, outcomes }) => dilemmaOn(board, outcomes),
  };
}

/** A chain that denies a candidate twice has gone round in a circle between the two. */
function withoutDetours(links: readonly Forcing[]): Forcing[] {
  if (links.length === 0) return [];
  const denied = (link: Forcing): string | undefined =>
    'ifNot' in link ? `${link.ifNot.cell} ${link.ifNot.digit}` : undefined;
  const again = denied(links[0])
    ? links.findLastIndex((link) => denied(link) === denied(links[0]))
    : 0;
  return [links[again], ...withoutDetours(links.slice(again + 1))];
}
