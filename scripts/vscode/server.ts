import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { codeServer, type Release } from './programs';
import { until } from './until';

export interface ServerOptions {
  readonly release?: Release;
  /** A packaged extension to install. */
  readonly vsix?: string;
  /** User settings. A running window does not notice a change to their file. */
  readonly settings?: Record<string, unknown>;
  /** Keeps Workspace Trust on, so that the folder opens in Restricted Mode. */
  readonly restricted?: boolean;
}

export interface Server {
  readonly origin: string;
  /** VS Code's `User` folder. */
  readonly userFolder: string;
  stop(): Promise<void>;
}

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

/** Starts code-server on a free loopback port, with a new profile that ends with it. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const program = codeServer(options.release ?? 'latest');
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-code-'));
  const env = environmentFor(program, profile);
  const userFolder = path.join(profile, 'data', 'User');
  const common = prepareProfile(profile, userFolder, options.settings);
  if (options.vsix) {
    // conda's wrapper splits arguments at spaces, and the checkout's path may have some.
    const copy = path.join(profile, 'extension.vsix');
    fs.copyFileSync(options.vsix, copy);
    await promisify(execFile)(program, [...common, '--install-extension', copy], { env });
  }

  const serving = ['--bind-addr', '127.0.0.1:0', '--disable-proxy', '--ignore-last-opened'];
  if (!options.restricted) serving.push('--disable-workspace-trust');
  // In a process group of its own, so that its extension hosts end with it.
  const child = spawn(program, [...common, ...serving], { env, detached: true, stdio: 'pipe' });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  const exited = once(child, 'exit');
  function end(): void {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', end);
  const origin = await until(() => {
    if (child.exitCode !== null) throw new Error(`code-server exited:\n${log}`);
    return /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(log)?.[1];
  }, 'code-server to listen');
  async function stop(): Promise<void> {
    process.off('exit', end);
    end();
    await exited;
  }
  return { origin, userFolder, stop };
}

function environmentFor(program: string, profile: string): NodeJS.ProcessEnv {
  // Inside a VS Code terminal these would hand the request to that other VS Code.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$|NODE_OPTIONS$)/.test(name),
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
function prepareProfile(profile: string, userFolder: string, settings = {}): string[] {
  const [config, settingsFile] = [
    path.join(profile, 'config.yaml'),
    path.join(userFolder, 'settings.json'),
  ];
  fs.mkdirSync(userFolder, { recursive: true });
  fs.writeFileSync(config, 'auth: none\n');
  fs.writeFileSync(settingsFile, JSON.stringify({ ...QUIET, ...settings }));
  return [
    ...['--config', config],
    ...['--user-data-dir', path.dirname(userFolder)],
    ...['--extensions-dir', path.join(profile, 'extensions')],
    ...['--disable-telemetry', '--disable-update-check'],
  ];
}
