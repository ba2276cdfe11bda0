import { digitsIn, hasDigit, only, type DigitSet } from '../../puzzle/digitSet';
import { hasLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import { cagesIn } from '../board/cageLayout';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Band } from '../board/geometry';
import { FactId, type Fact } from '../cages/cageOptions';
import type { ShapedCage } from '../cages/shapedCage';
import { shareOf } from '../reasons/options';
import type { Deduction, Technique } from '../technique';

/** Some lines hold a digit once each, and some cages need that many of it there. */
export const countingLines: Technique = {
  id: 'counting-lines',
  name: 'Counting over several lines',
  level: 'hard',
  effort: 6,
  search(board, since, report) {
    const affected = board.linesAffected(since);
    board.layout.bands.forEach((band) => {
      if (band.lines.length === 1 || (band.lineSet & affected) === 0) return;
      board.work.left -= band.cells.length;
      const digits = board.isFull(band.cells) ? 0 : usedUpIn(board, band);
      if (digits === 0) return;
      const cages = cagesIn(board.layout, band);
      for (const digit of digitsIn(digits)) {
        const takers = cages.filter((cage) => countTaken(board, cage, band, digit) > 0);
        report(usedUp(band, digit, takers));
      }
    });
  },
};

/** The digits that some cages take once for each line, and that another still has as a candidate. */
function usedUpIn(board: CandidateBoard, band: Band): DigitSet {
  const cages = cagesIn(board.layout, band);
  const { candidates } = board;
  const { holds } = band;
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let unclaimed = 0;
  for (let index = 0; index < cages.length; index++) {
    const { cells } = cages[index];
    const claims = claimsOf(board, cages[index], band);
    const claimed = claims[0];
    thrice |= (twice & claimed) | (once & claims[1]) | claims[2];
    twice |= (once & claimed) | claims[1];
    once |= claimed;
    for (let at = 0; at < cells.length; at++)
      if (holds[cells[at]]) unclaimed |= candidates[cells[at]] & ~claimed;
  }
  return unclaimed & (band.lines.length === 2 ? twice : thrice);
}

const CLAIMS: Fact = {
  id: FactId.Claims,
  workOut(fillings, { segments }, band) {
    const inside = segments.filter(({ line }) => hasLine(band.lineSet, line));
    const claims = [~0, ~0, ~0];
    for (let at = 0; at < fillings.length && claims[0] !== 0; at++) {
      const { inSegment } = fillings[at];
      const counted = byOccurrences(inside.map(({ index }) => inSegment[index]));
      claims[0] &= counted[0];
      claims[1] &= counted[1];
      claims[2] &= counted[2];
    }
    return claims;
  },
};

/** The digits that a cage must have in the band at least once, twice and three times. */
function claimsOf(board: CandidateBoard, cage: ShapedCage, band: Band): readonly DigitSet[] {
  const options = board.optionsOf(cage);
  if (options?.areFew && options.fillings.length > 0) return options.recall(CLAIMS, cage, band);
  return byOccurrences(
    cage.cells.map((cell) => {
      const set = board.candidates[cell];
      return band.holds[cell] && (set & (set - 1)) === 0 ? set : 0;
    }),
  );
}

/** The digits that are in at least one, two and three of the sets. */
function byOccurrences(sets: readonly DigitSet[]): DigitSet[] {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let at = 0; at < sets.length; at++) {
    thrice |= twice & sets[at];
    twice |= once & sets[at];
    once |= sets[at];
  }
  return [once, twice, thrice];
}

function countTaken(board: CandidateBoard, cage: ShapedCage, band: Band, digit: Digit): number {
  return claimsOf(board, cage, band).filter((claim) => hasDigit(claim, digit)).length;
}

function usedUp(band: Band, digit: Digit, takers: readonly ShapedCage[]): Deduction {
  const reads = takers.flatMap(({ cells }) => cells);
  const settledIn = (board: CandidateBoard, cage: ShapedCage): Cell[] =>
    cage.cells.filter((cell) => band.holds[cell] && board.candidates[cell] === only(digit));
  const isUnsettled = (board: CandidateBoard, cage: ShapedCage): boolean =>
    settledIn(board, cage).length < countTaken(board, cage, band, digit);
  return {
    technique: countingLines,
    effort: 2 + band.lines.length + takers.length,
    reads,
    apply(board) {
      const taken = takers.reduce((sum, cage) => sum + countTaken(board, cage, band, digit), 0);
      if (taken < band.lines.length) return;
      for (const cell of band.cells) if (!reads.includes(cell)) board.remove(cell, only(digit));
    },
    lists: ({ board }) => takers.filter((cage) => isUnsettled(board, cage)),
    reason(occasion) {
      const { board } = occasion;
      const open = takers.filter((cage) => isUnsettled(board, cage));
      return {
        kind: 'count',
        digit,
        lines: band.lines,
        settled: takers.flatMap((cage) => (open.includes(cage) ? [] : settledIn(board, cage))),
        takers: open.map((cage) => ({
          share: shareOf(occasion, cage, band.lines),
          count: countTaken(board, cage, band, digit),
        })),
      };
    },
  };
}
