import fs from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { faultInCourse, isRising, stagesOf, type Course } from '../core/print/course';
import {
  LANGUAGE_CODES,
  LANGUAGES,
  NOTATIONS,
  readLanguage,
  STANDARD_NOTATION,
  type Language,
  type Notation,
} from '../core/print/languages';
import {
  BOOK_PUZZLES,
  MAX_PUZZLES,
  MOST_PER_PAGE,
  PAPER_IDS,
  SHEET_PUZZLES,
  suitedPerSheet,
  TOO_MANY,
  type PrintLayout,
  type Paper,
} from '../core/print/worksheet';
import { LEVELS, type Level } from '../core/puzzle/level';
import { MAX_SIZE, MIN_SIZE } from '../core/puzzle/rules';
import { listOf } from '../core/puzzle/words';
import { decode } from '../platform/decode';
import { requestOf, withGeneratingOptions, type Generating } from './generating';
import { wholeNumber } from './options';
import { causeOf } from './output';

export interface Printing extends Generating {
  readonly title: string;
  readonly paper?: Paper;
  readonly language: Language;
  readonly signs?: Notation | 'local';
  readonly rules?: string;
  readonly rulesFile?: string;
  readonly encoding?: string;
  readonly perPage?: number;
  readonly answers?: boolean;
  readonly example?: boolean;
  readonly book?: boolean;
  readonly author?: string;
  readonly skipFaulty?: boolean;
  readonly pupils?: number;
  readonly toSize?: number;
  readonly toLevel?: Level;
  readonly sheets?: number;
}

const MAX_RULES_BYTES = 64 * 1024;

export function withPrintingOptions(command: Command): Command {
  command
    .optionsGroup('The page:')
    .option('--title <text>', 'at the top of each page', 'MathDoku')
    .option('--paper <size>', 'a4, letter, a5 or 6x9 (default: a4, or a5 for a book)', readPaper)
    .option('--language <code>', LANGUAGE_CODES.join(', '), readLanguageCode, 'en')
    .option('--signs <pair>', `for times and divide: "x:", ".:", or local`, readSigns)
    .option('--rules <text>', 'your own rules, in place of ours')
    .addOption(new Option('--rules-file <file>', 'the same, from a text file').conflicts('rules'))
    .option('--example', "add a worked example to each pupil's first sheet")
    .option('--answers', 'add an answer key, on pages of its own')
    .option(
      '--per-page <k>',
      'puzzles to a page (default: as many as keep 12 mm cells)',
      wholeNumber(1, MOST_PER_PAGE),
    )
    .optionsGroup('A book:')
    .option('--book', 'with a title page, contents, rules, sections by level and answers')
    .option('--author <name>', 'for the title page')
    .option('--skip-faulty', 'leave out the puzzles that do not have exactly one solution')
    .optionsGroup('New puzzles:');
  return withGeneratingOptions(command)
    .addOption(
      new Option('--pupils <n>', 'a class set: --count different puzzles for each')
        .conflicts('book')
        .argParser(wholeNumber(1, MAX_PUZZLES)),
    )
    .option('--to-size <n>', 'a course: the size to rise to', wholeNumber(MIN_SIZE, MAX_SIZE))
    .addOption(new Option('--to-level <level>', 'a course: the level to rise to').choices(LEVELS))
    .option('--sheets <n>', 'a course: how many sheets of --count', wholeNumber(1, MAX_PUZZLES));
}

export function layoutOf(options: Printing): PrintLayout {
  const { title, author, language, signs = STANDARD_NOTATION, perPage, book, rulesFile } = options;
  if (!book && (author !== undefined || options.skipFaulty))
    throw new Error('--author and --skip-faulty are for a book. Add --book.');
  return {
    title,
    author,
    language,
    perPage,
    paper: options.paper ?? (book ? 'a5' : 'a4'),
    notation: signs === 'local' ? LANGUAGES[language].notation : signs,
    rules: rulesFile === undefined ? options.rules : readRules(rulesFile, options.encoding),
    answers: options.answers ?? false,
    example: options.example ?? false,
  };
}

export function courseOf(options: Printing, paper: Paper): Course {
  const from = requestOf(options);
  const to = { size: options.toSize ?? from.size, level: options.toLevel ?? from.level };
  const isCourse = options.sheets !== undefined || isRising(from, to);
  const usual = isCourse ? suitedPerSheet(to.size, paper) : SHEET_PUZZLES;
  // A book has no sheets, so there --count is the whole number.
  const [sheets, perSheet] =
    options.book && !options.sheets
      ? [options.count ?? BOOK_PUZZLES, 1]
      : [options.sheets ?? Math.max(1, stagesOf(from, to).length), options.count ?? usual];
  const course = { from, to, sheets, perSheet, pupils: options.pupils ?? 1 };
  const problem =
    sheets * perSheet * course.pupils > MAX_PUZZLES ? TOO_MANY : faultInCourse(course);
  if (problem) throw new Error(problem);
  return course;
}

function readRules(file: string, encoding?: string): string {
  let text: string;
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile() || stats.size > MAX_RULES_BYTES)
      throw new Error('it is not a short text file');
    text = decode(fs.readFileSync(file), encoding);
  } catch (error) {
    throw new Error(`${file} cannot be read: ${causeOf(error)}`);
  }
  if (/[\0\uFFFD]/.test(text))
    throw new Error(`${file} is not in UTF-8. Name its encoding, as in --encoding windows-1252.`);
  return text;
}

function readPaper(name: string): Paper {
  const paper = PAPER_IDS.find((id) => id === name.toLowerCase().replace('×', 'x'));
  if (paper) return paper;
  throw new InvalidArgumentError(`It must be ${listOf(PAPER_IDS, 'or')}.`);
}

function readLanguageCode(tag: string): Language {
  const language = readLanguage(tag);
  if (language) return language;
  throw new InvalidArgumentError(`It must be ${listOf(LANGUAGE_CODES, 'or')}.`);
}

function readSigns(text: string): Notation | 'local' {
  if (text.toLowerCase() === 'local') return 'local';
  const pair = text.replace(/[\s,]/g, '').replace(/[x*]/i, '×').replace(/[.⋅∙]/, '·');
  const notation = NOTATIONS.find((known) => known === pair.replace('/', '÷'));
  if (notation) return notation;
  throw new InvalidArgumentError(
    'It must be "x/", "x:", ".:" or "./", or local for the language\'s.',
  );
}
