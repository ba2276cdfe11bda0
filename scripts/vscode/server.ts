import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import type { BrowserContext } from 'playwright-core';
import { codeServer, type Release } from './programs';
import { killPlan } from './systems';
import { until } from './until';

export interface ServerOptions {
  readonly release?: Release;
  /** A packaged extension to install. */
  readonly vsix?: string;
  /** User settings. A running window does not notice a change to their file. */
  readonly settings?: Record<string, unknown>;
  /** Keeps Workspace Trust on, so that the folder opens in Restricted Mode. */
  readonly restricted?: boolean;
  /** Where settings, games and statistics outlast the server. Extensions are installed anew. */
  readonly lastingFolder?: string;
}

export interface Server {
  readonly origin: string;
  /** New at each start. Without it, any account on the machine could use the server's terminal. */
  readonly password: string;
  /** VS Code's `User` folder. */
  readonly userFolder: string;
  stop(): Promise<void>;
}

const DATA = 'data';
const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'remote.autoForwardPorts': false,
};

/** Starts code-server on a free loopback port, with a new profile unless it has a lasting one. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const program = path.resolve(codeServer(options.release ?? 'latest'));
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-code-'));
  const env = environmentFor(program, profile);
  // The data folder is named from here, since conda's wrapper splits arguments at spaces.
  const cwd = options.lastingFolder ?? profile;
  const userFolder = path.join(cwd, DATA, 'User');
  const password = randomBytes(16).toString('hex');
  const common = prepareProfile(profile, userFolder, password, options.settings);
  if (options.vsix) {
    // The checkout's path may have spaces too.
    const copy = path.join(profile, 'extension.vsix');
    fs.copyFileSync(options.vsix, copy);
    const { status, error, output } = spawn.sync(
      program,
      [...common, '--install-extension', copy],
      { env, cwd },
    );
    if (status !== 0)
      throw error ?? new Error(`The extension was not installed:\n${output.join('')}`);
  }

  const portFile = path.join(cwd, 'port');
  const address = `127.0.0.1:${await lastPortIfFree(portFile)}`;
  const serving = ['--bind-addr', address, '--disable-proxy', '--ignore-last-opened'];
  if (!options.restricted) serving.push('--disable-workspace-trust');
  // In a process group of its own, so that its extension hosts end with it.
  const child = spawn(program, [...common, ...serving], {
    env,
    cwd,
    detached: true,
    stdio: 'pipe',
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (log += chunk));
  const exited = once(child, 'exit');
  function end(): void {
    if (child.pid && child.exitCode === null) killTree(child.pid);
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', end);
  const origin = await until(() => {
    if (child.exitCode !== null) throw new Error(`code-server exited:\n${log}`);
    return /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(log)?.[1];
  }, 'code-server to listen');
  fs.writeFileSync(portFile, new URL(origin).port);
  async function stop(): Promise<void> {
    process.off('exit', end);
    end();
    await exited;
  }
  return { origin, password, userFolder, stop };
}

export async function logIn(browser: BrowserContext, { origin, password }: Server): Promise<void> {
  const reply = await browser.request.post(`${origin}/login`, {
    form: { password },
    maxRedirects: 0,
  });
  if (reply.status() !== 302) throw new Error('code-server refused its password.');
}

function killTree(pid: number): void {
  const plan = killPlan(pid, process.platform);
  if ('group' in plan) process.kill(plan.group, 'SIGKILL');
  else spawn.sync('taskkill', plan.taskkill);
}

/** The browser keeps open tabs and unsaved text by address. Port 0 is any free one. */
async function lastPortIfFree(portFile: string): Promise<number> {
  if (!fs.existsSync(portFile)) return 0;
  try {
    const port = Number(fs.readFileSync(portFile, 'utf8'));
    const probe = net.createServer().listen(port, '127.0.0.1');
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return port;
  } catch {
    return 0;
  }
}

function environmentFor(program: string, profile: string): NodeJS.ProcessEnv {
  // Inside a VS Code terminal these would hand the request to that other VS Code.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$|(HASHED_)?PASSWORD$|NODE_OPTIONS$)/.test(name),
  );
  return {
    ...Object.fromEntries(own),
    // conda's wrapper runs the first `node` on the PATH.
    PATH: path.dirname(program) + path.delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: path.join(profile, 'xdg'),
  };
}

/** Returns the arguments that select the profile. */
function prepareProfile(
  profile: string,
  userFolder: string,
  password: string,
  settings = {},
): string[] {
  const [config, settingsFile] = [
    path.join(profile, 'config.yaml'),
    path.join(userFolder, 'settings.json'),
  ];
  fs.mkdirSync(userFolder, { recursive: true });
  // Given the password itself, code-server runs Argon2 on every request. A random one needs no slow hash.
  const hash = createHash('sha256').update(password).digest('hex');
  fs.writeFileSync(config, `auth: password\nhashed-password: "${hash}"\n`, { mode: 0o600 });
  if (!fs.existsSync(settingsFile))
    fs.writeFileSync(settingsFile, JSON.stringify({ ...QUIET, ...settings }));
  return [
    ...['--config', config],
    ...['--user-data-dir', DATA],
    ...['--extensions-dir', path.join(profile, 'extensions')],
    ...['--disable-telemetry', '--disable-update-check'],
  ];
}
