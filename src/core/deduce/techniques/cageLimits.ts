import { allDigits, digitsIn, only } from '../../puzzle/digitSet';
import { targetMissFinder, type TargetMiss } from '../patterns/cageBounds';
import type { ShapedCage } from '../cages/shapedCage';
import type { Deduction, CellOutcome, Technique } from '../technique';
import { tellFitBriefly } from '../../narrate/cageOptions';
import { anyOf, Narrator } from '../../narrate/narrator';
import { tellCandidates } from '../../narrate/outcomes';
import { rulesOutAny } from './cageDigits';

/** A cage has too many options to write out, but some digit would leave its target out of reach. */
export const cageLimits: Technique = {
  id: 'cage-limits',
  name: 'Cage limits',
  level: 'medium',
  effort: 5,
  search(board, since, report) {
    for (const cage of board.cagesChanged(since)) {
      const options = board.optionsOf(cage);
      if (!options || rulesOutAny(board, cage, options)) report(limits(cage));
    }
  },
};

function limits(cage: ShapedCage): Deduction {
  return {
    technique: cageLimits,
    reads: cage.cells,
    apply(board) {
      if (board.optionsOf(cage)) return board.keepFillings(cage, () => true);
      const missOf = targetMissFinder(board, cage);
      const misses = board.emptyAmong(cage.cells).flatMap((cell) =>
        digitsIn(board.candidates[cell])
          .filter((digit) => missOf(cell, digit) !== undefined)
          .map((digit) => ({ cell, digit })),
      );
      for (const { cell, digit } of misses) board.remove(cell, only(digit));
    },
    tell: (say, outcomes) => ({
      look: `Look at what ${new Narrator(say.board).cage(cage)} can reach`,
      reasons: tellLimits(say, cage, outcomes),
      brief: (narrator) => tellFitBriefly(narrator, cage, outcomes),
    }),
  };
}

function tellLimits(say: Narrator, cage: ShapedCage, outcomes: readonly CellOutcome[]): string[] {
  const { board } = say;
  const missOf = targetMissFinder(board, cage);
  const misses = outcomes.flatMap(({ cell, removed }) =>
    digitsIn(removed).map((digit) => ({ digit, miss: missOf(cell, digit) })),
  );
  const digits = anyOf(misses.reduce((set, { digit }) => set | only(digit), 0));
  const all = (kind: TargetMiss['kind']): boolean =>
    misses.every(({ miss }) => miss?.kind === kind);
  const totals = misses.map(({ miss }) => miss?.total ?? 0n).sort((a, b) => Number(a - b));
  const name = say.cage(cage);
  if (all('no-factor')) {
    const rest = totals[0] === cage.target ? 'its target' : 'what is left of its target';
    return [`in ${name}, ${rest}, ${totals[0]}, cannot be divided by ${digits}`];
  }

  const isSame = outcomes.every(({ removed }) => removed === outcomes[0].removed);
  const suppose =
    outcomes.length === 1
      ? `with ${digits} in ${say.cell(outcomes[0].cell)}`
      : `with ${isSame ? digits : 'any of the digits'} in the cells named below`;
  const others = board
    .emptyAmong(cage.cells)
    .filter((cell) => outcomes.length > 1 || cell !== outcomes[0].cell);
  const known = others.length <= 3 ? tellCandidates(say, others, allDigits(cage.size)) : '';
  const verb = cage.operator === 'add' ? 'add up' : 'multiply';
  const commutes = cage.operator === 'add' || cage.operator === 'multiply';
  let result = `no choice for the other cells of ${name} makes ${cage.target}`;
  if (commutes && all('too-much')) result = `${name} would ${verb} to at least ${totals[0]}`;
  if (commutes && all('too-little')) result = `${name} would ${verb} to at most ${totals.at(-1)}`;
  return [known, `${suppose}, ${result}`].filter((sentence) => sentence !== '');
}
