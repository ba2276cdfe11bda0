#!/usr/bin/env node
import { CommanderError, program } from 'commander';
import { version } from '../../package.json';
import { addCheck } from './commands/check';
import { addConvert } from './commands/convert';
import { addCows } from './commands/cows';
import { addExplain } from './commands/explain';
import { addGenerate } from './commands/generate';
import { addPrint } from './commands/print';
import { addRepair } from './commands/repair';
import { addSolve } from './commands/solve';
import { complain, WRONG_CALL } from './output';

program
  .name('mathdoku')
  .description('Check, solve, explain, generate and print MathDoku (KenKen, Calcudoku) puzzles.')
  .version(version)
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit 0 is success, 1 a fault in a puzzle, 2 a wrong call or an unreadable file.',
  );
for (const add of [
  addCheck,
  addSolve,
  addGenerate,
  addExplain,
  addRepair,
  addConvert,
  addPrint,
  addCows,
])
  add(program);

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`mathdoku: ${error.message}`, WRONG_CALL);
  process.exit();
});

program.parseAsync().catch((error: Error) => {
  if (!(error instanceof CommanderError)) complain(`mathdoku: ${error.message}`, WRONG_CALL);
  else if (error.exitCode !== 0) process.exitCode = WRONG_CALL;
});
