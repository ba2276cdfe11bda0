import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs desktop VS Code with a profile of its own, and resolves to its exit code. The launcher of
 * @vscode/test-electron goes through a shell on Windows, which splits a path at its spaces.
 */
export async function runDesktop(
  program: string,
  profile: string,
  parameters: string[],
): Promise<number> {
  const own = [
    `--user-data-dir=${profile}`,
    '--disable-extensions',
    '--disable-updates',
    '--skip-release-notes',
    '--skip-welcome',
  ];
  // A download's sandbox helper lacks the rights that Linux asks of it.
  if (process.platform === 'linux') own.push('--no-sandbox');
  // Inside another VS Code this would start the program as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(program, [...own, ...parameters], { env });
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  await once(child, 'exit');
  // Its helpers may keep these open after it has gone.
  child.stdout.destroy();
  child.stderr.destroy();
  return child.exitCode ?? 1;
}
