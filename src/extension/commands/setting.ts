import * as vscode from 'vscode';
import { printBlank } from '../../core/language/print';
import { describeResult, type GradedRepair } from '../../core/setter/change';
import { previewOf, type RepairPreview } from '../../core/setter/report';
import type { GridView } from '../grid/gridView';
import { UNSAVED } from '../grid/unsaved';
import { draftOf } from '../language/drafts';
import { applyText } from '../language/edits';
import { pick } from '../pick';
import { withProgress } from '../progress';
import { askRules } from './choices';
import { editableUri, gridUri, targetPuzzle, type Command } from './target';

const OUTDATED = 'The puzzle has changed, so nothing was repaired. Run Repair again.';

export const newPuzzle: Command = async (services) => {
  const rules = await askRules('Draw a New Puzzle', 6);
  if (rules) await edit(services, await services.drafts.create(printBlank(rules)));
};

export const edit: Command = async (services, uri) => {
  const view = await services.grids.open(await editableUri(services, await gridUri(services, uri)));
  view.setMode('edit');
};

export const repair: Command = async (services, uri) => {
  const { verdicts, engine, drafts } = services;
  const { uri: source, puzzle } = await targetPuzzle(services, uri);
  const document = await vscode.workspace.openTextDocument(source);
  verdicts.watch(document);
  const draft = draftOf(document);
  const repairs = await withProgress('Looking for a repair', async (signal) => {
    const verdict =
      verdicts.of(document) ?? (await engine.run((jobs) => jobs.judge(puzzle), signal));
    return verdict.solutions === 'unique' ? undefined : verdicts.repairsOf(document, signal);
  });
  const { showInformationMessage } = vscode.window;
  if (!repairs)
    return void showInformationMessage(
      'This puzzle has exactly one solution, and needs no repair.',
    );
  if (draftOf(document) === draft && repairs.length === 0) return offerToLookHarder(document);
  const view = await services.grids.reveal(source);
  if (draftOf(document) !== draft) return void showInformationMessage(OUTDATED);
  const chosen = await chooseRepair(view, repairs);
  if (!chosen) return;
  if (draftOf(document) !== draft) return void showInformationMessage(OUTDATED);
  if (source.scheme === UNSAVED) return edit(services, await drafts.create(chosen.text));
  await applyText(document, chosen.text);
};

export const lookHarder: Command = async (services, uri) => {
  const document = await vscode.workspace.openTextDocument((await targetPuzzle(services, uri)).uri);
  await withProgress('Looking harder', (signal) => services.verdicts.lookHarder(document, signal));
};

/** The grid shows each repair as the highlight comes to it. */
async function chooseRepair(
  view: GridView,
  repairs: readonly GradedRepair[],
): Promise<RepairPreview | undefined> {
  const draft = draftOf(view.document);
  const options = repairs.map((graded) => {
    const preview = previewOf(draft, graded);
    return { label: preview.title, description: describeResult(graded), value: preview };
  });
  const chosen = await pick(options, {
    title: 'Repair',
    placeholder: 'Each of these leaves exactly one solution. The grid shows the result',
    onHighlight: (preview) =>
      view.setPreview(draftOf(view.document) === draft ? preview : undefined),
  });
  // A second Repair closes this list, and may have put up its own preview already.
  if (options.some(({ value }) => value === view.preview)) view.setPreview(undefined);
  return chosen;
}

function offerToLookHarder(document: vscode.TextDocument): void {
  void vscode.window
    .showInformationMessage('No repair was found before the work ran out.', 'Look Harder')
    .then(async (chosen) => {
      if (!chosen) return;
      await vscode.commands.executeCommand('mathdoku.lookHarder', document.uri);
      await vscode.commands.executeCommand('mathdoku.repair', document.uri);
    });
}
