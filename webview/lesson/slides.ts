import type {
  Beat,
  CellCandidates,
  CellDigit,
  Explanation,
  Step,
  Walkthrough,
} from '../../src/core/deduce/step';
import type { Review, ReviewPage } from '../../src/core/game/review';
import { placeOf } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Digits } from '../../src/core/puzzle/rules';
import { capitalised, counted, listOf } from '../../src/core/puzzle/words';

/** One press's worth of a lesson. */
export interface Slide {
  readonly title: string;
  readonly beat: Beat;
  /** The board to show in place of the player's. */
  readonly digits?: Digits;
  /** What the steps so far leave to the cells that they narrow, latest last. */
  readonly marks?: readonly CellCandidates[];
  readonly technique?: ReviewPage['technique'];
}

/** A line of a lesson's outline. Routine steps are folded under one line. */
export interface Heading {
  readonly text: string;
  readonly slide: number;
  readonly folded?: readonly Heading[];
}

export interface Lesson {
  readonly kind: Explanation['kind'] | 'walkthrough' | 'review';
  readonly slides: readonly Slide[];
  /** What the last press enters. */
  readonly move?: CellDigit;
  /** The cells whose digits or marks are wrong. */
  readonly wrong?: readonly Cell[];
  readonly outline?: readonly Heading[];
}

const BEYOND = 'The cages are too large for a step that could be explained in a few words.';
const ENDINGS: Record<Walkthrough['end'], string> = {
  solved: 'That is the whole solution. Your own board is as you left it.',
  choice: 'The puzzle has several solutions, and from here on the choice is free.',
  beyond: BEYOND,
  'no-solution': 'The puzzle has no solution.',
};

export function lessonFrom(explanation: Explanation, size: number): Lesson {
  const { kind } = explanation;
  switch (kind) {
    case 'steps': {
      const { steps } = explanation;
      const slides = steps.flatMap((step, index) => {
        const marksUpTo = (end: number): CellCandidates[] =>
          steps.slice(0, end).flatMap((told) => told.marks);
        return slidesOf(step).map((slide, at, all) => ({
          ...slide,
          marks: marksUpTo(at === all.length - 1 ? index + 1 : index),
        }));
      });
      const outline = steps.length > 2 ? outlineOf(steps, size, 1) : undefined;
      return { kind, slides: [leadOf(steps), ...slides], move: steps.at(-1)?.place[0], outline };
    }
    case 'wrong': {
      const { cells } = explanation;
      const these = cells.length === 1 ? 'One of your digits' : `${cells.length} of your digits`;
      const title = cells.length === 1 ? 'A wrong digit' : 'Wrong digits';
      return { kind, ...pointingOut(title, `${these} cannot be right.`, cells, size) };
    }
    case 'wrong-marks': {
      const { cells } = explanation;
      const where = cells.length === 1 ? 'one cell' : `${cells.length} cells`;
      return {
        kind,
        ...pointingOut(
          'Wrong marks',
          `In ${where}, your marks leave out the right digit.`,
          cells,
          size,
        ),
      };
    }
    case 'choice': {
      const { cell, digits, text } = explanation;
      return {
        kind,
        slides: [{ title: 'A free choice', beat: saying(text, [cell]) }],
        move: { cell, digit: digits[0] },
      };
    }
    case 'solved':
    case 'no-solution':
    case 'beyond':
      return {
        kind,
        slides: [
          {
            title: 'No short explanation',
            beat: saying(`${BEYOND} Hint can still show you a digit.`),
          },
        ],
      };
  }
}

export function lessonFromWalkthrough({ steps, end }: Walkthrough, size: number): Lesson {
  let digits: Digits = Array<number>(size * size).fill(0);
  const slides: Slide[] = [];
  for (const step of steps) {
    slides.push(...slidesOf(step).map((slide) => ({ ...slide, digits })));
    for (const { cell, digit } of step.place) digits = digits.with(cell, digit);
  }
  return {
    kind: 'walkthrough',
    slides: [...slides, { title: 'The end', beat: saying(ENDINGS[end]), digits }],
    outline: outlineOf(steps, size, 0),
  };
}

export function lessonFromReview({ findings, replay }: Review): Lesson {
  const slides = [...findings, ...replay];
  const outline = slides.flatMap(({ title }, slide) =>
    title === slides[slide - 1]?.title ? [] : { text: title, slide },
  );
  return { kind: 'review', slides, outline };
}

/** A hint opens with its key idea, though smaller steps may have to come before it. */
function leadOf(steps: readonly Step[]): Slide {
  const before = steps.findIndex((step) => step.isKey);
  const { name, level, look, lookAt } = steps[before];
  const idea = level === 'easy' ? [] : [`Key idea: ${name}.`];
  const first = before === 0 ? [] : [`It takes ${counted(before, 'smaller step')} first.`];
  return {
    title: 'Where to look',
    beat: { text: [...idea, look, ...first].join(' '), focus: lookAt },
  };
}

/** `slide` is the one on which the first step begins. */
function outlineOf(steps: readonly Step[], size: number, slide: number): Heading[] {
  const outline: Heading[] = [];
  for (const step of steps) {
    const placed = step.place.map(({ cell }) => `: ${placeOf(cell, size)}`).at(0) ?? '';
    const heading = { text: capitalised(step.name) + placed, slide };
    const run = outline.at(-1)?.folded;
    if (step.isKey) outline.push(heading);
    else {
      const folded = [...(run ?? []), heading];
      outline.splice(run ? -1 : outline.length, 1, {
        text: counted(folded.length, 'routine step'),
        slide: folded[0].slide,
        folded,
      });
    }
    slide += step.beats.length;
  }
  return outline;
}

function slidesOf(step: Step): Slide[] {
  return step.beats.map((beat) => ({ title: capitalised(step.name), beat }));
}

/** It first says that something is wrong, so that the player can look for it. */
function pointingOut(
  title: string,
  text: string,
  cells: readonly Cell[],
  size: number,
): Pick<Lesson, 'slides' | 'wrong'> {
  const places =
    cells.length > 3
      ? 'They are lit up.'
      : `Look at ${listOf(
          cells.map((cell) => placeOf(cell, size)),
          'and at',
        )}.`;
  return {
    slides: [
      { title, beat: saying(text) },
      { title, beat: saying(`${text} ${places}`, cells) },
    ],
    wrong: cells,
  };
}

function saying(text: string, cells: readonly Cell[] = []): Beat {
  return { text, focus: { cells, cages: [], lines: [] } };
}
