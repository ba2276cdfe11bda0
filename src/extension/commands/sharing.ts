import * as vscode from 'vscode';
import { writeGameId } from '../../core/formats/keen/gameId';
import { svgOf } from '../../core/print/svg';
import { nameOf, saveWithDialog } from '../files';
import { targetPuzzle, type Command } from './target';

const NOTICE_MS = 4000;

export const copyKeenId: Command = async (services, uri) => {
  const written = writeGameId((await targetPuzzle(services, uri)).puzzle);
  if ('problem' in written) throw new Error(written.problem);
  await vscode.env.clipboard.writeText(written.id);
  vscode.window.setStatusBarMessage('Keen game ID copied', NOTICE_MS);
};

export const exportSvg: Command = async (services, uri) => {
  const target = await targetPuzzle(services, uri);
  const content = (): Uint8Array => new TextEncoder().encode(svgOf(target.puzzle));
  const saved = await saveWithDialog(`${nameOf(target.uri)}.svg`, { SVG: ['svg'] }, content);
  if (saved) vscode.window.setStatusBarMessage('SVG saved', NOTICE_MS);
};
