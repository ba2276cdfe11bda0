import type { GridLine } from '../../puzzle/lines';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import { arrangementOf, type Arrangement } from './arrangement';
import { optionsOn, shareOf, type CageOption, type Occasion, type Share } from './options';

/** A cage's options, parted by a test of what they put in some lines. */
export interface Sifting extends Share {
  readonly kept: readonly CageOption[];
  readonly lost: readonly CageOption[];
  readonly arrangement?: Arrangement;
}

export function siftingOf(
  occasion: Occasion,
  cage: ShapedCage,
  lines: readonly GridLine[],
  passes: (filling: Filling) => boolean,
): Sifting {
  const { board, outcomes } = occasion;
  const share = shareOf(occasion, cage, lines);
  const options = optionsOn(board, cage, share.cells);
  const kept = options.filter(({ fillings }) => passes(fillings[0]));
  const lost = options.filter((option) => !kept.includes(option));
  const arrangement = arrangementOf(board, cage, kept, outcomes, share.cells);
  return { ...share, kept, lost, arrangement };
}
