import * as vscode from 'vscode';
import { isMistyped } from '../../core/language/diagnostic';
import type { Draft } from '../../core/language/draft';
import { shapesOf, withCluesOf } from '../../core/language/openClues';
import { printPuzzle } from '../../core/language/print';
import { LEVELS, type Level } from '../../core/puzzle/level';
import { hasHiddenSigns, type Shapes } from '../../core/puzzle/puzzle';
import { capitalised, counted } from '../../core/puzzle/words';
import type { GridView } from '../grid/gridView';
import type { ClueOrder } from '../grid/setterState';
import { draftOf } from '../language/drafts';
import { applyText } from '../language/edits';
import { pick, type Option } from '../pick';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { LEVEL_NEEDS } from './choices';
import { freshSeed } from './generate';
import { editableUri, gridUri, type Command } from './target';

const OUTDATED = 'The puzzle has changed, so no clues were filled in. Run Suggest Clues again.';

/** The grids that wait for a suggestion. A second click there asks for nothing more. */
const waiting = new WeakSet<GridView>();

export const suggestClues: Command = async (services, uri) => {
  const source = await gridUri(services, uri);
  const document = await vscode.workspace.openTextDocument(source);
  const draft = draftOf(document);
  const shapes = shapesOf(draft);
  if (!shapes) throw new Error(whyNoShapes(draft));
  const setter = services.grids.viewsOf(source).at(0)?.setter;
  const known = setter?.order?.shapes ?? shapes;
  const open = known.open.length > 0 ? known : withAllOpen(known);
  const order = await askOrder(
    open === known
      ? `Level, for ${counted(open.open.length, 'open clue')}`
      : 'No clue is open, so every clue will be replaced. Choose a level',
    {
      shapes: open,
      level: setter?.lastOrder?.level ?? 'medium',
      hiddenOperators: setter?.order?.hiddenOperators ?? hasHiddenSigns(shapes),
      earlier: [],
    },
  );
  if (!order) return;
  if (draftOf(document) !== draft) return void vscode.window.showInformationMessage(OUTDATED);
  await suggest(services, await services.grids.reveal(await editableUri(services, source)), order);
};

export const suggestAgain: Command = async (services, uri) => {
  const view = await services.grids.reveal(await gridUri(services, uri));
  if (view.setter.order) await suggest(services, view, view.setter.order);
};

async function suggest({ engine }: Services, view: GridView, order: ClueOrder): Promise<void> {
  if (waiting.has(view)) return;
  waiting.add(view);
  const { document, setter } = view;
  const { shapes, ...asked } = order;
  const draft = draftOf(document);
  const request = { ...asked, seed: freshSeed() };
  try {
    const found = await withProgress('Looking for clues', (signal) =>
      engine.run((jobs) => jobs.suggestClues(shapes, request), signal),
    );
    if (draftOf(document) !== draft) return void vscode.window.showInformationMessage(OUTDATED);
    // With nothing to point at, the card would only hide the verdict on the puzzle that stays.
    if ('obstacle' in found && draft.puzzle && found.obstacle.cells.length === 0)
      return void vscode.window.showInformationMessage(found.obstacle.reason);
    view.setMode('edit');
    setter.obstacle = 'obstacle' in found ? found.obstacle : undefined;
    if ('puzzle' in found) {
      setter.lastOrder = { ...order, earlier: [...order.earlier, printPuzzle(found.puzzle)] };
      const text = withCluesOf(draft, found.puzzle);
      await view.textHistory.asOneStep(() => applyText(document, text));
    }
    view.refresh();
  } finally {
    waiting.delete(view);
  }
}

async function askOrder(placeholder: string, order: ClueOrder): Promise<ClueOrder | undefined> {
  const { level, hiddenOperators } = order;
  const options: Option<Level | 'signs'>[] = [
    ...LEVELS.map((value) => ({
      label: capitalised(value),
      description: LEVEL_NEEDS[value],
      value,
    })),
    {
      label: 'Signs',
      description: hiddenOperators ? 'hidden' : 'shown',
      section: 'options',
      value: 'signs',
    },
  ];
  const chosen = await pick(options, { title: 'Suggest Clues', placeholder, current: level });
  if (chosen === 'signs')
    return askOrder(placeholder, { ...order, hiddenOperators: !hiddenOperators });
  return chosen && { ...order, level: chosen };
}

function withAllOpen(shapes: Shapes): Shapes {
  return { ...shapes, cages: [], open: shapes.cages.map(({ cells }) => cells) };
}

function whyNoShapes({ diagnostics }: Draft): string {
  const [{ span, message }] = diagnostics.filter(isMistyped);
  return `Clues need a grid that is all cages. Line ${span.line + 1}: ${message}`;
}
