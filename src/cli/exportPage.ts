import fs from 'node:fs/promises';
import path from 'node:path';
import { printPuzzle } from '../core/language/print';
import type { PagePuzzle } from '../core/page/contents';
import { MOST_ON_A_PAGE, playablePage, TOO_MANY_FOR_A_PAGE } from '../core/page/html';
import { titleOf } from '../core/print/title';
import { counted } from '../core/puzzle/words';
import { judge } from '../core/setter/judge';
import { describeVerdict } from '../core/setter/verdict';
import { RUNTIME } from '../platform/runtime';
import { readPuzzles, type Reading } from './input';
import { prepareFile } from './outFile';
import { complain, FAULT, say, sayLines } from './output';
import type { Writing } from './results';

export interface PageOptions extends Reading, Writing {
  readonly hints: boolean;
  readonly title?: string;
}

/** `convert --to html`: all the puzzles go on one page. */
export async function exportPage(files: string[], options: PageOptions): Promise<void> {
  const { out, force, title, hints } = options;
  const write = out && out !== '-' ? await prepareFile(out, force) : undefined;
  const puzzles: PagePuzzle[] = [];
  for await (const { file, name, draft, puzzle } of readPuzzles(files, options)) {
    if (puzzles.length === MOST_ON_A_PAGE) throw new Error(TOO_MANY_FOR_A_PAGE);
    const verdict = judge(puzzle);
    if (verdict.solutions === 'none') {
      complain(`${name}: no solution, so it is left out`, FAULT);
      continue;
    }
    if (verdict.solutions !== 'unique') complain(`${name}: ${describeVerdict(verdict)}`);
    const fileName = name === file && file !== '-' ? path.basename(file) : '';
    puzzles.push({ text: printPuzzle(puzzle), title: titleOf(draft, fileName), verdict });
  }
  if (puzzles.length === 0) return;
  const html = await playablePage(
    { title, puzzles, hasHelp: hints },
    { ...RUNTIME, read: (name) => fs.readFile(path.join(__dirname, 'page', name), 'utf8') },
  );
  if (!write) return sayLines(html.trimEnd());
  await write(html);
  say(`${out}: ${counted(puzzles.length, 'puzzle')}`);
}
