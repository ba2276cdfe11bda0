import * as vscode from 'vscode';
import { writeFile } from '#write';
import { printPuzzle } from '../../core/language/print';
import type { PagePuzzle } from '../../core/page/contents';
import { MOST_ON_A_PAGE, playablePage, TOO_MANY_FOR_A_PAGE } from '../../core/page/html';
import { describeVerdict } from '../../core/setter/verdict';
import { RUNTIME } from '../../platform/runtime';
import { announceSaved } from '../announceSaved';
import { askWhereToSave, fileNameOf, nameOf } from '../files';
import { asText, pick, type Option } from '../pick';
import { askCount } from '../print/courseRows';
import { readFilePuzzles } from '../print/filePuzzles';
import type { FilePuzzle } from '../print/order';
import { agrees, generated } from '../print/prepare';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { askRequest, lastRecipe } from './choices';
import { freshSeed } from './generate';
import type { Command } from './target';

const TITLE = 'Export as Playable Page';
const USUAL_COUNT = 6;
const HELP: Option<boolean>[] = [
  { label: 'With help', description: 'Hint, Explain and Solve', value: true },
  { label: 'Without help', description: 'the page holds no answer', value: false },
];

interface Chosen {
  /** Suggested for the file. */
  readonly name: string;
  readonly files: readonly FilePuzzle[];
}

export const exportPage: Command = async (services, uri, uris) => {
  const named = uris?.length ? uris : uri && [uri];
  const chosen = await (named ? fromFiles(services, named) : askPuzzles(services));
  const puzzles = chosen && (await judged(services, chosen.files));
  if (!puzzles) return;
  const hasHelp = await pick(HELP, { title: TITLE, placeholder: 'May the player ask for help?' });
  if (hasHelp === undefined) return;
  const saved = await askWhereToSave(`${chosen.name}.html`, { 'Web page': ['html'] });
  if (!saved) return;
  const title = puzzles.length > 1 ? fileNameOf(saved).replace(/\.html?$/i, '') : undefined;
  async function read(name: string): Promise<string> {
    const part = vscode.Uri.joinPath(services.context.extensionUri, 'dist', 'page', name);
    return new TextDecoder().decode(await vscode.workspace.fs.readFile(part));
  }
  const html = await playablePage({ title, puzzles, hasHelp }, { ...RUNTIME, read });
  await writeFile(saved, new TextEncoder().encode(html));
  announceSaved(saved, 'is ready to send. It plays in any web browser.');
};

async function askPuzzles(services: Services): Promise<Chosen | undefined> {
  const open = services.grids.currentUri;
  const options: Option<() => Promise<Chosen | undefined>>[] = [
    { label: 'New puzzles', value: () => askNew(services) },
    { label: 'Chosen files...', value: () => askFiles(services) },
  ];
  if (open) {
    const description = asText(nameOf(open));
    options.unshift({
      label: 'This puzzle',
      description,
      value: () => fromFiles(services, [open]),
    });
  }
  return (await pick(options, { title: TITLE, placeholder: 'What goes on the page?' }))?.();
}

async function askFiles(services: Services): Promise<Chosen | undefined> {
  const uris = await vscode.window.showOpenDialog({ title: TITLE, canSelectMany: true });
  return uris && fromFiles(services, uris);
}

async function fromFiles(services: Services, uris: readonly vscode.Uri[]): Promise<Chosen> {
  const files = await readFilePuzzles(services, uris);
  return { name: (uris.length === 1 && nameOf(uris[0])) || 'Puzzles', files };
}

async function askNew(services: Services): Promise<Chosen | undefined> {
  const perSheet = await askCount(TITLE, 'How many puzzles?', USUAL_COUNT, MOST_ON_A_PAGE);
  const asked = perSheet && (await askRequest(TITLE, lastRecipe(services.context)));
  if (!perSheet || !asked) return undefined;
  const from = { ...asked.recipe, seed: asked.seed || freshSeed() };
  const made = await generated(services, { from, to: from, sheets: 1, perSheet, pupils: 1 }, false);
  return { name: 'Puzzles', files: made.flat(2).map(({ puzzle }) => ({ puzzle, name: '' })) };
}

/** Those that can be won. Absent if the user, told of a fault, exports nothing. */
async function judged(
  { engine }: Services,
  files: readonly FilePuzzle[],
): Promise<PagePuzzle[] | undefined> {
  if (files.length > MOST_ON_A_PAGE) throw new Error(TOO_MANY_FOR_A_PAGE);
  const puzzles: PagePuzzle[] = [];
  const faults: string[] = [];
  await withProgress('Checking puzzles', async (signal, report) => {
    for (const [index, file] of files.entries()) {
      report(`${index + 1} of ${files.length}`, index / files.length);
      if (!file.puzzle) {
        faults.push(file.problem);
        continue;
      }
      const verdict = await engine.run((jobs) => jobs.judge(file.puzzle), signal);
      if (verdict.solutions !== 'unique') faults.push(`${file.name}: ${describeVerdict(verdict)}`);
      if (verdict.solutions !== 'none')
        puzzles.push({ text: printPuzzle(file.puzzle), title: file.title, verdict });
    }
  });
  if (puzzles.length === 0) throw new Error(`There is nothing to play. ${faults[0]}`);
  const leftOut = puzzles.length < files.length ? ' Those that cannot be won are left out.' : '';
  const question = `Not every puzzle has exactly one solution.${leftOut}`;
  return (await agrees(question, faults, 'Export')) ? puzzles : undefined;
}
