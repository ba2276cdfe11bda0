import type { ShapedCage } from '../deduce/cages/shapedCage';
import type { CageMiss, SignMiss } from '../deduce/reasons/misses';
import { OPERATIONS, sumOf } from '../puzzle/operators';
import { listOf } from '../puzzle/words';
import type { Narrator } from './narrator';
import { tellCageOutcomes, tellCandidates, type Conclusion } from './outcomes';
import type { Script } from './script';
import { tellSign, TO_TOTAL } from './signs';

/** The candidates of more cells than this are left to the grid to show. */
const MOST_CELLS_TOLD = 4;

/** "With 1 in any of its cells, the 28+ cage would add up to at most 1 + 5 + 6 + 4 + 5 + 6 = 27" */
export function tellCageLimits(
  script: Script,
  { cage, misses }: { cage: ShapedCage; misses: readonly CageMiss[] },
  conclusion: Conclusion,
): void {
  const open = script.board.emptyAmong(cage.cells);
  script.show(open);
  tellSign(script, cage);
  const isByClue = misses.every(({ bySign }) =>
    bySign.every(({ miss }) => miss?.kind === 'no-factor'),
  );
  if (!isByClue && open.length <= MOST_CELLS_TOLD) tellCandidates(script, open);
  for (const { cells, digits, bySign } of misses) {
    const [{ miss }] = bySign;
    if (bySign.length === 1 && miss?.kind === 'no-factor') {
      const rest = miss.total === cage.target ? 'its target' : 'what is left of its target';
      script.add(
        (say) =>
          `in ${say.cage(cage)}, ${rest}, ${miss.total}, cannot be divided by ${say.anyOf(digits)}`,
      );
      continue;
    }
    script.list(cells, (say, some) => {
      say.point(some);
      const isAll = some.length === open.length && some.length > 1;
      const where = isAll ? 'any empty cell' : say.cells(some, 'or');
      return `with ${say.anyOf(digits)} in ${where}, ${wordResult(say, cage, bySign)}`;
    });
  }
  script.endBeat();
  tellCageOutcomes(script, cage, conclusion);
}

function wordResult(say: Narrator, cage: ShapedCage, bySign: readonly SignMiss[]): string {
  const reaches = bySign.flatMap((each) => wordReach(cage, each, bySign.length === 1) ?? []);
  if (reaches.length > 0 && reaches.length === bySign.length)
    return `${say.cage(cage)} would ${reaches.join(', and would ')}`;
  const symbols = cage.operators.map((operator) => OPERATIONS[operator].symbol);
  const withAnySign = symbols.length > 1 ? ` with ${listOf(symbols, 'or')}` : '';
  return `the other cells of ${say.cage(cage)} have no candidates that bring it to ${cage.target}${withAnySign}`;
}

/** "add up to at most 27" */
function wordReach(
  { target }: ShapedCage,
  { operator, miss, nearest }: SignMiss,
  hasRoom: boolean,
): string | undefined {
  if (miss?.kind === 'unwanted-zero' && target === 0n) return 'divide by 0';
  const verb = TO_TOTAL[operator];
  if (!verb || !miss) return undefined;
  const total = nearest && hasRoom ? `${nearest.join(' + ')} = ${sumOf(nearest)}` : miss.total;
  return {
    'too-much': `${verb} to at least ${total}`,
    'too-little': `${verb} to at most ${total}`,
    'no-factor': `not ${verb} to exactly ${target}`,
    'unwanted-zero': `${verb} to 0`,
    'no-zero': `not ${verb} to 0`,
  }[miss.kind];
}
