// Runs test/host inside a real extension host: `latest`, `oldest` or `web`.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { build } from 'esbuild';
import { startBrowser } from './vscode/browser';
import { runDesktop } from './vscode/desktop';
import { desktopProgram, type Release } from './vscode/programs';
import { logIn, startServer } from './vscode/server';

type Host = Release | 'web';

interface Run {
  readonly extensionDevelopmentPath: string;
  readonly extensionTestsPath: string;
  readonly workspace: string;
}

const LONGEST_MS = 10 * 60_000;
/** What the workbench says as it starts, on the same channel as the reporter. */
const CHATTER = [
  /^(Resolv\w+ connection token|ChatSessionStore|Creating a socket|Attempted to report)/,
  /^(\[reconnection|\[Service Worker]|\[lifecycle]|Creation of workbench contribution)/,
  /^\[node\.js fs] readdir .* ENOENT/,
  /additional builtin extensions|`punycode` module|^Extension host .* is \w*responsive/,
];

/** Resolves to the exit code. */
async function runHostTests(host: Host): Promise<number> {
  const run = {
    extensionDevelopmentPath: path.resolve(),
    extensionTestsPath: await bundleTests(host === 'web' ? 'web' : 'node'),
    workspace: fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-host-')),
  };
  try {
    const desktop = host !== 'web' && (await desktopProgram(host));
    return await (desktop ? onDesktop(desktop, run) : underCodeServer(host, run));
  } finally {
    fs.rmSync(run.workspace, { recursive: true, force: true });
  }
}

async function bundleTests(entry: 'node' | 'web'): Promise<string> {
  const outfile = path.resolve(`out/test/${entry}.js`);
  await build({
    entryPoints: [`test/host/${entry}.ts`],
    outfile,
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    loader: { '.png': 'binary' },
    platform: entry === 'web' ? 'browser' : 'node',
    external: entry === 'web' ? ['vscode'] : ['vscode', 'mocha'],
    logLevel: 'error',
  });
  return outfile;
}

async function onDesktop(program: string, { workspace, ...paths }: Run): Promise<number> {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-code-'));
  const named = Object.entries(paths).map(([name, file]) => `--${name}=${file}`);
  try {
    return await runDesktop(program, profile, ['--disable-workspace-trust', ...named, workspace]);
  } finally {
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function underCodeServer(host: Host, { workspace, ...paths }: Run): Promise<number> {
  const settings = { 'remote.extensionKind': { 'mathdoku.mathdoku': ['web'] } };
  const server = await startServer(host === 'web' ? { settings } : { release: host });
  const browser = await startBrowser();
  try {
    await logIn(browser, server);
    const url = new URL(server.origin);
    const payload = Object.entries(paths).map(([name, file]) => [
      name,
      `vscode-remote://${url.host}${pathToFileURL(file).pathname}`,
    ]);
    url.search = String(
      new URLSearchParams({ folder: workspace, payload: JSON.stringify(payload) }),
    );
    const page = await browser.newPage();
    // The workbench calls these two globals when they exist.
    await page.exposeFunction('codeAutomationLog', (_level: string, parts: unknown[]) => {
      const line = format(...parts);
      if (!CHATTER.some((chatter) => chatter.test(line))) console.log(line);
    });
    let finish: (exitCode: number) => void;
    const finished = new Promise<number>((resolve) => (finish = resolve));
    await page.exposeFunction('codeAutomationExit', (exitCode: number) => finish(exitCode));
    await page.goto(url.href);
    return await Promise.race([finished, sleep(LONGEST_MS, 1, { ref: false })]);
  } finally {
    await browser.close();
    await server.stop();
  }
}

runHostTests(process.argv[2] as Host).then(process.exit, (error: Error) => {
  console.error(error.message);
  process.exit(1);
});
