// `npm test [suite...]` runs the suites, and ends with `N passed, N failed`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { browserProgram, codeServer, desktopProgram, thisMachine } from './vscode/programs';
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

/** It takes as long as all the others, so it runs beside them. */
const LONGEST = 'ui';

interface Tally {
  readonly passed: number;
  readonly failed: number;
}

type Print = (text: string) => void;

async function tally(name: string, print: Print): Promise<Tally> {
  print(`\n=== ${name} ===\n`);
  let output = '';
  const child = spawn(process.execPath, SUITES[name], { stdio: ['ignore', 'pipe', 'pipe'] });
  child.stderr.setEncoding('utf8').on('data', print);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    print(text);
    output += stripVTControlCharacters(text);
  });
  await once(child, 'close');
  const count = (word: string): number =>
    Number(new RegExp(`^\\s*(\\d+) ${word}`, 'm').exec(output)?.[1] ?? 0);
  const passed = count('passing');
  // A suite that crashes or runs nothing has failed too.
  return { passed, failed: count('failing') || Number(child.exitCode !== 0 || passed === 0) };
}

/** The longest suite's output is held back until the others end, so that the two do not mix. */
async function tallyAll(names: readonly string[]): Promise<Tally[]> {
  let held: string[] | undefined = [];
  const print: Print = (text) => void process.stdout.write(text);
  const longest = [];
  if (names.includes(LONGEST)) {
    // Two suites must not fetch these at once.
    codeServer('latest');
    browserProgram();
    longest.push(tally(LONGEST, (text) => (held ? void held.push(text) : print(text))));
  }
  const tallies = [];
  for (const name of names) if (name !== LONGEST) tallies.push(await tally(name, print));
  print(held.join(''));
  held = undefined;
  return [...tallies, ...(await Promise.all(longest))];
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
  const runnable = [];
  const leftOut = [];
  for (const name of names) {
    // A suite that was asked for by name is never left out.
    const obstacle = !asked.includes(name) && (await obstacleTo(name));
    if (obstacle) leftOut.push(`The suite "${name}" was left out: ${obstacle}.`);
    else runnable.push(name);
  }
  const tallies = await tallyAll(runnable);
  const passed = tallies.reduce((total, suite) => total + suite.passed, 0);
  const failed = tallies.reduce((total, suite) => total + suite.failed, 0);
  console.log(['', ...leftOut, `${passed} passed, ${failed} failed`].join('\n'));
  process.exitCode = Number(failed > 0);
}

runAll(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
