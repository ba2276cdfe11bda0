import { labelOf, type Cage, type Cell } from '../../puzzle/puzzle';
import type { Answer } from '../../solver/solve';
import { cagesOf, type Choice } from './choose';
import { UNREAD_COST, type ClueOptions, type ClueOption } from './options';

/** Something that a person should check against the picture. */
export interface PictureDoubt {
  /** Counted from 0. There are none when the doubt is about the whole puzzle. */
  readonly cells: readonly Cell[];
  readonly message: string;
}

/** A clue that is less likely than this, about one in four, is in doubt however well it fits. */
const UNCLEAR_COST = 1.4;
/** A puzzle that does not solve gives no support, so one chance in twenty is a doubt there. */
const SUSPECT_COST = 3;
const MOST_CULPRITS = 5;

/** Where the reading is not simply what was seen. `first` is the reading before the solver's say. */
export function doubtsAboutChoice(choice: Choice, first: Choice): PictureDoubt[] {
  const { sketch, clues } = choice;
  const doubts: PictureDoubt[] = [];
  if (sketch.assumption) doubts.push(sketch.assumption);
  const changed =
    sketch.changed.length > 0 || sketch.assumption ? sketch.changed : first.sketch.changed;
  if (changed.length > 0) doubts.push(wallsDoubt(changed));

  const cages = cagesOf(choice).filter(({ cells }) => cells.length > 1);
  const hidden = cages.filter(({ operator }) => operator === 'hidden');
  const isMixed = hidden.length > 0 && hidden.length < cages.length;
  clues.forEach((clue, index) => {
    const isOdd =
      isMixed &&
      cages.includes(clue.cage) &&
      hidden.includes(clue.cage) === hidden.length * 2 <= cages.length;
    const message = whyDoubt(clue, sketch.cages[index], isOdd);
    if (message) doubts.push({ cells: clue.cage.cells, message });
  });
  return doubts;
}

function whyDoubt(
  clue: ClueOption,
  { seen, possible }: ClueOptions,
  isOdd: boolean,
): string | undefined {
  const label = labelOf(clue.cage);
  if (seen.cost >= UNREAD_COST)
    return `This clue could not be read, and ${label} only stands in for it.`;
  if (possible.length === 0)
    return `This clue looks like ${label}, but no digits make that in this cage.`;
  if (clue !== possible[0] || clue.cost > seen.cost + UNCLEAR_COST)
    return `This clue looks like ${labelOf(seen.cage)}, but ${label} fits the puzzle.`;
  if (isOdd) {
    return clue.cage.operator === 'hidden'
      ? `No sign was found beside this ${label}, though most clues have one.`
      : `This clue looks like ${label}, though most clues have no sign.`;
  }
  // An unusual clue has a cost of its own, on top of how unclear it is.
  return clue.cost > 2 * UNCLEAR_COST
    ? `This clue is hard to read. It was taken as ${label}.`
    : undefined;
}

export function doubtsAboutRival(choice: Choice, rival: Choice): PictureDoubt[] {
  if (rival.sketch !== choice.sketch) {
    const cells = [...new Set([...choice.sketch.changed, ...rival.sketch.changed])];
    return cells.length > 0 ? [wallsDoubt(cells)] : [];
  }
  return choice.clues.flatMap(({ cage }, index) =>
    cage === rival.clues[index].cage ? [] : [eitherDoubt(cage, rival.clues[index].cage)],
  );
}

export function doubtsAboutUnsound(
  { sketch, clues }: Choice,
  solutions: Answer['solutions'],
  culprits: readonly Cage[],
): PictureDoubt[] {
  const verdict =
    solutions === 'unknown'
      ? 'The solver could not check this reading in time.'
      : `As it was read, the puzzle has ${solutions === 'none' ? 'no' : 'more than one'} solution.`;
  const unclear = clues.flatMap((clue, index) => {
    const other = sketch.cages[index].possible.find((each) => each !== clue);
    return other && other.cost < clue.cost + SUSPECT_COST
      ? [eitherDoubt(clue.cage, other.cage)]
      : [];
  });
  return [
    { cells: [], message: `${verdict} Check the clues and the walls against the picture.` },
    ...unclear,
    ...(culprits.length > MOST_CULPRITS ? [] : culprits).map((cage) => ({
      cells: cage.cells,
      message: `This clue was read as ${labelOf(cage)}. Without it, the puzzle has a solution.`,
    })),
  ];
}

/** Keeps the first doubt about each set of cells, and every different one about the whole puzzle. */
export function merged(doubts: readonly PictureDoubt[]): PictureDoubt[] {
  const keys = doubts.map(({ cells, message }) => cells.join() || message);
  return doubts.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function eitherDoubt(cage: Cage, other: Cage): PictureDoubt {
  return {
    cells: cage.cells,
    message: `This clue was read as ${labelOf(cage)}, but may be ${labelOf(other)}.`,
  };
}

function wallsDoubt(cells: readonly Cell[]): PictureDoubt {
  return {
    cells: cells.toSorted((a, b) => a - b),
    message: 'The walls between these cells are unclear.',
  };
}
