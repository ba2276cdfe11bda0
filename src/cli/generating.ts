import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from '../core/deduce/techniqueIds';
import { MAX_CAGE_CELLS, whyNot, type Choices, type Request } from '../core/generate/request';
import { sizesFor } from '../core/generate/techniqueSizes';
import { readDigits } from '../core/language/digits';
import { printPuzzle } from '../core/language/print';
import { readOperator } from '../core/language/signs';
import { nextOfSet } from '../core/print/exercises';
import { MAX_PUZZLES } from '../core/print/worksheet';
import { LEVELS, type Level } from '../core/puzzle/level';
import { OPERATORS, type Operator } from '../core/puzzle/operators';
import type { Puzzle } from '../core/puzzle/puzzle';
import { MAX_SIZE, MIN_SIZE } from '../core/puzzle/rules';
import { SYMMETRIES } from '../core/puzzle/symmetry';
import { wholeNumber } from './options';
import { awaitReader, timed } from './output';
import { showProgress } from './progress';

export interface Generating extends Choices {
  readonly size?: number;
  readonly level?: Level;
  readonly seed?: string;
  readonly count?: number;
  readonly manyCell?: boolean;
}

export interface Made {
  readonly puzzle: Puzzle;
  readonly level: Level;
  readonly seed: string;
  readonly ms: number;
}

export function withGeneratingOptions(command: Command): Command {
  return command
    .option('--size <n>', `${MIN_SIZE} to ${MAX_SIZE}`, wholeNumber(MIN_SIZE, MAX_SIZE))
    .addOption(new Option('--level <level>', 'how hard').choices(LEVELS))
    .option('--seed <text>', 'the same seed gives the same puzzles (default: a random one)')
    .option('--count <k>', 'how many different puzzles', wholeNumber(1, MAX_PUZZLES))
    .option('--operators <signs>', 'some of "+-x/" (default: all)', readOperators)
    .option('--givens <n>', 'how many one-cell cages', wholeNumber(0, MAX_SIZE * MAX_SIZE))
    .option('--largest-cage <n>', 'the most cells in a cage', wholeNumber(2, MAX_CAGE_CELLS))
    .option('--many-cell', 'let - and / cages have more than two cells')
    .addOption(
      new Option('--symmetry <kind>', 'a turn or a mirror that the cages keep').choices(SYMMETRIES),
    )
    .option('--hidden-operators', 'show each target without its sign')
    .option(
      '--digits <list>',
      'what each line holds, as in 0,1,2,3 or 6-9; sets the size',
      readDigitList,
    )
    .option(
      '--technique <id>',
      'one that the explanation must use, such as x-wing; sets the size and level',
      readTechnique,
    );
}

export function requestOf(options: Generating): Request {
  const { digits, technique } = options;
  const size = options.size ?? digits?.length ?? (technique && sizesFor(technique).usual);
  const level = options.level ?? (technique && TECHNIQUES[technique].level);
  if (digits && !level) throw new Error('Give --level too, as in --level easy.');
  if (!size || !level)
    throw new Error('Give both --size and --level, as in --size 6 --level hard.');
  const request = { ...choicesOf(options), size, level };
  const problem = whyNot(request);
  if (problem) throw new Error(problem);
  return request;
}

/** All of a request but its size and level. */
export function choicesOf(options: Generating): Choices & { readonly seed: string } {
  const { operators, givens, largestCage, hiddenOperators, digits, symmetry, technique } = options;
  return {
    seed: options.seed ?? randomInt(2 ** 32).toString(36),
    operators,
    givens,
    largestCage,
    manyCellSubtractDivide: options.manyCell,
    hiddenOperators,
    digits,
    symmetry,
    technique,
  };
}

/** Different puzzles, one at a time, so that a long run shows its first at once. */
export async function* generateSet(request: Request, count: number): AsyncGenerator<Made> {
  for (const earlier: string[] = []; earlier.length < count;) {
    await awaitReader();
    showProgress('Making puzzle', earlier.length, count);
    const { result, ms } = timed(() => nextOfSet(request, earlier));
    if ('problem' in result) throw new Error(result.problem);
    earlier.push(printPuzzle(result.puzzle));
    yield { ...result, level: request.level, ms };
  }
}

function readDigitList(text: string): readonly number[] {
  const rules = readDigits(text);
  if ('problem' in rules) throw new InvalidArgumentError(rules.problem);
  return rules.values;
}

function readTechnique(text: string): TechniqueId {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const id = TECHNIQUE_IDS.find((known) => known === typed);
  if (id) return id;
  throw new InvalidArgumentError(`It must be one of ${TECHNIQUE_IDS.join(', ')}.`);
}

function readOperators(text: string): Operator[] {
  const named = [...text.replace(/[\s,]/g, '')].map(readOperator);
  if (named.length === 0 || named.includes(undefined))
    throw new InvalidArgumentError('It must be some of the signs + - x /, as in "+x".');
  return OPERATORS.filter((operator) => named.includes(operator));
}
