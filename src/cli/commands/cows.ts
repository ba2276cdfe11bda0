import { InvalidArgumentError, type Command } from 'commander';
import {
  answer,
  congratulation,
  describeClue,
  INVALID,
  MEANING,
  PROMPT,
  readGuess,
  WELCOME,
} from '../../core/cows/dialogue';
import { generateSecretNumber } from '../../core/cows/rules';
import { faultInGuess } from '../../core/cows/typed';
import { awaitReader, complain, say, sayLines } from '../output';

const LONGEST_LINE = 65_536;

export function addCows(program: Command): void {
  program
    .command('cows')
    .description('play Cows and Bulls')
    .option('--secret <number>', 'the number to find (default: a random one)', readSecret)
    .action(play);
}

async function play({ secret = generateSecretNumber() }: { secret?: number }): Promise<void> {
  say(WELCOME.join(' '));
  remark(MEANING);
  let guesses = 0;
  for await (const line of typedLines()) {
    await awaitReader();
    guesses++;
    const guess = readGuess(line);
    if (guess === secret) {
      say(congratulation(guesses));
      return;
    }
    if (guess === undefined) remark(`That guess ${faultInGuess(line)}.`);
    sayLines(guess === undefined ? INVALID : `${describeClue(answer(secret, guess))}\n${PROMPT}`);
  }
}

/** Node's `readline` would keep a line that never ends in memory. */
async function* typedLines(): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (rest + chunk).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    yield* lines;
    if (rest.length > LONGEST_LINE)
      throw new Error('A line of the input is too long to be a guess: it is over 64 KiB.');
  }
  if (rest) yield rest;
}

/** Only for a person at a terminal, and apart from the dialogue, whose lines programs may compare. */
function remark(text: string): void {
  if (process.stdin.isTTY) complain(text);
}

function readSecret(text: string): number {
  const secret = readGuess(text);
  if (secret === undefined)
    throw new InvalidArgumentError('It must be a number from 1000 to 9999 with distinct digits.');
  return secret;
}
