import { totalOf } from '../pixels/averages';
import weights from './line.json';
import { Network } from './network';
import { LINE_PIXELS, type Patch } from './patches';

/** The network's classes. The first stands for no character. */
const ALPHABET = ' 0123456789+−×÷';
const BEAM_WIDTH = 32;
const LEAST_CHANCE = 1e-7;

const network = new Network(weights);

/** The chance of each text that a line may hold. Every spelling of a sign comes out as our own. */
export function readLine(patch: Patch): Map<string, number> {
  const { width, channels, values } = network.run(widened(patch));
  // The usual beam search for a network trained with CTC. A text's chance is kept in two parts,
  // since a character repeats only after a blank.
  let beam: [string, [afterBlank: number, afterCharacter: number]][] = [['', [1, 0]]];
  for (let frame = 0; frame < width; frame++) {
    const odds = [...values.subarray(frame * channels, (frame + 1) * channels)].map(Math.exp);
    const total = totalOf(odds);
    const next = new Map<string, [number, number]>();
    const add = (text: string, part: number, chance: number): void => {
      if (chance < LEAST_CHANCE) return;
      const parts = next.get(text) ?? [0, 0];
      parts[part] += chance;
      next.set(text, parts);
    };
    for (const [text, [afterBlank, afterCharacter]] of beam) {
      add(text, 0, ((afterBlank + afterCharacter) * odds[0]) / total);
      for (let index = 1; index < channels; index++) {
        const chance = odds[index] / total;
        if (chance < LEAST_CHANCE) continue;
        const repeats = text.endsWith(ALPHABET[index]);
        add(text + ALPHABET[index], 1, afterBlank * chance);
        add(repeats ? text : text + ALPHABET[index], 1, afterCharacter * chance);
      }
    }
    beam = [...next].sort(([, a], [, b]) => b[0] + b[1] - a[0] - a[1]).slice(0, BEAM_WIDTH);
  }
  return new Map(beam.map(([text, parts]) => [text, totalOf(parts)]));
}

/** In training, bare paper follows the end of a cage. */
function widened(patch: Patch): Patch {
  const width = 4 * Math.ceil(patch.width / 4) + 4;
  const ink = new Float32Array(width * LINE_PIXELS);
  for (let y = 0; y < LINE_PIXELS; y++)
    ink.set(patch.ink.subarray(y * patch.width, (y + 1) * patch.width), y * width);
  return { width, height: LINE_PIXELS, ink };
}
