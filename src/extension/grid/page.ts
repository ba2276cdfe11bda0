import * as vscode from 'vscode';

const STYLESHEETS = {
  grid: 'style.css',
  loadText: 'style.css',
  learn: 'learnStyle.css',
  loadPicture: 'style.css',
  statistics: 'statisticsStyle.css',
  today: 'statisticsStyle.css',
};

/** Loads one of the bundles of `webview/`. No text of the user's is ever part of the HTML. */
export function showPage(
  webview: vscode.Webview,
  extension: vscode.Uri,
  page: keyof typeof STYLESHEETS,
): void {
  const folder = vscode.Uri.joinPath(extension, 'dist', 'webview');
  const asset = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; img-src blob:; font-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>MathDoku</title>
    <link rel="stylesheet" href="${asset(STYLESHEETS[page])}">
  </head>
  <body>
    <script nonce="${nonce}" src="${asset(`${page}.js`)}"></script>
  </body>
</html>`;
}
