import { Option, type Command } from 'commander';
import { writeGameId } from '../../core/formats/keen/gameId';
import { printPuzzle } from '../../core/language/print';
import { svgOf } from '../../core/print/svg';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { readPuzzles, type Reading } from '../input';
import { forceOption, outOption, reader } from '../options';
import { complain, FAULT } from '../output';
import { openResults, type Writing } from '../results';

const WRITERS = {
  mathdoku: printPuzzle,
  svg: (puzzle: Puzzle) => svgOf(puzzle),
  keen(puzzle: Puzzle): string | { problem: string } {
    const written = writeGameId(puzzle);
    return 'id' in written ? written.id : written;
  },
};

export function addConvert(program: Command): void {
  const formats = Object.keys(WRITERS);
  reader(program, 'convert', '<file>')
    .description('print a puzzle in the standard form, as a Keen game ID or as SVG')
    .addOption(new Option('--to <format>', 'what to write').choices(formats).makeOptionMandatory())
    .addOption(outOption('file', 'write to this file'))
    .addOption(forceOption())
    .action(convert);
}

async function convert(
  name: string,
  options: Reading & Writing & { to: keyof typeof WRITERS },
): Promise<void> {
  const results = await openResults(options.to, options);
  for await (const { file, puzzle } of readPuzzles([name], options)) {
    const written = WRITERS[options.to](puzzle);
    if (typeof written === 'string') results.add(written);
    else complain(`${file}: ${written.problem}`, FAULT);
  }
  await results.finish();
}
