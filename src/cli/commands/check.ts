import type { Command } from 'commander';
import { isError } from '../../core/language/diagnostic';
import { sizeName } from '../../core/puzzle/words';
import { examine } from '../../core/setter/judge';
import { diagnoseVerdict } from '../../core/setter/report';
import { describeVerdict, isCutShort } from '../../core/setter/verdict';
import { diagnosticJson, diagnosticLine } from '../diagnostics';
import { readDrafts, type Reading } from '../input';
import { effortOf, harderOption, jsonOption, reader } from '../options';
import { failWith, FAULT, say, sayJson } from '../output';

interface CheckOptions extends Reading {
  readonly strict?: boolean;
  readonly lookHarder?: boolean;
}

export function addCheck(program: Command): void {
  reader(program, 'check')
    .description('report the faults of each puzzle, and whether it has exactly one solution')
    .option('--strict', 'fail on a warning too')
    .addOption(harderOption())
    .addOption(jsonOption())
    .action(check);
}

async function check(files: string[], options: CheckOptions): Promise<void> {
  for await (const { file, name, draft, doubts } of readDrafts(files, options)) {
    const { puzzle, size = null } = draft;
    const verdict = puzzle && examine(puzzle, effortOf(options));
    const diagnostics = [...draft.diagnostics, ...diagnoseVerdict(draft, verdict)];
    if (diagnostics.some((found) => options.strict || isError(found))) failWith(FAULT);
    if (options.strict && doubts.length > 0) failWith(FAULT);
    if (options.json) {
      sayJson({ file, size, diagnostics: diagnostics.map(diagnosticJson) });
      continue;
    }
    for (const diagnostic of diagnostics) say(diagnosticLine(file, diagnostic));
    if (!puzzle || !verdict) continue;
    const offer =
      isCutShort(verdict) && !options.lookHarder ? ' (--look-harder may tell more)' : '';
    say(`${name}: ${sizeName(puzzle.size)} · ${describeVerdict(verdict)}${offer}`);
  }
}
