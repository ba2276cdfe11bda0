import type { Words } from './words';

export const ENGLISH: Words = {
  name: 'Name',
  date: 'Date',
  answers: 'Answers',
  contents: 'Contents',
  howToPlay: 'How to play',
  example: 'Example',
  and: 'and',
  or: 'or',
  levels: { easy: 'easy', medium: 'medium', hard: 'hard', expert: 'expert', extreme: 'extreme' },
  flaws: {
    none: 'no solution',
    multiple: 'several solutions',
    unknown: 'not proved to have one solution',
  },
  puzzle: (number) => `Puzzle ${number}`,
  puzzleCount: (count) => `${count} ${count === 1 ? 'puzzle' : 'puzzles'}`,
  sheet: (number) => `Sheet ${number}`,
  sheetOf: (number, count) => `Sheet ${number} of ${count}`,
  set: (number) => `Set ${number}`,
  range: (first, last) => `${first} to ${last}`,
  digits: (digits) => `Digits ${digits}`,
  hiddenSigns: 'Hidden signs',
  rules: {
    fill: (digits) =>
      `Fill the grid with the digits ${digits}, once in each row and once in each column.`,
    fillBySize:
      "Fill the grid with the digits 1 to the grid's size, once in each row and once in each column.",
    fillAsNamed:
      "Fill the grid with the digits named below it, or else 1 to the grid's size, once in each row and once in each column.",
    targetAndSign:
      'The digits in each heavily outlined cage must make its target, using the sign shown.',
    target: 'The digits in each heavily outlined cage must make its target.',
    hidden: (two, more) =>
      `Where no sign is shown, two cells may use ${two}, and more cells use ${more}.`,
    largestFirst: (signs) => `For ${signs}, start from the largest digit.`,
    zero: 'A 0 can be divided, which makes 0, but cannot divide.',
    given: 'A cage of one cell shows its digit.',
    repeat: 'A digit may repeat in a cage, but never in a row or a column.',
  },
  steps: {
    given: 'This grid takes 1, 2 and 3. Start with the cage of one cell: it shows its digit, 3.',
    pair: (calculation) =>
      `Only 1 and 3 suit the shaded cage: ${calculation}. The top row has its 3, so this 3 goes below the 1.`,
    rest: (calculation) =>
      `Each row and column needs 1, 2 and 3, which settles the rest. Check the cages: ${calculation}.`,
  },
  request: {
    only: (signs) => `${signs} only`,
    givens: (count) => `${count} ${count === 1 ? 'given' : 'givens'}`,
    largestCage: (cells) => `largest cage ${cells}`,
    anySize: (signs) => `${signs} any size`,
    symmetry: (id) => `symmetry ${id}`,
    technique: (id) => `technique ${id}`,
    seed: (seed) => `seed ${seed}`,
  },
};
