import { countDigits, digitsIn, hasDigit, only, type DigitSet } from '../../puzzle/digitSet';
import { hasLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Band } from '../board/geometry';
import { Fact } from '../cages/cageOptions';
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
    for (const band of board.layout.bands) {
      if (band.lines.length === 1 || (band.lineSet & affected) === 0) continue;
      board.work.left -= band.cells.length;
      const cages = board.layout.cages.filter(({ lineSet }) => lineSet & band.lineSet);
      let [once, twice, thrice, keepNeighbourOpen] = [0, 0, 0, 0];
      for (const cage of cages) {
        const claims = claimsOf(board, cage, band);
        for (const claim of claims) {
          thrice |= twice & claim;
          twice |= once & claim;
          once |= claim;
        }
        for (const cell of cage.cells) {
          if (band.holds[cell]) keepNeighbourOpen |= board.candidates[cell] & ~(claims[0] ?? 0);
        }
      }
      for (const digit of digitsIn(
        keepNeighbourOpen & (band.lines.length === 2 ? twice : thrice),
      )) {
        const takers = cages.filter((cage) => countTaken(board, cage, band, digit) > 0);
        report(usedUp(band, digit, takers));
      }
    }
  },
};

/** Sets of digits that a cage must have in the band: a digit in two sets stands there twice. */
function claimsOf(board: CandidateBoard, cage: ShapedCage, band: Band): readonly DigitSet[] {
  const options = board.optionsOf(cage);
  if (!options?.areFew || options.fillings.length === 0) {
    const inside = cage.cells.filter((cell) => band.holds[cell]);
    const settled = inside
      .map((cell) => board.candidates[cell])
      .filter((set) => countDigits(set) === 1);
    return byOccurrences(settled);
  }
  return options.remember(Fact.Claims, cage, band.lineSet, () => {
    const inside = cage.segments.filter(({ line }) => hasLine(band.lineSet, line));
    return options.fillings
      .map(({ inSegment }) => byOccurrences(inside.map(({ index }) => inSegment[index])))
      .reduce((a, b) => [a[0] & b[0], a[1] & b[1], a[2] & b[2]]);
  });
}

/** The digits that are in at least one, two and three of the sets. */
function byOccurrences(sets: readonly DigitSet[]): DigitSet[] {
  let [once, twice, thrice] = [0, 0, 0];
  for (const set of sets) {
    thrice |= twice & set;
    twice |= once & set;
    once |= set;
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
