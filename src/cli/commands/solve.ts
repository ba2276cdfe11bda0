import type { Command } from 'commander';
import { printSolution } from '../../core/language/print';
import type { Digits } from '../../core/puzzle/rules';
import { DEFAULT_BUDGET, solve } from '../../core/solver/solve';
import { readPuzzles, type Reading } from '../input';
import { effortOf, harderOption, jsonOption, reader } from '../options';
import { failWith, FAULT, say, sayJson, sayLines, timed } from '../output';
import { textGrid } from '../textGrid';

const HEADINGS = {
  unique: 'one solution',
  multiple: 'several solutions; here are two',
  none: 'no solution; mathdoku check says why',
  unknown: 'the solver ran out of work before it could tell how many solutions there are',
};

export function addSolve(program: Command): void {
  reader(program, 'solve')
    .description('print the solution of each puzzle')
    .addOption(harderOption())
    .addOption(jsonOption())
    .action(solveAll);
}

async function solveAll(
  files: string[],
  options: Reading & { lookHarder?: boolean },
): Promise<void> {
  const budget = DEFAULT_BUDGET * effortOf(options);
  for await (const { file, name, puzzle } of readPuzzles(files, options)) {
    const { size } = puzzle;
    const { result, ms } = timed(() => solve(puzzle, { budget }));
    const { solutions, solution, other } = result;
    if (!solution) failWith(FAULT);
    const rows = (digits?: Digits): string | null =>
      digits ? printSolution(digits, puzzle) : null;
    if (options.json) {
      sayJson({ file, size, solutions, solution: rows(solution), other: rows(other), ms });
      continue;
    }
    say(`${name}: ${HEADINGS[solutions]}`);
    for (const digits of [solution, other]) if (digits) sayLines(textGrid(puzzle, digits));
  }
}
