import * as vscode from 'vscode';
import { printSize } from '../../core/language/print';
import { repairInText } from '../../core/setter/report';
import { UNSAVED } from '../grid/unsaved';
import { draftOf } from '../language/drafts';
import { workspaceEditTo } from '../language/edits';
import { pick } from '../pick';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { pickSize } from './choices';
import { targetPuzzle, targetUri, type Command } from './target';

export const newPuzzle: Command = async (services) => {
  const size = await pickSize('Draw a New Puzzle', 6);
  if (size) await edit(services, await services.drafts.create(`${printSize(size)}\n`));
};

export const edit: Command = async (services, uri) => {
  const view = await services.grids.open(await editable(services, targetUri(services, uri)));
  view.setMode('edit');
};

export const repair: Command = async (services, uri) => {
  const source = await editable(services, (await targetPuzzle(services, uri)).uri);
  if (source.toString() !== targetUri(services, uri).toString()) await edit(services, source);
  const document = await vscode.workspace.openTextDocument(source);
  const { verdicts } = services;
  verdicts.watch(document);
  const draft = draftOf(document);
  const repairs = await withProgress('Looking for a repair', (signal) =>
    verdicts.repairsOf(document, signal),
  );
  if (draftOf(document) !== draft) return;
  if (repairs.length === 0) return offerToLookHarder(services, document);
  const options = repairs
    .map((found) => repairInText(draft, found))
    .map(({ title, text }) => ({ label: title, value: text }));
  const text = await pick(options, {
    title: 'Repair',
    placeholder: 'Each of these leaves exactly one solution',
  });
  if (text && draftOf(document) === draft)
    await vscode.workspace.applyEdit(workspaceEditTo(document, text));
};

export const lookHarder: Command = async (services, uri) => {
  const document = await vscode.workspace.openTextDocument((await targetPuzzle(services, uri)).uri);
  await withProgress('Looking harder', (signal) => services.verdicts.lookHarder(document, signal));
};

function offerToLookHarder(services: Services, document: vscode.TextDocument): void {
  const { showInformationMessage } = vscode.window;
  if (services.verdicts.of(document)?.solutions === 'unique') {
    return void showInformationMessage(
      'This puzzle has exactly one solution, and needs no repair.',
    );
  }
  void showInformationMessage('No repair was found before the work ran out.', 'Look Harder').then(
    async (chosen) => {
      if (!chosen) return;
      await vscode.commands.executeCommand('mathdoku.lookHarder', document.uri);
      await vscode.commands.executeCommand('mathdoku.repair', document.uri);
    },
  );
}

/** A puzzle with no file cannot change, so its copy becomes a draft. */
async function editable({ drafts }: Services, uri: vscode.Uri): Promise<vscode.Uri> {
  if (uri.scheme !== UNSAVED) return uri;
  return drafts.create((await vscode.workspace.openTextDocument(uri)).getText());
}
