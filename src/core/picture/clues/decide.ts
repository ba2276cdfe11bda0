import { makePuzzle, type Puzzle } from '../../puzzle/puzzle';
import type { Work } from '../../puzzle/work';
import {
  cagesOf,
  choicesFrom,
  culpritsIn,
  firstChoiceOf,
  inferUnclear,
  verdictOn,
  type Choice,
  type Sketch,
} from './choose';
import {
  doubtsAboutChoice,
  doubtsAboutRival,
  doubtsAboutUnsound,
  merged,
  type PictureDoubt,
} from './doubts';
import { UNREAD_COST } from './options';

export interface DecidedReading {
  readonly puzzle: Puzzle;
  readonly doubts: readonly PictureDoubt[];
  /** Whether the puzzle has exactly one solution. */
  readonly isSound: boolean;
  /** Whether most clues make sense, which tells a misread puzzle from a calendar or a table. */
  readonly isLegible: boolean;
}

/** A reading that is this much less likely than a sound one, about 3,000 times, is no rival. */
const RIVAL_COST = 8;
/** How far from what was seen to look for a reading that has one solution. */
const MENDING_COST = { none: 16, multiple: 4, unknown: 0, unique: 0 } as const;
const MOST_TRIES = 250;
/** In the solver's units: a few seconds for the puzzle as seen, and about one for each later step. */
const FIRST_WORK = 600_000_000;
const STEP_WORK = 60_000_000;

/**
 * Picks the likeliest reading that has one solution, and says what is doubtful about it. The first
 * sketch is the likeliest layout. The variants are other rules for it, which a picture cannot show.
 */
export function decide(
  sketches: readonly Sketch[],
  variants: () => readonly Sketch[],
): DecidedReading {
  const first = sketches.map(firstChoiceOf).reduce((a, b) => (b.cost < a.cost ? b : a));
  const work: Work = { left: FIRST_WORK };
  const { solutions } = verdictOn(first.sketch.rules, cagesOf(first), work);
  const stepWork = (): Work => ({ left: STEP_WORK + 4 * (FIRST_WORK - work.left) });

  const sound =
    solutions === 'unique'
      ? first
      : solutions === 'unknown'
        ? undefined
        : (firstSound(variants().map(firstChoiceOf).filter(isAsSeen), Infinity, stepWork()) ??
          firstSound(choicesFrom(sketches), first.cost + MENDING_COST[solutions], stepWork()) ??
          (solutions === 'none' ? inferUnclear(first.sketch, stepWork()) : undefined));
  const choice = sound ?? first;
  const doubts = [
    ...doubtsAboutChoice(choice, first),
    ...(sound
      ? rivalsOf(sound, sketches, stepWork()).flatMap((rival) => doubtsAboutRival(sound, rival))
      : doubtsAboutUnsound(
          first,
          solutions,
          solutions === 'none' ? culpritsIn(first, stepWork()) : [],
        )),
  ];
  return {
    puzzle: makePuzzle(choice.sketch.rules, cagesOf(choice)),
    doubts: merged(doubts),
    isSound: !!sound,
    isLegible: isLegible(choice),
  };
}

function isAsSeen({ sketch, clues }: Choice): boolean {
  return clues.every(
    ({ cost }, index) => cost < Math.min(UNREAD_COST, sketch.cages[index].seen.cost + 2),
  );
}

function isLegible({ sketch: { cages, rules } }: Choice): boolean {
  const clear = cages.filter(({ possible }) => possible.length > 0 && possible[0].cost < 3);
  return clear.length > Math.max(2, cages.length / 2) && cages.length < 0.85 * rules.size ** 2;
}

function firstSound(choices: Iterable<Choice>, mostCost: number, work: Work): Choice | undefined {
  let tries = 0;
  for (const choice of choices) {
    if (work.left <= 0 || tries++ > MOST_TRIES || choice.cost > mostCost) break;
    if (verdictOn(choice.sketch.rules, cagesOf(choice), work).solutions === 'unique') return choice;
  }
  return undefined;
}

/** The other likely readings that have one solution too, or that could not be ruled out. */
function rivalsOf(chosen: Choice, sketches: readonly Sketch[], work: Work): Choice[] {
  const { sketch, clues } = chosen;
  const mostCost = chosen.cost + RIVAL_COST;
  // Every change of a single clue is tried, and then as many combinations as time allows.
  const likely: Choice[] = sketch.cages.flatMap(({ possible }, index) =>
    possible.map((clue) => ({
      sketch,
      clues: clues.with(index, clue),
      cost: chosen.cost + clue.cost - clues[index].cost,
    })),
  );
  let tries = 0;
  for (const choice of choicesFrom(sketches)) {
    if (choice.cost > mostCost || tries++ > MOST_TRIES / 4) break;
    likely.push(choice);
  }
  const keyOf = (choice: Choice): string =>
    cagesOf(choice)
      .map(({ cells, target, operator }) => `${cells}:${target}${operator}`)
      .join();
  const others = new Map(
    likely.filter(({ cost }) => cost <= mostCost).map((choice) => [keyOf(choice), choice]),
  );
  others.delete(keyOf(chosen));

  const rivals: Choice[] = [];
  for (const other of [...others.values()].sort((a, b) => a.cost - b.cost)) {
    const isKnown = rivals.some((rival) =>
      rival.clues.every((clue) => clues.includes(clue) || other.clues.includes(clue)),
    );
    if (isKnown) continue;
    const { solutions } = verdictOn(other.sketch.rules, cagesOf(other), work);
    if (solutions === 'unique' || solutions === 'unknown') rivals.push(other);
  }
  return rivals;
}
