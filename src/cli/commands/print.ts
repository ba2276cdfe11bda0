import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { version } from '../../../package.json';
import type { Course } from '../../core/print/course';
import { exerciseOf, nextExercise } from '../../core/print/exercises';
import { makeCourse } from '../../core/print/makeCourse';
import { titleOf } from '../../core/print/title';
import { ENGLISH } from '../../core/print/words/english';
import {
  MAX_PUZZLES,
  TOO_MANY,
  type Exercise,
  type FontFiles,
  type Sheet,
} from '../../core/print/worksheet';
import { counted } from '../../core/puzzle/words';
import { readPuzzles, type Reading } from '../input';
import { forceOption, outOption, reader } from '../options';
import { prepareFile } from '../outFile';
import { complain, FAULT, say } from '../output';
import { courseOf, layoutOf, withPrintingOptions, type Printing } from '../printOptions';
import { showProgress } from '../progress';

interface PrintOptions extends Reading, Printing {
  readonly out: string;
  readonly force?: boolean;
}

type CheckTitle = (title?: string) => string | undefined;

export function addPrint(program: Command): void {
  const command = reader(program, 'print', '[files...]')
    .description('make a PDF worksheet or book from files, or from new puzzles')
    .addOption(outOption('file', 'the PDF to write').makeOptionMandatory())
    .addOption(forceOption());
  withPrintingOptions(command).action(print);
}

async function print(files: string[], options: PrintOptions): Promise<void> {
  const { out, book: isBook = false } = options;
  if (out === '-') throw new Error('A PDF cannot go to standard output. Give --out a file.');
  const layout = layoutOf(options);
  const { checkTexts, pdfOf } = await import('../../core/print/pdf/pdf');
  const fonts = readFonts();
  const problem = checkTexts(layout, fonts) ?? checkSource(files, options);
  if (problem) throw new Error(problem);
  if (files.length > 0) warnOfUnused(options);
  const course = files.length > 0 ? undefined : courseOf(options, layout.paper);
  const write = await prepareFile(out, options.force);
  const pupils = course
    ? await generated(course, isBook)
    : [[await fromFiles(files, options, (title) => checkTexts({ title }, fonts))]];
  const count = pupils.flat(2).length;
  if (isBook && (count === 0 || (process.exitCode && !options.skipFaulty))) {
    const advice = count === 0 ? '' : ' Mend what is named above, or pass --skip-faulty.';
    return complain(`mathdoku: ${out} is not written.${advice}`, FAULT);
  }
  if (count === 0) return;
  showProgress('Drawing the pages');
  await write(await pdfOf({ ...layout, isBook, pupils, course, version }, fonts));
  say(`${out}: ${counted(count, 'puzzle')}`);
}

function readFonts(): FontFiles {
  const read = (name: keyof FontFiles): Uint8Array =>
    fs.readFileSync(path.join(__dirname, 'fonts', `${name}.ttf`));
  return { regular: read('regular'), bold: read('bold') };
}

function checkSource(files: readonly string[], options: PrintOptions): string | undefined {
  const { size, level, digits, count, pupils, hiddenOperators, toSize, toLevel, sheets } = options;
  const kind = size ?? level ?? digits ?? options.technique;
  if (files.length === 0)
    return kind ? undefined : 'Give puzzle files, or --size and --level for new puzzles.';
  if (kind ?? count ?? pupils ?? hiddenOperators ?? toSize ?? toLevel ?? sheets)
    return 'Give either files, or --size and --level for new puzzles, not both.';
  return undefined;
}

function warnOfUnused(options: PrintOptions): void {
  const { seed, operators, givens, largestCage, manyCell, symmetry } = options;
  if ((seed ?? operators ?? givens ?? largestCage ?? manyCell ?? symmetry) !== undefined)
    complain('mathdoku: warning: the options for new puzzles do nothing to those from files.');
}

async function fromFiles(
  files: string[],
  options: PrintOptions,
  check: CheckTitle,
): Promise<Sheet> {
  const inputs = [];
  for await (const input of readPuzzles(files, options))
    if (inputs.push(input) > MAX_PUZZLES) throw new Error(TOO_MANY);
  return inputs.flatMap(({ file, name, puzzle, draft }, index): Exercise[] => {
    showProgress('Solving puzzle', index, inputs.length);
    const exercise = exerciseOf(puzzle);
    const flaw = exercise.flaw && ENGLISH.flaws[exercise.flaw];
    const isRefused = options.book && !options.skipFaulty;
    if (flaw && isRefused) complain(`${name}: error: ${flaw}`, FAULT);
    else if (flaw) complain(`${name}: warning: ${flaw}`);
    if (!options.book) return [exercise];
    if (flaw) return [];
    const title = titleOf(draft, name === file ? path.basename(file) : undefined);
    const problem = check(title);
    if (problem) complain(`${name}: warning: its title is left out. ${problem}`);
    return [{ ...exercise, title: problem ? undefined : title }];
  });
}

function generated(course: Course, isBook: boolean): Promise<Sheet[][]> {
  const total = course.pupils * course.sheets * course.perSheet;
  return makeCourse(course, isBook, async (request, earlier) => {
    showProgress('Making puzzle', earlier.length, total);
    return nextExercise(request, earlier);
  });
}
