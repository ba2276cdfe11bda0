import { looksLikeKeen, readGameId } from '../formats/keen/gameId';
import { diagnose, START } from './diagnostic';
import type { Draft } from './draft';
import { MAX_BYTES, parse } from './parse';
import { printPuzzle } from './print';

/** Reads our own format, or a Keen game ID or save file. */
export function readAny(text: string): Draft & { readonly fromKeen: boolean } {
  if (text.length > MAX_BYTES || !looksLikeKeen(text)) return { ...parse(text), fromKeen: false };
  const read = readGameId(text);
  if ('puzzle' in read) return { ...parse(printPuzzle(read.puzzle)), fromKeen: true };
  const diagnostics = [diagnose('bad-keen-id', START, read.problem)];
  return { lines: [], sizeIsStated: false, cageLines: [], diagnostics, fromKeen: true };
}
