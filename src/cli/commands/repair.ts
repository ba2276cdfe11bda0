import type { Command } from 'commander';
import { printPuzzle } from '../../core/language/print';
import { Budget } from '../../core/setter/budget';
import { changed, describeResult } from '../../core/setter/change';
import { findGradedRepairs } from '../../core/setter/repair';
import { repairInText } from '../../core/setter/report';
import { readPuzzles, type Reading } from '../input';
import { effortOf, harderOption, jsonOption, reader } from '../options';
import { complain, FAULT, say, sayJson } from '../output';

export function addRepair(program: Command): void {
  reader(program, 'repair')
    .description('print the nearest puzzle that has exactly one solution; no file is changed')
    .addOption(harderOption())
    .addOption(jsonOption())
    .action(repairAll);
}

async function repairAll(
  files: string[],
  options: Reading & { lookHarder?: boolean },
): Promise<void> {
  const effort = effortOf(options);
  let gap = '';
  for await (const { file, draft, puzzle } of readPuzzles(files, options)) {
    const isSound = new Budget(effort).solve(puzzle).solutions === 'unique';
    const found = isSound ? undefined : findGradedRepairs(puzzle, effort, 1).at(0);
    const repair = isSound ? [] : found?.repair;
    const text = repair ? printPuzzle(changed(puzzle, repair)) : null;
    if (!repair)
      complain(`${file}: no repair was found before the work ran out; try --look-harder.`, FAULT);
    if (options.json) sayJson({ file, text });
    else if (repair && text) {
      const done = found && `${repairInText(draft, repair).title} (${describeResult(found)})`;
      complain(`${file}: ${done ?? 'It has one solution already'}.`);
      say(gap + text.trimEnd());
      gap = '\n';
    }
  }
}
