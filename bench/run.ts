// `npm run bench [section...]`. Each section is bundled as the product is and runs in a process of
// its own, so that one section's compiled code and garbage do not colour the next one's figures.
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import { bundle } from './bundle';

/** Each names a module in this folder that exports `async function run()`. */
const SECTIONS = ['solver', 'generator', 'hints', 'setter'];

function runSection(name: string): boolean {
  const file = bundle(
    name,
    `import { run } from './${name}';
     run().catch((error) => { console.error(error.message); process.exit(1); });`,
  );
  return spawnSync(process.execPath, ['--expose-gc', file], { stdio: 'inherit' }).status === 0;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". Choose from ${SECTIONS.join(', ')}.`);
  process.exit(2);
}
console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : SECTIONS) {
  if (!runSection(name)) process.exitCode = 1;
}
