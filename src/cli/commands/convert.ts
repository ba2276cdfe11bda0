import { Option, type Command } from 'commander';
import { writeGameId } from '../../core/formats/keen/gameId';
import { printPuzzle } from '../../core/language/print';
import { svgOf } from '../../core/print/svg';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { solve } from '../../core/solver/solve';
import { exportPage, type PageOptions } from '../exportPage';
import { readPuzzles } from '../input';
import { forceOption, jsonOption, outOption, reader } from '../options';
import { complain, FAULT, forOutput, sayJson } from '../output';
import { openResults } from '../results';

interface ConvertOptions extends PageOptions {
  readonly to: keyof typeof WRITERS | 'html';
  readonly solution?: boolean;
}

const UNSOLVED = {
  none: 'It has no solution.',
  multiple: 'It has several solutions, so none is drawn.',
  unknown: 'The solver ran out of work before it proved a solution to be the only one.',
};

const WRITERS = {
  mathdoku: printPuzzle,
  svg(puzzle: Puzzle, isSolved?: boolean): string | { problem: string } {
    if (!isSolved) return svgOf(puzzle);
    const { solutions, solution } = solve(puzzle);
    return solutions === 'unique' ? svgOf(puzzle, { solution }) : { problem: UNSOLVED[solutions] };
  },
  keen(puzzle: Puzzle): string | { problem: string } {
    const written = writeGameId(puzzle);
    return 'id' in written ? written.id : written;
  },
};

export function addConvert(program: Command): void {
  const formats = [...Object.keys(WRITERS), 'html'];
  reader(program, 'convert')
    .description('print puzzles in the standard form, or as Keen IDs, SVG or a playable page')
    .addOption(new Option('--to <format>', 'what to write').choices(formats).makeOptionMandatory())
    .option('--solution', 'with --to svg: draw the solution')
    .option('--no-hints', 'with --to html: leave out all help, and so every answer')
    .option('--title <text>', "with --to html: the page's title")
    .addOption(outOption('file', 'write to this file'))
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(convert);
}

async function convert(files: string[], options: ConvertOptions): Promise<void> {
  const { to, json, solution } = options;
  if (json && to !== 'mathdoku') throw new Error('--json goes with --to mathdoku.');
  if (solution && to !== 'svg') throw new Error('--solution goes with --to svg.');
  if (to === 'html') return exportPage(files, options);
  if (!options.hints || options.title !== undefined)
    throw new Error('--no-hints and --title go with --to html.');
  const results = await openResults(to, options, files);
  for await (const { file, name, puzzle, doubts } of readPuzzles(files, {
    ...options,
    reportsDoubts: json,
  })) {
    const written = WRITERS[to](puzzle, solution);
    if (typeof written !== 'string') {
      complain(`${name}: ${written.problem}`, FAULT);
      continue;
    }
    results.add(written);
    if (json)
      sayJson({
        file,
        text: forOutput('mathdoku', written),
        doubts: doubts.map(({ cells, message }) => ({
          cells: cells.map((cell) => cell + 1),
          message,
        })),
      });
  }
  await results.finish();
}
