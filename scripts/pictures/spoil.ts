import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Dice } from './dice';

/** What light and a camera do to a page: a tint, shadows, blur in pixels, and grain. */
export function spoil(sharp: Canvas, blur: number, dice: Dice): Canvas {
  const { width, height } = sharp;
  const spoilt = createCanvas(width, height);
  const canvas = spoilt.getContext('2d');
  canvas.drawImage(sharp, 0, 0);
  canvas.filter = `blur(${blur.toFixed(2)}px)`;
  canvas.drawImage(sharp, 0, 0);
  canvas.filter = 'none';

  // Ink is never quite black to a camera.
  canvas.fillStyle = `rgba(255,255,255,${dice.between(0, 0.3).toFixed(2)})`;
  canvas.fillRect(0, 0, width, height);
  canvas.globalCompositeOperation = 'multiply';
  for (const softness of [1, dice.between(0.02, 0.2)].slice(0, dice.pick([1, 2]))) {
    const [x, y] = [dice.between(0, width), dice.between(0, height)];
    const angle = dice.between(0, 2 * Math.PI);
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)].map(
      (part) => (part * width * softness) / 2,
    );
    const light = canvas.createLinearGradient(x - dx, y - dy, x + dx, y + dy);
    light.addColorStop(0, dice.colour(80, 100, 25));
    light.addColorStop(1, dice.colour(50, 85, 12));
    canvas.fillStyle = light;
    canvas.fillRect(0, 0, width, height);
  }

  const pixels = canvas.getImageData(0, 0, width, height);
  const { data } = pixels;
  const strength = dice.between(1, 14);
  const grain = Array.from({ length: 4099 }, () => dice.around(strength));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, from = dice.below(grain.length); x < width; x++, at += 4) {
      const shared = grain[(from + x) % grain.length];
      data[at] += shared + grain[(from + 1000 + (x >> 1)) % grain.length] / 2;
      data[at + 1] += shared;
      data[at + 2] += shared + grain[(from + 2000 + (x >> 1)) % grain.length] / 2;
    }
  }
  canvas.putImageData(pixels, 0, 0);
  return spoilt;
}

/** A picture that was made small, perhaps without smoothing, and then enlarged again. */
export function resized(sharp: Canvas, scale: number, dice: Dice): Canvas {
  const { width, height } = sharp;
  const small = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const [shrinking, growing] = [
    small.getContext('2d'),
    createCanvas(width, height).getContext('2d'),
  ];
  shrinking.imageSmoothingEnabled = scale < 0.6 || dice.chance(0.6);
  shrinking.drawImage(sharp, 0, 0, small.width, small.height);
  growing.imageSmoothingEnabled = dice.chance(0.8);
  growing.drawImage(small, 0, 0, width, height);
  return growing.canvas;
}
