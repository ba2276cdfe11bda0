import readline from 'node:readline';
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
import { complain, say } from '../output';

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
  for await (const line of readline.createInterface({ input: process.stdin })) {
    guesses++;
    const guess = readGuess(line);
    if (guess === secret) {
      say(congratulation(guesses));
      process.stdin.destroy();
      return;
    }
    if (guess === undefined) remark(`That guess ${faultInGuess(line)}.`);
    say(guess === undefined ? INVALID : `${describeClue(answer(secret, guess))}\n${PROMPT}`);
  }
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
