import { countDigits, digitsIn, only } from '../../puzzle/digitSet';
import { easiestArgument, type Argument } from '../argument/argument';
import type { CandidateBoard } from '../board/candidateBoard';
import { applyTechniques } from '../applyTechniques';
import { deadEndsOn } from '../argument/deadEnds';
import { inferDeadEnd } from '../argument/inferences';
import type { CellDigit } from '../step';
import type { Deduction, Technique, Tier } from '../technique';
import { DeductionLog } from '../argument/deductionLog';

/**
 * Supposes a digit and follows it to a dead end. The techniques it may use come in tiers, easiest
 * first. It offers at most `mostFound` trials at a time, for an explanation to choose from.
 */
export function trial(tiers: readonly Tier[], mostFound: number): Technique {
  const techniques = tiers.flat();
  const technique: Technique = {
    id: 'trial',
    name: 'Trial',
    level: 'extreme',
    effort: 20,
    search(board, _since, report) {
      const now = board.clock;
      // A digit that followed from a supposition with no dead end cannot itself lead to one, so it
      // is skipped.
      const harmless = board.candidates.map(() => 0);
      let found = 0;
      for (const { cell, digit } of suppositionsOn(board)) {
        if (board.work.left <= 0 || board.clock !== now || found === mostFound) return;
        if (harmless[cell] & only(digit)) continue;
        const tried = supposing(board, { cell, digit });
        applyTechniques(tried, techniques, { since: now });
        if (tried.broken) {
          found++;
          report(refuted(technique, tiers, board, { cell, digit }));
        } else {
          tried.digits.forEach((entered, at) => (harmless[at] |= only(entered)));
        }
      }
    },
  };
  return technique;
}

/** Cells with the fewest candidates first, since ruling one out there tells most. */
function suppositionsOn({ candidates }: CandidateBoard): CellDigit[] {
  return candidates
    .map((set, cell) => ({ cell, count: countDigits(set) }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => a.count - b.count)
    .flatMap(({ cell }) => digitsIn(candidates[cell]).map((digit) => ({ cell, digit })));
}

function supposing(board: CandidateBoard, { cell, digit }: CellDigit): CandidateBoard {
  const tried = board.copy();
  tried.place(cell, digit);
  return tried;
}

/** A grade needs only the verdict, so the chain is worked out when something asks for it. */
function refuted(
  technique: Technique,
  tiers: readonly Tier[],
  foundOn: CandidateBoard,
  supposed: CellDigit,
): Deduction {
  const [origin, { cell, digit }] = [foundOn.copy(), supposed];
  let known: { chain: Argument | undefined } | undefined;
  const chain = (): Argument | undefined =>
    (known ??= { chain: findChain(technique, tiers, origin, supposed) }).chain;
  const links = (): Deduction[] => chain()?.points.map(({ deduction }) => deduction) ?? [];
  // A board that knows more may reach another dead end first, and then later links do not apply.
  const reachesDeadEnd = (tried: CandidateBoard): boolean => {
    for (const link of links()) if (!tried.broken) link.apply(tried);
    return tried.broken || deadEndsOn(tried, technique).length > 0;
  };
  return {
    technique,
    get effort() {
      return technique.effort + (chain()?.effort ?? 0);
    },
    get reads() {
      return [...new Set([...links(), chain()?.conclusion].flatMap((link) => link?.reads ?? []))];
    },
    apply(board) {
      if (board === foundOn || (chain() && reachesDeadEnd(supposing(board, supposed)))) {
        board.remove(cell, only(digit));
      }
    },
    reason({ board, shown }) {
      const tried = supposing(board, supposed);
      const { options, amounts } = shown;
      const marks = board.candidates.slice();
      const seen = { options: new Map(options), marks, amounts: new Set(amounts) };
      return { kind: 'trial', supposed, links: inferDeadEnd(tried, links(), technique, seen) };
    },
  };
}

function findChain(
  technique: Technique,
  tiers: readonly Tier[],
  board: CandidateBoard,
  supposed: CellDigit,
): Argument | undefined {
  const log = new DeductionLog(supposing(board, supposed), board.clock);
  for (;;) {
    const ends = deadEndsOn(log.board, technique);
    const before = log.board.candidates;
    if (ends.length > 0) {
      return easiestArgument(
        log,
        ends.slice(0, 4).map((deduction) => ({ deduction, before })),
      );
    }
    if (board.work.left <= 0) return undefined;
    if (!tiers.some((tier) => log.follow(log.search(tier)))) return undefined;
  }
}
