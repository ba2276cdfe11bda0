// `npm start` opens VS Code with the extension and the examples.
import os from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { runDesktop } from './vscode/desktop';
import { desktopProgram, thisMachine } from './vscode/programs';
import { startServer } from './vscode/server';
import { startRoute } from './vscode/systems';

const EXAMPLES = path.resolve('examples');
/** Outside the checkout, so that cleaning it deletes no games. */
const PROFILE = path.resolve(
  process.env.XDG_DATA_HOME || path.join(os.homedir(), '.local', 'share'),
  'mathdoku',
);

async function start(): Promise<void> {
  const route = startRoute(thisMachine());
  if (route === 'server') return serve();
  const parameters = [`--extensionDevelopmentPath=${path.resolve()}`, EXAMPLES];
  process.exitCode =
    route === 'installed'
      ? (spawn.sync('code', parameters, { stdio: 'inherit' }).status ?? 1)
      : await openDownloaded(parameters);
}

async function openDownloaded(parameters: string[]): Promise<number> {
  console.log('There is no `code` on the PATH. Fetching VS Code, unless it was fetched before…');
  const program = await desktopProgram('latest');
  if (!program) throw new Error('Install VS Code, and put its `code` command on the PATH.');
  console.log(`Your games stay in ${PROFILE}.`);
  return runDesktop(program, path.join(PROFILE, 'desktop'), parameters);
}

async function serve(): Promise<void> {
  const { origin, password } = await startServer({ vsix: 'mathdoku.vsix', lastingFolder: PROFILE });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  console.log(
    `\nOpen ${origin}/?folder=${encodeURI(EXAMPLES)}\nPassword: ${password}\nCtrl+C stops it. Your games stay in ${PROFILE}.`,
  );
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
