import type { Command } from 'commander';
import { printPuzzle } from '../../core/language/print';
import { generateSet, requestOf, withGeneratingOptions, type Generating } from '../generating';
import { jsonOption } from '../options';
import { say, sayJson } from '../output';

export function addGenerate(program: Command): void {
  withGeneratingOptions(program.command('generate'))
    .description('make a puzzle with one solution, of exactly the level asked for')
    .addOption(jsonOption())
    .action(generate);
}

function generate(options: Generating & { json?: boolean }): void {
  const { size, level, count = 1, json } = options;
  let gap = '';
  for (const { puzzle, seed, ms } of generateSet(requestOf(options), count)) {
    const text = printPuzzle(puzzle);
    if (json) sayJson({ size, level, seed, text, ms });
    else say(gap + text.trimEnd());
    gap = '\n';
  }
}
