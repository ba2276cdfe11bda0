import type { Command } from 'commander';
import { printPuzzle } from '../../core/language/print';
import { Budget } from '../../core/setter/budget';
import { changed, describeResult } from '../../core/setter/change';
import { findGradedRepairs } from '../../core/setter/repair';
import { repairInText } from '../../core/setter/report';
import { readPuzzles, type Reading } from '../input';
import { effortOf, forceOption, harderOption, jsonOption, outOption, reader } from '../options';
import { complain, FAULT, forOutput, sayJson } from '../output';
import { openResults, type Writing } from '../results';

export function addRepair(program: Command): void {
  reader(program, 'repair')
    .description('print the nearest puzzle that has exactly one solution')
    .addOption(harderOption())
    .addOption(outOption('file', 'write to this file'))
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(repairAll);
}

async function repairAll(
  files: string[],
  options: Reading & Writing & { lookHarder?: boolean },
): Promise<void> {
  const effort = effortOf(options);
  const results = await openResults('mathdoku', options, files);
  for await (const { file, name, draft, puzzle } of readPuzzles(files, options)) {
    const isSound = new Budget(effort).solve(puzzle).solutions === 'unique';
    const found = isSound ? undefined : findGradedRepairs(puzzle, effort, 1).at(0);
    const repair = isSound ? [] : found?.repair;
    const text = repair ? printPuzzle(changed(puzzle, repair)) : null;
    if (!repair)
      complain(`${name}: no repair was found before the work ran out; try --look-harder.`, FAULT);
    if (options.json) sayJson({ file, text: text && forOutput('mathdoku', text) });
    else if (repair && text) {
      const done = found && `${repairInText(draft, repair).title} (${describeResult(found)})`;
      complain(`${name}: ${done ?? 'It has one solution already'}.`);
    }
    if (text) results.add(text);
  }
  await results.finish();
}
