import { upTo } from '../puzzle/grid';
import { OPERATIONS } from '../puzzle/operators';
import { classicRules, describeDigits, makeRules } from '../puzzle/rules';
import { anchorOf, walledGroupsOf, type Group } from './cages/evidence';
import type { CageDivision } from './cages/layouts';
import type { Sketch } from './clues/choose';
import { decide, type DecidedReading } from './clues/decide';
import { habitsOf, optionsOf, type ClueOptions } from './clues/options';
import { ClueReader, type Texts } from './clues/readings';
import type { Pyramid } from './pixels/raster';
import type { PictureSurvey } from './survey';

/** Reads the clues of a surveyed grid, and lets the solver settle what is unclear. */
export function readGrid(
  picture: Pyramid,
  { mesh, corners, evidence, layouts }: PictureSurvey,
): DecidedReading {
  const { size } = mesh;
  const [best] = layouts;
  const anchorIn = (group: Group): number => anchorOf(group, size, evidence.clueOdds).cell;
  const reader = new ClueReader(picture, mesh, corners, best.groups.map(anchorIn));
  const textsOf = (group: Group): Texts => reader.textsAt(anchorIn(group), group);
  const habits = habitsOf(best.groups.map((group) => ({ group, texts: textsOf(group) })));

  const classic = classicRules(size);
  const known = new Map<Group, ClueOptions>();
  const sketchOf = ({ groups, cost, changed }: CageDivision): Sketch => {
    const cages = groups.map((group) => {
      const options = known.get(group) ?? optionsOf(group, textsOf(group), habits, classic);
      known.set(group, options);
      return options;
    });
    return { rules: classic, cages, cost, changed };
  };
  const assuming = (
    cages: ClueOptions[],
    message: string,
    cells: Group = [],
    rules = classic,
  ): Sketch => ({
    rules,
    cages,
    cost: 0,
    changed: [],
    assumption: { cells, message },
  });

  /** Puzzles for beginners that use one operator often leave its sign out. */
  function withOneSign(sign: string): Sketch {
    const cages = best.groups.map((group) => {
      const added = group.length > 1 ? sign : '';
      const texts = new Map([...textsOf(group)].map(([text, chance]) => [text + added, chance]));
      return optionsOf(group, texts, { hidesSigns: false, signComesFirst: false }, classic);
    });
    return assuming(
      cages,
      `No clue shows a sign. The puzzle has one solution if each is ${sign}, so it was read that way.`,
    );
  }

  function withDigitsFrom(first: number): Sketch {
    const rules = makeRules(upTo(size).map((index) => first + index));
    const cages = best.groups.map((group) => optionsOf(group, textsOf(group), habits, rules));
    return assuming(
      cages,
      `The clues fit the digits ${describeDigits(rules)}. Check that those are this puzzle's digits.`,
      [],
      rules,
    );
  }

  /** Some publishers write a given in full, and leave its corner empty. */
  function withLargeGivens(): Sketch[] {
    const groups = walledGroupsOf(evidence);
    const bare = groups.filter((group) => group.length === 1 && evidence.clueOdds[group[0]] < 0);
    if (bare.length === 0) return [];
    const cages = groups.map((group) =>
      optionsOf(
        group,
        bare.includes(group) ? reader.middleOf(group[0]) : textsOf(group),
        habits,
        classic,
      ),
    );
    return [
      assuming(
        cages,
        'A cell that is walled in but has no clue was taken as a given, with the digit written in it.',
        bare.flat(),
      ),
    ];
  }

  return decide(layouts.map(sketchOf), () => [
    ...(habits.hidesSigns ? [OPERATIONS.add.symbol, OPERATIONS.multiply.symbol] : []).map(
      withOneSign,
    ),
    withDigitsFrom(0),
    ...withLargeGivens(),
  ]);
}
