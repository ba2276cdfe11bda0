import type { Level } from '../../puzzle/level';

/** Every word on a sheet or in a book, in one language. */
export interface Words {
  readonly name: string;
  readonly date: string;
  readonly answers: string;
  readonly contents: string;
  readonly howToPlay: string;
  readonly example: string;
  readonly and: string;
  readonly or: string;
  readonly levels: Readonly<Record<Level, string>>;
  readonly flaws: Readonly<Record<'none' | 'multiple' | 'unknown', string>>;
  puzzle(number: number): string;
  puzzleCount(count: number): string;
  sheet(number: number): string;
  sheetOf(number: number, count: number): string;
  /** One pupil's sheets of a course. */
  set(number: number): string;
  /** Digits with no gaps, in a form that suits `digits` and `rules.fill`. */
  range(first: number, last: number): string;
  digits(digits: string): string;
  readonly hiddenSigns: string;
  readonly rules: RuleWords;
  /** The steps of the worked example. A calculation reads "3 + 1 = 4". */
  readonly steps: {
    readonly given: string;
    pair(calculation: string): string;
    rest(calculation: string): string;
  };
  /** What new puzzles were made from. */
  readonly request: {
    only(signs: string): string;
    givens(count: number): string;
    largestCage(cells: number): string;
    anySize(signs: string): string;
    symmetry(id: string): string;
    technique(id: string): string;
    seed(seed: string): string;
  };
}

interface RuleWords {
  fill(digits: string): string;
  /** For grids of several sizes. */
  readonly fillBySize: string;
  /** For grids of which some name other digits. */
  readonly fillAsNamed: string;
  readonly targetAndSign: string;
  readonly target: string;
  hidden(signsOfTwo: string, signsOfMore: string): string;
  largestFirst(signs: string): string;
  readonly zero: string;
  readonly given: string;
  readonly repeat: string;
}
