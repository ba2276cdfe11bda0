import { upTo } from '../puzzle/grid';
import { OPERATIONS } from '../puzzle/operators';
import { classicRules, describeDigits, makeRules, type Rules } from '../puzzle/rules';
import { anchorOf, type Group } from './cages/evidence';
import type { CageLayout } from './cages/layouts';
import type { Sketch } from './clues/choose';
import { decide, type Decision } from './clues/decide';
import { habitsOf, optionsOf, type CageOptions } from './clues/options';
import { ClueReader, type Texts } from './clues/readings';
import type { Pyramid } from './pixels/raster';
import type { Survey } from './survey';

/** Reads the clues of a surveyed grid, and lets the solver settle what is unclear. */
export function readGrid(picture: Pyramid, { mesh, corners, evidence, layouts }: Survey): Decision {
  const { size } = mesh;
  const [best] = layouts;
  const anchorIn = (group: Group): number => anchorOf(group, size, evidence.clueOdds).cell;
  const reader = new ClueReader(picture, mesh, corners, best.groups.map(anchorIn));
  const textsOf = (group: Group): Texts => reader.textsAt(anchorIn(group), group);
  const habits = habitsOf(best.groups.map((group) => ({ group, texts: textsOf(group) })));

  const classic = classicRules(size);
  const known = new Map<Group, CageOptions>();
  const sketchOf = ({ groups, cost, changed }: CageLayout): Sketch => {
    const cages = groups.map((group) => {
      const options = known.get(group) ?? optionsOf(group, textsOf(group), habits, classic);
      known.set(group, options);
      return options;
    });
    return { rules: classic, cages, cost, changed };
  };
  const variant = (rules: Rules, sign: string, assumption: string): Sketch => {
    const cages = best.groups.map((group) => {
      const added = group.length > 1 ? sign : '';
      const texts = new Map([...textsOf(group)].map(([text, chance]) => [text + added, chance]));
      return optionsOf(
        group,
        texts,
        sign ? { hidesSigns: false, signComesFirst: false } : habits,
        rules,
      );
    });
    return { rules, cages, cost: 0, changed: [], assumption };
  };

  return decide(layouts.map(sketchOf), () => {
    const fromZero = makeRules(upTo(size));
    // Puzzles for beginners that use one operator often leave its sign out.
    const signs = habits.hidesSigns ? [OPERATIONS.add.symbol, OPERATIONS.multiply.symbol] : [];
    return [
      ...signs.map((sign) =>
        variant(
          classic,
          sign,
          `No clue shows a sign. The puzzle has one solution if each is ${sign}, so it was read that way.`,
        ),
      ),
      variant(
        fromZero,
        '',
        `The clues fit the digits ${describeDigits(fromZero)}. Check that those are this puzzle's digits.`,
      ),
    ];
  });
}
