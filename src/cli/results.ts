import { counted } from '../core/puzzle/words';
import type { Format } from './escaping';
import { isSameFile, prepareFile } from './outFile';
import { complain, forOutput, say, sayLines } from './output';

export interface Writing {
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Where a command's puzzles go. */
export interface Results {
  add(text: string): void;
  finish(): Promise<void>;
}

/** The file that `--out` names, or else standard output, unless that is taken by JSON. */
export async function openResults(
  format: Format,
  { out = '-', force, json }: Writing,
  sources: readonly string[] = [],
): Promise<Results> {
  const write = out !== '-' ? await prepareFile(out, force) : undefined;
  const texts: string[] = [];
  return {
    add(text) {
      const gap = format === 'mathdoku' && texts.length > 0 ? '\n' : '';
      texts.push(`${gap}${text.trimEnd()}\n`);
      if (!write && !json) sayLines(forOutput(format, gap + text.trimEnd()));
    },
    async finish() {
      if (!write || texts.length === 0) return;
      if (format === 'svg' && texts.length > 1)
        throw new Error(`An SVG file holds one puzzle, and there are ${texts.length}.`);
      if (process.exitCode && sources.some((source) => isSameFile(source, out)))
        return complain(`mathdoku: ${out} is left as it is, since it could lose a puzzle.`);
      await write(texts.join(''));
      if (!json) say(`${out}: ${counted(texts.length, 'puzzle')}`);
    },
  };
}
