import { InvalidArgumentError, Option, type Command } from 'commander';
import { exerciseOf } from '../../core/print/exercises';
import {
  inGroupsOf,
  MAX_PUZZLES,
  PAPERS,
  PER_PAGE,
  suitedPerPage,
  type Exercise,
  type Paper,
  type Worksheet,
} from '../../core/print/worksheet';
import { counted } from '../../core/puzzle/words';
import { generateSet, requestOf, withGeneratingOptions, type Generating } from '../generating';
import { readPuzzles, type Reading } from '../input';
import { forceOption, outOption, reader, wholeNumber } from '../options';
import { prepareFile } from '../outFile';
import { complain, say } from '../output';
import { showProgress } from '../progress';

interface Options extends Reading, Generating {
  readonly out: string;
  readonly title: string;
  readonly paper: Paper;
  readonly perPage?: string;
  readonly answers?: boolean;
  readonly pupils?: number;
  readonly force?: boolean;
}

const TOO_MANY = `A worksheet holds at most ${MAX_PUZZLES} puzzles.`;

export function addPrint(program: Command): void {
  const command = reader(program, 'print', '[files...]')
    .description('make a PDF worksheet from files, or from new puzzles of a --size and --level')
    .addOption(outOption('file', 'the PDF to write').makeOptionMandatory())
    .option('--title <text>', 'at the top of each page', 'MathDoku')
    .option('--paper <size>', 'a4 or letter', readPaper, 'a4')
    .addOption(new Option('--per-page <k>', 'puzzles to a page').choices(PER_PAGE.map(String)))
    .option('--answers', 'add an answer key, on pages of its own')
    .addOption(forceOption())
    .option(
      '--pupils <n>',
      'a class set: --count different puzzles for each',
      wholeNumber(1, MAX_PUZZLES),
    );
  withGeneratingOptions(command).action(print);
}

async function print(files: string[], options: Options): Promise<void> {
  const { out, title, paper, answers = false } = options;
  const { checkTitle, pdfOf } = await import('../../core/print/pdf');
  const problem = checkTitle(title);
  if (problem) throw new Error(problem);
  const write = await prepareFile(out, options.force);
  const { pupils, request } =
    files.length > 0
      ? { pupils: [await fromFiles(files, options)], request: undefined }
      : await generated(options);
  const count = pupils.flat().length;
  if (count === 0) return;
  const largestSize = Math.max(...pupils.flat().map(({ puzzle }) => puzzle.size));
  const perPage =
    PER_PAGE.find((k) => String(k) === options.perPage) ??
    suitedPerPage(pupils[0].length, largestSize);
  showProgress('Drawing the pages');
  const pdf = await pdfOf({ title, paper, perPage, answers, pupils, request });
  await write(pdf);
  say(`${out}: ${counted(count, 'puzzle')}`);
}

async function fromFiles(files: string[], options: Options): Promise<Exercise[]> {
  const { size, level, count, pupils, digits, hiddenOperators } = options;
  if (size ?? level ?? count ?? pupils ?? digits ?? hiddenOperators ?? options.technique)
    throw new Error('Give either files, or --size and --level for new puzzles, not both.');
  const inputs = [];
  for await (const input of readPuzzles(files, options))
    if (inputs.push(input) > MAX_PUZZLES) throw new Error(TOO_MANY);
  return inputs.map(({ name, puzzle }, index) => {
    showProgress('Solving puzzle', index, inputs.length);
    const exercise = exerciseOf(puzzle);
    if (exercise.flaw) complain(`${name}: warning: ${exercise.flaw}`);
    return exercise;
  });
}

async function generated(options: Options): Promise<Pick<Worksheet, 'pupils' | 'request'>> {
  const { count = 4, pupils = 1 } = options;
  if (!options.size && !options.digits && !options.level && !options.technique)
    throw new Error('Give puzzle files, or --size and --level for new puzzles.');
  if (count * pupils > MAX_PUZZLES) throw new Error(TOO_MANY);
  const request = requestOf(options);
  const exercises = [];
  for await (const { puzzle } of generateSet(request, count * pupils))
    exercises.push(exerciseOf(puzzle));
  return { pupils: inGroupsOf(count, exercises), request };
}

function readPaper(name: string): string {
  if (Object.hasOwn(PAPERS, name.toLowerCase())) return name.toLowerCase();
  throw new InvalidArgumentError('It must be a4 or letter.');
}
