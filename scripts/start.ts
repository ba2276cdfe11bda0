// `npm start` opens VS Code with the extension and the examples.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { findOnPath } from './vscode/programs';
import { startServer } from './vscode/server';

const EXAMPLES = path.resolve('examples');

async function start(): Promise<void> {
  const code = findOnPath('code');
  if (code) {
    const command = `"${code}" "--extensionDevelopmentPath=${path.resolve()}" "${EXAMPLES}"`;
    process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
    return;
  }
  const { origin } = await startServer({ vsix: 'mathdoku.vsix' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  console.log(`\nOpen ${origin}/?folder=${encodeURI(EXAMPLES)}\nCtrl+C stops it.`);
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
