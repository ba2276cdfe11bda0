import { printClue } from '../language/print';
import { valuesIn } from '../puzzle/arithmetic';
import { isImpossible } from '../puzzle/combinations';
import type { Cage, Clue, Puzzle } from '../puzzle/puzzle';
import type { Answer } from '../solver/solve';
import { MEDIUM_BUDGET, type Budget } from './budget';
import { changed, type CageChange } from './change';
import { cluesKeptBy, otherClues, typoRanking } from './clues';
import { without } from './conflict';

/** Yields the changes to one clue that leave exactly one solution, the likeliest typo first. */
export function* relabellings(
  puzzle: Puzzle,
  answer: Answer,
  budget: Budget,
): Generator<CageChange> {
  const candidates = cagesToTry(puzzle, answer)
    .flatMap((cage) => {
      const rankOf = typoRanking(cage);
      return cluesToTry(puzzle, cage, answer, budget).map((clue) => ({
        cage,
        clue,
        rank: rankOf(clue),
      }));
    })
    .sort((a, b) => a.rank - b.rank || Number(distance(a.cage, a.clue) - distance(b.cage, b.clue)));
  for (const { cage, clue } of candidates) {
    if (budget.isSpent) return;
    const change = { cage, into: [{ ...clue, cells: cage.cells }] };
    if (budget.solve(changed(puzzle, [change]), { budget: MEDIUM_BUDGET }).solutions === 'unique')
      yield change;
  }
}

function cagesToTry({ cages, ...rules }: Puzzle, { solution, other }: Answer): readonly Cage[] {
  const impossible = cages.find((cage) => isImpossible(cage, rules));
  if (impossible) return [impossible];
  const differs = ({ cells }: Cage): number =>
    Number(cells.some((cell) => solution?.[cell] !== other?.[cell]));
  return cages.toSorted((a, b) => differs(b) - differs(a));
}

/** What the other cages leave possible tells which clues are worth a proof. */
function cluesToTry(puzzle: Puzzle, cage: Cage, answer: Answer, budget: Budget): Clue[] {
  const rest = budget.solve(without(puzzle, cage), { budget: MEDIUM_BUDGET });
  if (rest.solutions === 'none') return [];
  const seen = [rest.solution, rest.other, answer.solution, answer.other].flatMap((solution) =>
    solution ? cluesKeptBy(valuesIn(cage, solution, puzzle), cage) : [],
  );
  const clues = rest.solutions === 'unique' ? seen : [...seen, ...otherClues(cage, puzzle)];
  const distinct = new Map(clues.map((clue) => [printClue(clue), clue]));
  distinct.delete(printClue(cage));
  return [...distinct.values()];
}

function distance(a: Clue, b: Clue): bigint {
  return a.target > b.target ? a.target - b.target : b.target - a.target;
}
