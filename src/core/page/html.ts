import { CONTENTS_ELEMENT, HELPER_ELEMENT, type PageContents } from './contents';

export const MOST_ON_A_PAGE = 100;
export const TOO_MANY_FOR_A_PAGE = `A page holds at most ${MOST_ON_A_PAGE} puzzles.`;
/** A page must be light enough for any mail or school portal. It is all ASCII. */
const MOST_BYTES = 400_000;

/** The browser itself refuses any request that the page might make. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  'font-src data:',
  'img-src data:',
  'worker-src blob:',
].join('; ');

export interface PageRequest extends Omit<PageContents, 'id'> {
  /** Without help the page has no solver, so nothing in it can give an answer. */
  readonly hasHelp: boolean;
}

export interface PageTools {
  /** Reads a file of `dist/page`. */
  read(name: string): Promise<string>;
  fingerprint(text: string): Promise<string>;
}

/** One file that plays these puzzles. Users' words are only in its JSON, and are shown as text. */
export async function playablePage(request: PageRequest, tools: PageTools): Promise<string> {
  const html = await assemble(request, tools);
  if (html.length < MOST_BYTES) return html;
  throw new Error(
    `These puzzles make a page of over ${MOST_BYTES / 1000} KB. Put them on two pages.`,
  );
}

async function assemble(request: PageRequest, tools: PageTools): Promise<string> {
  const { puzzles, hasHelp } = request;
  const title = request.title?.trim() || (puzzles.length === 1 ? puzzles[0].title : undefined);
  const named = [title, hasHelp, puzzles.map(({ text }) => text)];
  const contents: PageContents = {
    id: await tools.fingerprint(JSON.stringify(named)),
    title,
    puzzles,
  };
  const helper = hasHelp
    ? `<script type="text/plain" id="${HELPER_ELEMENT}">${await tools.read('helper.js')}</script>\n`
    : '';
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>MathDoku</title>
<link rel="icon" href="data:,">
<style>${await tools.read('page.css')}</style>
<script type="application/json" id="${CONTENTS_ELEMENT}">${escapeScript(JSON.stringify(contents))}</script>
${helper}</head>
<body>
<noscript>This puzzle needs a web browser with JavaScript. A preview of the file cannot play it.</noscript>
<script>${await tools.read('page.js')}</script>
</body>
</html>
<!--
${await tools.read('notices.txt')}
-->
`;
}

/** Gives a script or JSON in ASCII, with nothing that could end its element. */
export function escapeScript(script: string): string {
  return script.replace(
    /<(?=\/?script|!--)|[\u007f-\uffff]/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
