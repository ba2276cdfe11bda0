// `npm run bench [part...]`. Each part is bundled as the product is and runs in a process of its
// own, so that one part's compiled code and garbage do not colour the next one's figures.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bundle } from './bundle';

/** A part is a module under bench/ that exports `run`. A folder's name asks for all its parts. */
function findParts(): string[] {
  return fs
    .readdirSync('bench', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .filter((file) =>
      /^export (async )?function run\(/m.test(fs.readFileSync(`bench/${file}`, 'utf8')),
    )
    .map((file) => file.slice(0, -'.ts'.length).replaceAll(path.sep, '/'))
    .sort();
}

function runPart(name: string): boolean {
  const file = bundle(
    name,
    `import { run } from './${name}';
     Promise.resolve().then(run).catch((error) => { console.error(error.message); process.exit(1); });`,
  );
  return spawnSync(process.execPath, ['--expose-gc', file], { stdio: 'inherit' }).status === 0;
}

const parts = findParts();
const partsCalled = (name: string): string[] =>
  parts.filter((part) => part === name || part.startsWith(`${name}/`));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => partsCalled(name).length === 0);
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from ${parts.join(', ')}.`);
  process.exit(2);
}
console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}`);
for (const part of asked.length > 0 ? asked.flatMap(partsCalled) : parts) {
  if (!runPart(part)) process.exitCode = 1;
}
