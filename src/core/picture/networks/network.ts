import type { Patch } from './patches';

/** One convolution, as scripts/pictures/train.py saves it. Pairs are (down, across). */
export interface SavedLayer {
  readonly kernel: readonly number[];
  readonly padding: readonly number[];
  readonly pooling: readonly number[];
  readonly scales: readonly number[];
  readonly biases: readonly number[];
  /** In base64: a signed byte for each output channel, kernel row, column and input channel. */
  readonly weights: string;
}

/** Row by row, with each place's channels together. */
export interface Tensor {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly values: Float32Array;
}

interface Layer extends Omit<SavedLayer, 'weights'> {
  readonly weights: Float32Array;
}

/** A stack of convolutions, with pooling and a rectifier between each and the next. */
export class Network {
  private readonly layers: readonly Layer[];

  constructor(saved: readonly SavedLayer[]) {
    this.layers = saved.map((layer) => {
      const bytes = atob(layer.weights);
      const weights = new Float32Array(bytes.length);
      const perChannel = bytes.length / layer.scales.length;
      for (let at = 0; at < bytes.length; at++)
        weights[at] = ((bytes.charCodeAt(at) << 24) >> 24) * layer.scales[(at / perChannel) | 0];
      return { ...layer, weights };
    });
  }

  run({ width, height, ink }: Patch): Tensor {
    let tensor: Tensor = { width, height, channels: 1, values: ink };
    for (const layer of this.layers) {
      tensor = convolved(padded(tensor, layer.padding), layer);
      if (layer !== this.layers.at(-1)) tensor = pooled(tensor, layer.pooling);
    }
    return tensor;
  }
}

function padded(input: Tensor, [down, across]: readonly number[]): Tensor {
  const { channels } = input;
  const [width, height] = [input.width + 2 * across, input.height + 2 * down];
  const values = new Float32Array(width * height * channels);
  const rowLength = input.width * channels;
  for (let y = 0; y < input.height; y++) {
    const row = input.values.subarray(y * rowLength, (y + 1) * rowLength);
    values.set(row, ((y + down) * width + across) * channels);
  }
  return { width, height, channels, values };
}

/** Works on four channels of two places at once, which more than halves the reads of memory. */
function convolved(input: Tensor, { kernel, weights, biases }: Layer): Tensor {
  const [width, height] = [input.width - kernel[1] + 1, input.height - kernel[0] + 1];
  const channels = biases.length;
  const values = new Float32Array(width * height * channels);
  const source = input.values;
  const rows = kernel[0];
  const run = kernel[1] * input.channels;
  const stride = input.width * input.channels;
  const perChannel = rows * run;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 2) {
      const hasPair = x + 1 < width;
      const next = hasPair ? input.channels : 0;
      for (let block = 0; block < channels; block += 4) {
        const channel = Math.min(block, channels - 4);
        // prettier-ignore
        let a0 = 0, a1 = 0, a2 = 0, a3 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0;
        for (let row = 0, weight = channel * perChannel; row < rows; row++) {
          let at = (y + row) * stride + x * input.channels;
          for (const end = at + run; at < end; at++, weight++) {
            const a = source[at];
            const b = source[at + next];
            const w0 = weights[weight];
            const w1 = weights[weight + perChannel];
            const w2 = weights[weight + 2 * perChannel];
            const w3 = weights[weight + 3 * perChannel];
            a0 += a * w0;
            a1 += a * w1;
            a2 += a * w2;
            a3 += a * w3;
            b0 += b * w0;
            b1 += b * w1;
            b2 += b * w2;
            b3 += b * w3;
          }
        }
        const out = (y * width + x) * channels + channel;
        const other = hasPair ? out + channels : out;
        values[out] = a0 + biases[channel];
        values[out + 1] = a1 + biases[channel + 1];
        values[out + 2] = a2 + biases[channel + 2];
        values[out + 3] = a3 + biases[channel + 3];
        values[other] = b0 + biases[channel];
        values[other + 1] = b1 + biases[channel + 1];
        values[other + 2] = b2 + biases[channel + 2];
        values[other + 3] = b3 + biases[channel + 3];
      }
    }
  }
  return { width, height, channels, values };
}

/** Each maximum starts from 0, so this is the rectifier too. */
function pooled(input: Tensor, [down, across]: readonly number[]): Tensor {
  const { channels, values: source } = input;
  const [width, height] = [Math.floor(input.width / across), Math.floor(input.height / down)];
  const values = new Float32Array(width * height * channels);
  for (let y = 0; y < height * down; y++) {
    for (let x = 0; x < width * across; x++) {
      const from = (y * input.width + x) * channels;
      const to = (((y / down) | 0) * width + ((x / across) | 0)) * channels;
      for (let channel = 0; channel < channels; channel++)
        if (source[from + channel] > values[to + channel])
          values[to + channel] = source[from + channel];
    }
  }
  return { width, height, channels, values };
}
