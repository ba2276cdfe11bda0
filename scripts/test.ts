// `npm test [suite...]` runs the suites one after another, and ends with `N passed, N failed`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { desktopProgram, thisMachine } from './vscode/programs';
import { leavesOutServerSuites } from './vscode/systems';

const mocha = (folder: string): string[] => [
  require.resolve('mocha/bin/mocha.js'),
  `test/${folder}/**/*.test.ts`,
];
const inHost = (host: string): string[] => ['--import', 'tsx', 'scripts/hostTests.ts', host];

/** Each suite's arguments to Node. */
const USUAL = {
  unit: mocha('unit'),
  cli: mocha('cli'),
  host: inHost('latest'),
  oldest: inHost('oldest'),
  web: inHost('web'),
  ui: mocha('ui'),
};
/** The others need Keen, Poppler or a folder of puzzles, which `npm test` cannot fetch. */
const SUITES: Record<string, string[]> = {
  ...USUAL,
  peer: mocha('peer'),
  outside: mocha('outside'),
};

async function tally(name: string): Promise<{ passed: number; failed: number }> {
  console.log(`\n=== ${name} ===`);
  let output = '';
  const child = spawn(process.execPath, SUITES[name], { stdio: ['ignore', 'pipe', 'inherit'] });
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    process.stdout.write(text);
    output += stripVTControlCharacters(text);
  });
  await once(child, 'close');
  const count = (word: string): number =>
    Number(new RegExp(`^\\s*(\\d+) ${word}`, 'm').exec(output)?.[1] ?? 0);
  const passed = count('passing');
  // A suite that crashes or runs nothing has failed too.
  return { passed, failed: count('failing') || Number(child.exitCode !== 0 || passed === 0) };
}

/** Why this machine cannot run one of the usual suites. */
async function obstacleTo(name: string): Promise<string | undefined> {
  if (!leavesOutServerSuites(thisMachine())) return undefined;
  if (name === 'web' || name === 'ui') return 'it needs code-server';
  if (name !== 'host' && name !== 'oldest') return undefined;
  const program = await desktopProgram(name === 'host' ? 'latest' : name);
  return program ? undefined : 'VS Code could not be downloaded';
}

async function runAll(asked: string[]): Promise<void> {
  const names = (asked.length > 0 ? asked : ['usual']).flatMap((name) =>
    name === 'usual' ? Object.keys(USUAL) : name,
  );
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown)
    throw new Error(
      `There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`,
    );
  let [passed, failed] = [0, 0];
  const leftOut = [];
  for (const name of names) {
    // A suite that was asked for by name is never left out.
    const obstacle = !asked.includes(name) && (await obstacleTo(name));
    if (obstacle) {
      leftOut.push(`The suite "${name}" was left out: ${obstacle}.`);
      continue;
    }
    const result = await tally(name);
    passed += result.passed;
    failed += result.failed;
  }
  console.log(['', ...leftOut, `${passed} passed, ${failed} failed`].join('\n'));
  process.exitCode = Number(failed > 0);
}

runAll(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
