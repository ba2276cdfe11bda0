import * as vscode from 'vscode';

export const execute = vscode.commands.executeCommand;
let files = 0;

export async function write(content, name = `${++files}.mathdoku`) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  await vscode.workspace.fs.writeFile(uri, bytes);
  return uri;
}

export async function open(content) {
  return (await vscode.window.showTextDocument(await write(content))).document;
}

export async function retype(document, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  await vscode.workspace.applyEdit(edit);
}

export async function closeAll() {
  await vscode.workspace.saveAll();
  await execute('workbench.action.closeAllEditors');
}

/** Repeats the assertions until they hold, and resolves to their result. */
export async function eventually(assertions) {
  for (const end = Date.now() + 30_000; ; await new Promise((wake) => setTimeout(wake, 50))) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** "duplicate-cell@2" */
export function problemsOf({ uri }) {
  return vscode.languages
    .getDiagnostics(uri)
    .map(({ code, range }) => `${code}@${range.start.line + 1}`);
}

export async function lensesOf({ uri }) {
  const lenses = await execute('vscode.executeCodeLensProvider', uri);
  return lenses.map(({ command }) => command.title).join(' | ');
}

export function fixesOf({ uri }) {
  const [{ range }] = vscode.languages.getDiagnostics(uri);
  return execute('vscode.executeCodeActionProvider', uri, range, 'quickfix');
}
