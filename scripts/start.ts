// `npm start` opens VS Code with the extension and the examples.
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { findOnPath } from './vscode/programs';
import { startServer } from './vscode/server';

const EXAMPLES = path.resolve('examples');
/** Outside the checkout, so that cleaning it deletes no games. */
const PROFILE = path.resolve(
  process.env.XDG_DATA_HOME || path.join(os.homedir(), '.local', 'share'),
  'mathdoku',
);

async function start(): Promise<void> {
  const code = findOnPath('code');
  if (code) {
    const command = `"${code}" "--extensionDevelopmentPath=${path.resolve()}" "${EXAMPLES}"`;
    process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
    return;
  }
  const { origin } = await startServer({ vsix: 'mathdoku.vsix', lastingFolder: PROFILE });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  console.log(
    `\nOpen ${origin}/?folder=${encodeURI(EXAMPLES)}\nCtrl+C stops it. Your games stay in ${PROFILE}.`,
  );
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
