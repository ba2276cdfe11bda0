import type { CellDigit, Explanation, Focus, Step, Walkthrough } from '../../src/core/deduce/step';
import { placeOf } from '../../src/core/puzzle/grid';
import type { Digits } from '../../src/core/puzzle/rules';
import { capitalised, listOf } from '../../src/core/puzzle/words';

/** One press's worth of a lesson. */
export interface Slide {
  readonly title: string;
  readonly text: string;
  readonly focus: Focus;
  /** Digits that the slide argues for or supposes; they are not on the board. */
  readonly proposed?: readonly CellDigit[];
  /** Digits ruled out on the way here. */
  readonly struck?: readonly CellDigit[];
  /** In a walkthrough, the board to show in place of the player's. */
  readonly digits?: Digits;
}

export interface Lesson {
  readonly kind: Explanation['kind'] | 'walkthrough';
  readonly slides: readonly Slide[];
  /** What the last press enters. */
  readonly move?: CellDigit;
}

const NOWHERE: Focus = { cells: [], cages: [], lines: [] };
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
      const look = { title: 'Where to look', text: steps[0].look, focus: steps[0].focus };
      return { kind, slides: [look, ...slidesOf(steps)], move: steps.at(-1)?.place[0] };
    }
    case 'wrong': {
      const { cells } = explanation;
      const [title, these] =
        cells.length === 1
          ? ['A wrong digit', 'One of your digits']
          : ['Wrong digits', `${cells.length} of your digits`];
      const places =
        cells.length > 3
          ? 'They are lit up.'
          : `Look at ${listOf(
              cells.map((cell) => placeOf(cell, size)),
              'and at',
            )}.`;
      const slides = [
        { title, text: `${these} cannot be right.`, focus: NOWHERE },
        { title, text: `${these} cannot be right. ${places}`, focus: { ...NOWHERE, cells } },
      ];
      return { kind, slides };
    }
    case 'choice': {
      const { cell, digits, text } = explanation;
      const slide = { title: 'A free choice', text, focus: { ...NOWHERE, cells: [cell] } };
      return { kind, slides: [slide], move: { cell, digit: digits[0] } };
    }
    default:
      return {
        kind,
        slides: [
          {
            title: 'No short explanation',
            text: `${BEYOND} Hint can still show you a digit.`,
            focus: NOWHERE,
          },
        ],
      };
  }
}

export function lessonFromWalkthrough({ steps, end }: Walkthrough, size: number): Lesson {
  const digits = Array<number>(size * size).fill(0);
  const slides: Slide[] = [];
  let since: Step[] = [];
  const flush = (): void => {
    const before = [...digits];
    slides.push(...slidesOf(since).map((slide) => ({ ...slide, digits: before })));
    since = [];
  };
  for (const step of steps) {
    since.push(step);
    if (step.place.length > 0) flush();
    for (const { cell, digit } of step.place) digits[cell] = digit;
  }
  flush();
  return {
    kind: 'walkthrough',
    slides: [...slides, { title: 'The end', text: ENDINGS[end], focus: NOWHERE, digits }],
  };
}

/** A trial is shown link by link, then its conclusion. */
function slidesOf(steps: readonly Step[]): Slide[] {
  return steps.flatMap(({ name, text, focus, place, remove, chain = [] }, index) => {
    const title = capitalised(name);
    const struck = steps.slice(0, index).flatMap((step) => step.remove);
    const links = chain.map((link, at) => ({
      title,
      text: link.text,
      focus: link.focus,
      struck,
      proposed: chain.slice(0, at + 1).flatMap((supposed) => supposed.place),
    }));
    return [...links, { title, text, focus, proposed: place, struck: [...struck, ...remove] }];
  });
}
