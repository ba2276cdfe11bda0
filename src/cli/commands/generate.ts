import path from 'node:path';
import v8 from 'node:v8';
import { Option, type Command } from 'commander';
import { plainSeed } from '../../core/generate/name';
import type { Request } from '../../core/generate/request';
import { printPuzzle } from '../../core/language/print';
import { MAX_PUZZLES } from '../../core/print/worksheet';
import { counted, sizeName } from '../../core/puzzle/words';
import { portableName } from '../../platform/fileNames';
import {
  generateSet,
  requestOf,
  withGeneratingOptions,
  type Generating,
  type Made,
} from '../generating';
import { clueRequestOf, readLayout, suggestSet } from '../layout';
import { forceOption, jsonOption, outOption } from '../options';
import { makeFolder, prepareFile, type Write } from '../outFile';
import { forOutput, say, sayJson } from '../output';
import { showProgress } from '../progress';
import { openResults, type Results, type Writing } from '../results';

type GenerateOptions = Generating & Writing & { readonly layout?: string };

/** In a shorter run, inlining costs the compiler more time than it saves the search. */
const PUZZLES_WORTH_INLINING = 200;

export function addGenerate(program: Command): void {
  withGeneratingOptions(program.command('generate'))
    .description('make a puzzle with one solution, of exactly the level asked for')
    .addOption(
      new Option(
        '--layout <file>',
        'keep its shapes and clues, and fill those written as ?',
      ).conflicts(['givens', 'largestCage', 'digits', 'symmetry', 'technique']),
    )
    .addOption(outOption('path', 'one .mathdoku file, or a folder with a file for each puzzle'))
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(generate);
}

async function generate(options: GenerateOptions): Promise<void> {
  const { count = 1, layout } = options;
  if (count < PUZZLES_WORTH_INLINING) v8.setFlagsFromString('--no-turbo-inlining');
  if (layout === undefined) {
    const request = requestOf(options);
    return writeSet(generateSet(request, count), request, options);
  }
  const request = clueRequestOf(options);
  const shapes = await readLayout(layout, options);
  if (shapes)
    await writeSet(
      suggestSet(layout, shapes, request, count),
      { ...request, size: shapes.size },
      options,
    );
}

async function writeSet(
  set: AsyncIterable<Made>,
  request: Request,
  options: GenerateOptions,
): Promise<void> {
  const { count = 1, json, out } = options;
  const { size } = request;
  const isFolder = out !== undefined && out !== '-' && !/\.mathdoku$/i.test(out);
  const results = await (isFolder
    ? openFolder(out, fileNames(request, count), options)
    : openResults('mathdoku', options));
  for await (const { puzzle, level, seed, ms } of set) {
    const text = printPuzzle(puzzle);
    results.add(text);
    if (json) sayJson({ size, level, seed, text: forOutput('mathdoku', text), ms });
  }
  await results.finish();
}

/** "6x6-hard-tea-0001.mathdoku". They sort in order, and another seed adds to the folder. */
function fileNames({ size, level, seed }: Request, count: number): string[] {
  const name = portableName(`${sizeName(size)}-${level}-${plainSeed(seed)}`);
  return Array.from({ length: count }, (_, index) => {
    const number = String(index + 1).padStart(String(MAX_PUZZLES).length, '0');
    return `${name}-${number}.mathdoku`;
  });
}

async function openFolder(folder: string, names: string[], options: Writing): Promise<Results> {
  makeFolder(folder);
  const writes: Write[] = [];
  for (const name of names) writes.push(await prepareFile(path.join(folder, name), options.force));
  const texts: string[] = [];
  return {
    add: (text) => texts.push(text),
    async finish() {
      for (const [index, text] of texts.entries()) {
        showProgress('Writing file', index, texts.length);
        await writes[index](text);
      }
      if (!options.json) say(`${folder}: ${counted(texts.length, 'puzzle')}`);
    },
  };
}
