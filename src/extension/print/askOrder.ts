import * as vscode from 'vscode';
import { stagesOf, type Course } from '../../core/print/course';
import { BOOK_PUZZLES, MAX_PUZZLES, SHEET_PUZZLES } from '../../core/print/worksheet';
import { askRequest, lastRecipe } from '../commands/choices';
import { freshSeed } from '../commands/generate';
import { nameOf } from '../files';
import { asText, pick, type Option } from '../pick';
import type { Services } from '../services';
import { askCount } from './courseRows';
import { readFilePuzzles } from './filePuzzles';
import { questionTitle, type Order } from './order';

type Ask = () => Promise<Order | undefined> | Order;

const SHEET_TITLE = questionTitle({ isBook: false });
const BOOK_TITLE = questionTitle({ isBook: true });

export async function askOrder(services: Services, uri?: vscode.Uri): Promise<Order | undefined> {
  const open = uri ?? services.grids.currentUri;
  const options: Option<Ask>[] = [
    {
      label: 'New puzzles',
      description: 'one sheet to copy for everyone',
      value: () => askSet(services, false),
    },
    {
      label: 'A class set',
      description: 'different puzzles of one level for each pupil',
      value: () => askSet(services, true),
    },
    {
      label: 'A course',
      description: 'sheets that get harder, for one pupil or a class',
      value: () => courseOrder(false),
    },
    {
      label: 'A book',
      description: 'with contents, rules and answers',
      value: () => askBookOrder(services),
    },
  ];
  if (open) {
    const description = asText(nameOf(open));
    options.unshift({
      label: 'This puzzle',
      description,
      value: () => filesOrder(services, [open], false),
    });
  }
  const placeholder = 'What would you like to print?';
  return (await pick(options, { title: SHEET_TITLE, placeholder }))?.();
}

export async function askBookOrder(services: Services): Promise<Order | undefined> {
  const options: Option<Ask>[] = [
    { label: 'New puzzles', description: 'from easy to hard', value: () => courseOrder(true) },
    {
      label: 'A folder...',
      description: 'every puzzle in it',
      value: () => askFiles(services, true),
    },
    { label: 'Chosen files...', value: () => askFiles(services, false) },
  ];
  return (await pick(options, { title: BOOK_TITLE, placeholder: 'What goes in the book?' }))?.();
}

export async function filesOrder(
  services: Services,
  uris: readonly vscode.Uri[],
  isBook: boolean,
): Promise<Order> {
  const files = await readFilePuzzles(services, uris);
  // A book asks later whether to leave these out.
  for (const file of files) if (!file.puzzle && !isBook) throw new Error(file.problem);
  const several = isBook ? 'Book' : 'Worksheet';
  return { name: (uris.length === 1 && nameOf(uris[0])) || several, isBook, files };
}

/** Windows and Linux have no dialog that takes both files and folders. */
async function askFiles(services: Services, isFolder: boolean): Promise<Order | undefined> {
  const uris = await vscode.window.showOpenDialog({
    title: isFolder ? 'A Folder of Puzzles' : 'Puzzles for the Book',
    canSelectFiles: !isFolder,
    canSelectFolders: isFolder,
    canSelectMany: !isFolder,
  });
  return uris && filesOrder(services, uris, true);
}

async function askSet({ context }: Services, forClass: boolean): Promise<Order | undefined> {
  const pupils = forClass ? await askCount(SHEET_TITLE, 'How many pupils?', 25, MAX_PUZZLES) : 1;
  if (!pupils) return undefined;
  const question = forClass ? 'How many puzzles for each pupil?' : 'How many puzzles?';
  const most = Math.floor(MAX_PUZZLES / pupils);
  const perSheet = await askCount(SHEET_TITLE, question, SHEET_PUZZLES, most);
  const asked = perSheet && (await askRequest(SHEET_TITLE, lastRecipe(context)));
  if (!perSheet || !asked) return undefined;
  const from = { ...asked.recipe, seed: asked.seed || freshSeed() };
  const course = { from, to: from, sheets: 1, perSheet, pupils };
  return { name: forClass ? 'Class set' : 'Worksheet', isBook: false, course, isAdjustable: false };
}

/** It asks nothing, since the list of options shows the whole course. */
function courseOrder(isBook: boolean): Order {
  const from = { size: 4, level: 'easy', seed: freshSeed() } as const;
  const to = { size: 6, level: 'hard' } as const;
  const course: Course = isBook
    ? { from, to, sheets: BOOK_PUZZLES, perSheet: 1, pupils: 1 }
    : { from, to, sheets: stagesOf(from, to).length, perSheet: SHEET_PUZZLES, pupils: 1 };
  return { name: isBook ? 'Book' : 'Course', isBook, course, isAdjustable: true };
}
