import * as vscode from 'vscode';
import type { FontFiles } from '../../core/print/worksheet';

export async function readFonts({ extensionUri }: vscode.ExtensionContext): Promise<FontFiles> {
  const read = (name: keyof FontFiles): Thenable<Uint8Array> =>
    vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'fonts', `${name}.ttf`));
  const [regular, bold] = await Promise.all([read('regular'), read('bold')]);
  return { regular, bold };
}
