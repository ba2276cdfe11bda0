import type { Dice } from './dice';
import { HANDWRITING } from './fonts';

export type WallStyle = 'thick' | 'thin' | 'rounded' | 'dashed' | 'tiles' | 'colours';
export type MarkStyle = 'none' | 'slots' | 'below' | 'bottom' | 'beside';

/** How one publisher draws its puzzles. Lengths are in cell widths. */
export interface Theme {
  readonly isDark: boolean;
  readonly paper: string;
  readonly ink: string;
  readonly walls: WallStyle;
  readonly wallWidth: number;
  readonly borderWidth: number;
  readonly inset: number;
  readonly lineWidth: number;
  readonly lineOpacity: number;
  readonly lineDash: readonly number[];
  readonly hasColouredCages: boolean;
  /** A faint square in each cell, to write in. */
  readonly hasBoxes: boolean;
  readonly hasSelection: boolean;
  /** Faint large letters behind the grid: a logo, or the back of a thin page. */
  readonly hasWatermark: boolean;
  readonly clue: ClueStyle;
  readonly writing: WritingStyle;
}

export interface ClueStyle {
  readonly font: string;
  readonly weight: number;
  readonly colour: string;
  /** The colour of a label behind it, which breaks the cage's outline. */
  readonly backing?: string;
  readonly left: number;
  readonly top: number;
  /** Of a digit. */
  readonly height: number;
  readonly stretch: number;
  readonly slant: number;
  /** An outline that thickens the strokes, in digit heights. */
  readonly spread: number;
  /** The spellings of +, −, × and ÷. */
  readonly signs: readonly string[];
  readonly signComesFirst: boolean;
  readonly signScale: number;
  /** Between the target and its sign, in digit heights. */
  readonly gap: number;
}

export interface WritingStyle {
  readonly font: string;
  readonly colour: string;
  readonly isByHand: boolean;
  /** The share of cells that hold a digit. */
  readonly filled: number;
  readonly marks: MarkStyle;
  readonly markColour: string;
  readonly markHeight: number;
}

export function randomTheme(dice: Dice, fonts: readonly string[], onPaper: boolean): Theme {
  const isDark = !onPaper && dice.chance(0.3);
  const strong = (): string => (isDark ? dice.colour(65, 100) : dice.colour(0, 35));
  const walls = dice.pick<WallStyle>(
    onPaper
      ? ['thick', 'thick', 'thick', 'thick', 'thick', 'thick', 'rounded', 'dashed']
      : ['thick', 'thick', 'thick', 'thin', 'rounded', 'rounded', 'dashed', 'tiles', 'colours'],
  );
  const isInset = walls === 'rounded' || walls === 'dashed' || walls === 'tiles';
  const inset = isInset ? dice.between(0.025, 0.07) : 0;
  const wallWidth = walls === 'thick' ? dice.between(0.03, 0.1) : dice.between(0.012, 0.03);
  const breaksOutline = isInset && walls !== 'tiles' && dice.chance(0.25);
  const margin = breaksOutline ? 0.02 : inset + wallWidth / 2;
  const left = margin + dice.between(0, dice.pick([0.06, 0.09, 0.13]));
  const font = dice.pick(fonts);
  const ink = strong();
  const height = dice.between(0.09, dice.pick([0.2, 0.31]));
  const isByHand = onPaper || dice.chance(0.1);
  const colour = dice.chance(0.6) ? ink : strong();
  const paper = isDark ? dice.colour(0, 20) : dice.chance(0.5) ? '#fff' : dice.colour(80, 100);
  return {
    isDark,
    paper,
    ink,
    walls,
    wallWidth,
    borderWidth: isInset && dice.chance(0.7) ? 0 : wallWidth * dice.pick([1, 1, 1.5, 2]),
    inset,
    lineWidth: walls === 'thick' ? wallWidth * dice.between(0.12, 0.4) : dice.between(0.008, 0.016),
    lineOpacity: walls === 'thick' ? dice.between(0.25, 1) : dice.between(0.05, 0.35),
    lineDash: dice.chance(0.15) ? [0.04, 0.04] : [],
    hasColouredCages: walls === 'tiles' || walls === 'colours' || dice.chance(0.12),
    hasBoxes: !onPaper && dice.chance(0.05),
    hasSelection: !onPaper && dice.chance(0.5),
    hasWatermark: dice.chance(0.15),
    clue: {
      font,
      weight: dice.pick([300, 400, 400, 400, 500, 700, 700, 700]),
      colour,
      backing: breaksOutline ? paper : undefined,
      left,
      top: Math.max(margin + 0.01, left + dice.between(-0.03, 0.06)),
      height,
      stretch: dice.chance(0.3) ? dice.between(0.8, 1.15) : 1,
      signs: [
        '+',
        dice.pick([...'−−--–—']),
        dice.pick([...'××××xxxX*·']),
        dice.pick([...'÷÷÷÷//:']),
      ],
      slant: dice.chance(0.08) ? dice.between(0.05, 0.22) : 0,
      spread: dice.chance(0.2) ? dice.between(0.01, 0.06) : 0,
      signComesFirst: dice.chance(0.15),
      signScale: dice.chance(0.3) ? dice.between(0.8, 1.3) : 1,
      gap: dice.pick([0, 0, 0, 0.05, 0.15, 0.4]),
    },
    writing: {
      font: isByHand ? dice.pick(HANDWRITING) : font,
      colour: dice.chance(0.5) ? ink : strong(),
      isByHand,
      filled: dice.pick([0, 0, 0.2, 0.5, 1]),
      marks: dice.pick<MarkStyle>(['none', 'none', 'none', 'slots', 'below', 'bottom', 'beside']),
      markColour: dice.chance(0.3) ? colour : isDark ? dice.colour(50, 80) : dice.colour(25, 55),
      markHeight: Math.min(0.17, height * dice.between(0.6, 1)),
    },
  };
}
