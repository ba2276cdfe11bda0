import { isMistyped } from '../core/language/diagnostic';
import { shapesOf } from '../core/language/openClues';
import { printPuzzle } from '../core/language/print';
import { seedInSet } from '../core/print/exercises';
import type { Shapes } from '../core/puzzle/puzzle';
import { sizeName } from '../core/puzzle/words';
import { suggestClues, type ClueRequest } from '../core/setter/suggest';
import { describeMiss } from '../core/setter/verdict';
import { choicesOf, type Generating, type Made } from './generating';
import { readDrafts, reportErrors, type Reading } from './input';
import { awaitReader, complain, FAULT, timed } from './output';
import { showProgress } from './progress';

/** The shapes in a file. Returns nothing, after saying why, if they cannot be read. */
export async function readLayout(
  file: string,
  options: Generating & Reading,
): Promise<Shapes | undefined> {
  const drafts = [];
  for await (const { draft } of readDrafts([file], options)) drafts.push(draft);
  if (drafts.length === 0) return undefined;
  if (drafts.length > 1)
    throw new Error(`A layout is one puzzle, and ${file} has ${drafts.length}.`);
  const shapes = shapesOf(drafts[0]);
  if (shapes && shapes.size !== (options.size ?? shapes.size))
    throw new Error(`${file} is ${sizeName(shapes.size)}. Leave out --size.`);
  if (shapes) return shapes;
  reportErrors(file, drafts[0].diagnostics.filter(isMistyped), options);
  return undefined;
}

export function clueRequestOf({ level, ...options }: Generating): ClueRequest {
  if (!level) throw new Error('Give --level too, as in --level hard.');
  return { ...choicesOf(options), level };
}

/** Different clues for one layout. It says where it falls short, and ends at an obstacle. */
export async function* suggestSet(
  file: string,
  shapes: Shapes,
  request: ClueRequest,
  count: number,
): AsyncGenerator<Made> {
  for (const earlier: string[] = []; earlier.length < count;) {
    await awaitReader();
    showProgress('Finding clues for puzzle', earlier.length, count);
    const seed = seedInSet(request.seed, earlier.length);
    const { result, ms } = timed(() => suggestClues(shapes, { ...request, seed, earlier }));
    if ('obstacle' in result)
      return complain(`${file}: ${result.obstacle.title}. ${result.obstacle.reason}`, FAULT);
    if (result.level !== request.level)
      complain(`${file}: ${describeMiss(request.level, result.level)}`, FAULT);
    earlier.push(printPuzzle(result.puzzle));
    yield { ...result, seed, ms };
  }
}
