#!/usr/bin/env node
import v8 from 'node:v8';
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
import { printable } from './escaping';
import { complain, failWith, OutputClosed, watchOutput, WRONG_CALL } from './output';
import { hideProgress } from './progress';

program
  .name('mathdoku')
  .description('Check, solve, explain, generate and print MathDoku (KenKen, Calcudoku) puzzles.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.replace(/[^\n]+/g, printable)) })
  .addHelpText(
    'after',
    '\nExit 0 is success, 1 a fault in a puzzle, 2 a wrong call, an unreadable file or unfinished work.',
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

// By default V8 lets garbage grow to several times the live heap before it collects any.
v8.setFlagsFromString('--heap-growing-percent=40');
watchOutput();
program
  .parseAsync()
  .catch((error: Error) => {
    if (error instanceof CommanderError) failWith(error.exitCode === 0 ? 0 : WRONG_CALL);
    else if (error instanceof OutputClosed) failWith(WRONG_CALL);
    else complain(`mathdoku: ${error.message}`, WRONG_CALL);
  })
  .finally(hideProgress);
