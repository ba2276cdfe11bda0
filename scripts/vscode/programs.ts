import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { downloadAndUnzipVSCode, SilentReporter } from '@vscode/test-electron';
import spawn from 'cross-spawn';
import { chromium } from 'playwright-core';
import { desktopExecutable, type Machine } from './systems';

/** The tests use code-server's internals, so its versions are pinned. 4.99 is VS Code 1.99. */
const CODE_SERVERS = { latest: '4.114.0', oldest: '4.99.4' } as const;
export type Release = keyof typeof CODE_SERVERS;
const OLDEST_DESKTOP = '1.99.3';
/** The newest that npm can build on Node 20. */
const LATEST_ON_NPM = '4.100.3';
const CACHE = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
  'mathdoku',
);

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const endings = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];
  return names
    .flatMap((name) => endings.map((ending) => name + ending))
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
}

export function thisMachine(): Machine {
  const { platform, env } = process;
  const isFetched = fs.existsSync(path.join(CACHE, `code-server-${CODE_SERVERS.latest}`));
  // conda-forge has no code-server for Windows, and the build from npm has been tried on Linux alone.
  const tools = { linux: ['micromamba', 'rg'], darwin: ['micromamba'] }[String(platform)] ?? [];
  return {
    platform,
    hasCode: Boolean(findOnPath('code')),
    hasScreen: platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY),
    canServe:
      Boolean(env.CODE_SERVER || findOnPath(...tools)) || (platform !== 'win32' && isFetched),
  };
}

/** Desktop VS Code, if it can be downloaded and there is a screen to show it on. */
export async function desktopProgram(release: Release): Promise<string | undefined> {
  if (!thisMachine().hasScreen) return undefined;
  const version = release === 'latest' ? 'stable' : OLDEST_DESKTOP;
  try {
    const options = { version, cachePath: CACHE, reporter: new SilentReporter() };
    const expected = await downloadAndUnzipVSCode(options);
    return desktopExecutable(expected, process.platform, fs.existsSync);
  } catch (error) {
    console.log(`VS Code could not be downloaded: ${String(error)}`);
    return undefined;
  }
}

/** Fetches it if it is missing. */
export function codeServer(release: Release): string {
  const chosen = release === 'latest' ? process.env.CODE_SERVER : undefined;
  if (chosen) return path.resolve(chosen);
  const version = CODE_SERVERS[release];
  const fromConda = path.join(CACHE, `code-server-${version}`);
  const program = path.join(fromConda, 'bin', 'code-server');
  if (fs.existsSync(program)) return program;
  if (process.platform === 'win32')
    throw new Error('This needs code-server, which has no build for Windows. Run it in WSL.');
  if (!findOnPath('micromamba'))
    return codeServerFromNpm(release === 'latest' ? LATEST_ON_NPM : version);
  console.log(`Fetching code-server ${version} from conda-forge…`);
  const create = ['create', '-y', '-q', '-p', fromConda, '-c', 'conda-forge'];
  if (succeeds('micromamba', [...create, `code-server=${version}`])) return program;
  throw new Error(`Install code-server ${version}, and set CODE_SERVER to its path.`);
}

/** Its own install script needs more than npm can give, so this builds only what the tests use. */
function codeServerFromNpm(version: string): string {
  const folder = path.join(CACHE, `code-server-npm-${version}`);
  const home = path.join(folder, 'node_modules', 'code-server');
  const [program, stamp] = [path.join(home, 'out/node/entry.js'), path.join(folder, 'complete')];
  if (fs.existsSync(stamp)) return program;
  // VS Code finds files with ripgrep, which its npm package would download from elsewhere.
  const ripgrep = findOnPath('rg');
  if (!ripgrep)
    throw new Error('Install micromamba, or ripgrep so that npm can build code-server.');
  console.log(`Building code-server ${version} from npm…`);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  const install = ['install', '--omit=dev', '--ignore-scripts'];
  const steps: [folder: string, npmArguments: string[]][] = [
    [folder, [...install, `code-server@${version}`]],
    [folder, ['rebuild', 'argon2']],
    [path.join(home, 'lib/vscode'), install],
    [path.join(home, 'lib/vscode'), ['rebuild', 'native-watchdog', '@vscode/spdlog']],
    [path.join(home, 'lib/vscode/extensions'), install],
  ];
  if (!steps.every(([where, npmArguments]) => succeeds('npm', npmArguments, where)))
    throw new Error(
      'Install micromamba, or g++, make and Python so that npm can build code-server.',
    );
  fs.cpSync(ripgrep, path.join(home, 'lib/vscode/node_modules/@vscode/ripgrep/bin/rg'), {
    dereference: true,
  });
  fs.writeFileSync(stamp, '');
  return program;
}

/** Fetches Playwright's own if the machine has none. */
export function browserProgram(): string {
  const installed =
    process.env.CHROMIUM ?? findOnPath('chromium', 'google-chrome', 'chromium-browser');
  if (installed) return installed;
  const fetched = chromium.executablePath();
  if (!fs.existsSync(fetched)) {
    console.log('Fetching Chromium…');
    succeeds('npx', ['playwright-core', 'install', '--no-shell', 'chromium']);
  }
  if (fs.existsSync(fetched)) return fetched;
  throw new Error('Install Chromium (apt-get install chromium), or set CHROMIUM to its path.');
}

function succeeds(program: string, parameters: string[], cwd?: string): boolean {
  // An outer `npm run` passes its own project's settings down through these.
  const inherited = Object.entries(process.env).filter(
    ([name]) => name !== 'npm_config_local_prefix',
  );
  const env = { ...Object.fromEntries(inherited), npm_config_build_from_source: 'true' };
  return spawn.sync(program, parameters, { cwd, env, stdio: 'ignore' }).status === 0;
}
