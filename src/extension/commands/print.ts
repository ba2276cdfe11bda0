import * as vscode from 'vscode';
import { openInViewer } from '#system';
import type { Request } from '../../core/generate/request';
import { printPuzzle } from '../../core/language/print';
import { inGroupsOf, MAX_PUZZLES, suitedPerPage, type Exercise } from '../../core/print/worksheet';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { fileNameOf, messageOf, nameOf, saveWithDialog, unlinked } from '../files';
import { contentsOfDocument } from '../language/drafts';
import { asText, pick, type Option } from '../pick';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { askRequest, lastRecipe } from './choices';
import { describeFault } from './choosePuzzle';
import { freshSeed } from './generate';
import { askLayout, PRINT_TITLE } from './layout';
import type { Command } from './target';

/** What to print, before any of the slow work is done. */
interface Order {
  readonly name: string;
  readonly each: number;
  readonly pupils: number;
  readonly largestSize: number;
  readonly request?: Request;
  /** The next puzzle, and what to call it in a warning. */
  next(earlier: readonly Puzzle[], signal: AbortSignal): Promise<{ puzzle: Puzzle; name: string }>;
}

export const print: Command = async (services, uri, uris) => {
  const order = uris?.length ? await filesOrder(uris) : await askOrder(services, uri);
  const layout = order && (await askLayout(services, suitedPerPage(order.each, order.largestSize)));
  if (!order || !layout) return;
  const { exercises, flaws } = await prepare(services, order);
  if (flaws.length > 0) {
    const options = { modal: true, detail: flaws.slice(0, 10).join('\n') };
    const question = 'Not every puzzle has exactly one solution.';
    if (!(await vscode.window.showWarningMessage(question, options, 'Print Anyway'))) return;
  }
  const worksheet = {
    ...layout,
    pupils: inGroupsOf(order.each, exercises),
    request: order.request,
  };
  const saved = await saveWithDialog(`${order.name}.pdf`, { PDF: ['pdf'] }, () =>
    withProgress('Making the PDF', (signal) =>
      services.printer.run((jobs) => jobs.pdfOf(worksheet), signal),
    ),
  );
  if (saved) announce(saved);
};

async function askOrder(services: Services, uri?: vscode.Uri): Promise<Order | undefined> {
  const open = uri ?? services.grids.currentUri;
  const options: Option<() => Promise<Order | undefined>>[] = [
    ...(open
      ? [
          {
            label: 'This puzzle',
            description: asText(nameOf(open)),
            value: () => filesOrder([open]),
          },
        ]
      : []),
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
  ];
  return (
    await pick(options, { title: PRINT_TITLE, placeholder: 'What would you like to print?' })
  )?.();
}

async function filesOrder(uris: readonly vscode.Uri[]): Promise<Order> {
  const documents = await Promise.all(
    uris.slice(0, MAX_PUZZLES + 1).map((uri) => vscode.workspace.openTextDocument(uri)),
  );
  const found = documents.flatMap((document) =>
    contentsOfDocument(document).puzzles.map((each, index, { length }) => ({
      each,
      file: fileNameOf(document.uri),
      place: length > 1 ? ` (puzzle ${index + 1})` : '',
    })),
  );
  if (found.length > MAX_PUZZLES)
    throw new Error(`A worksheet holds at most ${MAX_PUZZLES} puzzles.`);
  const targets = found.map(({ each: { draft }, file, place }) => {
    if (!draft.puzzle) throw new Error(describeFault(file, draft));
    return { puzzle: draft.puzzle, name: file + place };
  });
  return {
    name: uris.length === 1 ? nameOf(uris[0]) : 'Worksheet',
    each: targets.length,
    pupils: 1,
    largestSize: Math.max(...targets.map(({ puzzle }) => puzzle.size)),
    next: async ({ length }) => targets[length],
  };
}

async function askSet(
  { context, engine }: Services,
  forClass: boolean,
): Promise<Order | undefined> {
  const pupils = forClass ? await askCount('How many pupils?', 25, MAX_PUZZLES) : 1;
  const question = forClass ? 'How many puzzles for each pupil?' : 'How many puzzles?';
  const each = pupils && (await askCount(question, 4, Math.floor(MAX_PUZZLES / pupils)));
  const asked = each && (await askRequest(PRINT_TITLE, lastRecipe(context)));
  if (!pupils || !each || !asked) return undefined;
  const request: Request = { ...asked.recipe, seed: asked.seed || freshSeed() };
  async function next(earlier: readonly Puzzle[], signal: AbortSignal): ReturnType<Order['next']> {
    const made = await engine.run(
      (jobs) => jobs.nextOfSet(request, earlier.map(printPuzzle)),
      signal,
    );
    if ('problem' in made) throw new Error(made.problem);
    return { puzzle: made.puzzle, name: made.seed };
  }
  return {
    name: forClass ? 'Class set' : 'Worksheet',
    each,
    pupils,
    largestSize: request.size,
    request,
    next,
  };
}

async function askCount(prompt: string, usual: number, most: number): Promise<number | undefined> {
  const isCount = (text: string): boolean =>
    /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= most;
  const typed = await vscode.window.showInputBox({
    title: PRINT_TITLE,
    prompt,
    value: String(Math.min(usual, most)),
    ignoreFocusOut: true,
    validateInput: (text) => (isCount(text) ? undefined : `Type a number from 1 to ${most}.`),
  });
  return typed === undefined ? undefined : Number(typed);
}

function prepare(
  { engine }: Services,
  order: Order,
): Promise<{ exercises: Exercise[]; flaws: string[] }> {
  return withProgress('Preparing puzzles', async (signal, report) => {
    const total = order.each * order.pupils;
    const exercises: Exercise[] = [];
    const flaws: string[] = [];
    while (exercises.length < total) {
      report(`${exercises.length + 1} of ${total}`, exercises.length / total);
      const { puzzle, name } = await order.next(
        exercises.map((made) => made.puzzle),
        signal,
      );
      const exercise = await engine.run((jobs) => jobs.exerciseOf(puzzle), signal);
      exercises.push(exercise);
      if (exercise.flaw) flaws.push(`${name}: ${exercise.flaw}`);
    }
    return { exercises, flaws };
  });
}

function announce(saved: vscode.Uri): void {
  // Only a file on this computer can be handed to its PDF viewer.
  const isLocal = saved.scheme === 'file' && vscode.env.remoteName === undefined;
  const message = unlinked(`${fileNameOf(saved)} is ready to print.`);
  void vscode.window
    .showInformationMessage(message, ...(isLocal ? ['Open'] : []))
    .then(async (chosen) => {
      if (!chosen) return;
      await openInViewer(saved).catch((error: unknown) => {
        const problem = `${fileNameOf(saved)} is saved, but could not be opened: ${messageOf(error)}`;
        void vscode.window.showErrorMessage(unlinked(problem));
      });
    });
}
