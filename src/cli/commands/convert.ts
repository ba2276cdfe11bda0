import { Option, type Command } from 'commander';
import { writeGameId } from '../../core/formats/keen/gameId';
import { printPuzzle } from '../../core/language/print';
import { svgOf } from '../../core/print/svg';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { readPuzzles, type Reading } from '../input';
import { reader } from '../options';
import { complain, FAULT, say } from '../output';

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
    .action(convert);
}

async function convert(
  name: string,
  options: Reading & { to: keyof typeof WRITERS },
): Promise<void> {
  for await (const { file, puzzle } of readPuzzles([name], options)) {
    const written = WRITERS[options.to](puzzle);
    if (typeof written === 'string') say(written.trimEnd());
    else complain(`${file}: ${written.problem}`, FAULT);
  }
}
