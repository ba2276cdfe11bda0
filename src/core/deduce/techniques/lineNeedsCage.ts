import { countDigits, digitsIn, only, type DigitSet } from '../../puzzle/digitSet';
import { hasLine, lineSetOf, type Segment } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import type { Deduction, Technique } from '../technique';
import { goesAgainst, spellOut } from '../../narrate/cageOptions';
import { nameLines } from '../../narrate/narrator';
import { isPlainFromClue, tellBlockedPlaces } from '../../narrate/places';
import { cageDigits, tellFit } from './cageDigits';

/** A line's digit fits only inside one cage, so the cage's options without it go. */
export const lineNeedsCage: Technique = {
  id: 'line-needs-cage',
  name: 'A line needs the cage',
  level: 'medium',
  effort: 3.5,
  narrows: true,
  search(board, since, report) {
    const affected = board.linesAffected(since);
    for (const cage of board.layout.cages) {
      for (const run of cage.runs) {
        if (!hasLine(affected, run.line) || board.isFull(run.cells)) continue;
        if (neededFrom(board, cage, run) !== 0) report(need(cage, run));
      }
    }
  },
};

/** The digits that the line can get only from the cage, and that some filling fails to give. */
function neededFrom(board: CandidateBoard, cage: ShapedCage, run: Segment): DigitSet {
  const needed = board.candidatesIn(run.cells) & ~board.candidatesBeside(cage, run.line);
  if (needed === 0) return 0;
  let lacking = 0;
  for (const filling of board.fewFillingsOf(cage) ?? []) lacking |= ~filling.inSegment[run.index];
  return needed & lacking;
}

function need(cage: ShapedCage, run: Segment): Deduction {
  const gives = (needed: DigitSet) => (filling: Filling) =>
    (needed & ~filling.inSegment[run.index]) === 0;
  return {
    technique: lineNeedsCage,
    reads: [...cage.cells, ...run.line.cells],
    apply(board) {
      if (!board.fewFillingsOf(cage)) return;
      board.keepFillings(cage, gives(neededFrom(board, cage, run)));
    },
    covers: (board, cell, digits) =>
      !cage.cells.includes(cell) && isPlainFromClue(board, cell, digits),
    tell(say, outcomes) {
      const { board } = say;
      const keptBy = (digits: DigitSet): Filling[] =>
        board.fewFillingsOf(cage)?.filter(gives(digits)) ?? [];
      // The line may need more digits of the cage than the outcomes rest on.
      let needed = neededFrom(board, cage, run);
      // Earlier steps may have left only options that give the line its digits.
      if (needed === 0) return { ...tellFit(say, cage, outcomes), as: cageDigits };
      for (const digit of digitsIn(needed)) {
        const fewer = needed & ~only(digit);
        if (fewer !== 0 && !keptBy(fewer).some(goesAgainst(cage, outcomes))) needed = fewer;
      }
      const [kept, wanted] = [keptBy(needed), say.some(needed)];
      const there = run.cells.length === cage.cells.length ? '' : ` in that ${run.line.kind}`;
      return {
        look: `Look for a digit of ${nameLines([run.line])} that fits in only one cage`,
        reasons: [
          ...digitsIn(needed).flatMap((digit, index) => [
            `${say.line(run.line)} ${index > 0 ? 'also ' : ''}needs ${say.one(digit)}`,
            ...tellBlockedPlaces(say, run.line, digit),
          ]),
          `only ${say.cageIn(cage, lineSetOf([run.line]))} has room for ${countDigits(needed) > 1 ? 'them' : 'it'}`,
          kept.length > 0
            ? `with ${wanted}${there}, the cage must be ${spellOut(cage, kept)}`
            : 'no option of the cage allows that',
        ],
      };
    },
  };
}
