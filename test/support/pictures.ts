import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { buildSync } from 'esbuild';
import { Dice } from '../../scripts/pictures/dice';
import { drawGrid } from '../../scripts/pictures/drawGrid';
import { drawClue, drawWriting } from '../../scripts/pictures/drawText';
import { WITH_WASM } from '../../scripts/wasm';

// The font comes with the project, so every machine draws the same pictures.
const FONT = 'Test Sans';
GlobalFonts.registerFromPath(
  require.resolve('@expo-google-fonts/noto-sans/500Medium/NotoSans_500Medium.ttf'),
  FONT,
);

const PLAIN = {
  isDark: false,
  paper: '#fff',
  ink: '#000',
  walls: 'thick',
  wallWidth: 0.06,
  borderWidth: 0.06,
  inset: 0,
  lineWidth: 0.012,
  lineOpacity: 0.6,
  lineDash: [],
  clue: {
    font: FONT,
    weight: 500,
    colour: '#000',
    left: 0.1,
    top: 0.1,
    height: 0.19,
    stretch: 1,
    slant: 0,
    spread: 0,
    signs: [...'+−×÷'],
    signComesFirst: false,
    signScale: 1,
    gap: 0,
  },
  writing: {
    font: FONT,
    colour: '#000',
    filled: 0,
    marks: 'none',
    markColour: '#555',
    markHeight: 0.13,
  },
};

/** The reader as the product has it. Only the bundler can load its decoders. */
export function bundledReader() {
  const { outputFiles } = buildSync({
    entryPoints: ['src/core/picture/readPicture.ts'],
    ...WITH_WASM,
    bundle: true,
    target: 'node20',
    write: false,
    format: 'iife',
    globalName: 'bundle',
  });
  return new Function(`${outputFiles[0].text}; return bundle.readPicture;`)();
}

/** A canvas with the puzzle on it, in black on white but for what `style` says. */
export function drawn({ size, cages }, style = {}, cellPixels = 72) {
  const theme = {
    ...PLAIN,
    ...style,
    clue: { ...PLAIN.clue, ...style.clue },
    writing: { ...PLAIN.writing, ...style.writing },
  };
  const side = (size + 1) * cellPixels;
  const page = blank(side, side, theme.paper);
  const canvas = page.getContext('2d');
  const dice = new Dice('test');
  canvas.setTransform(cellPixels, 0, 0, cellPixels, cellPixels / 2, cellPixels / 2);
  const groups = cages.map(({ cells }) => cells);
  drawGrid(canvas, size, groups, theme, dice);
  const clues = cages.map((cage) => drawClue(canvas, size, cage, theme.clue));
  drawWriting(canvas, size, clues, theme, dice);
  return page;
}

export function blank(width, height, colour = '#fff') {
  const page = createCanvas(width, height);
  const canvas = page.getContext('2d');
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, width, height);
  return page;
}
