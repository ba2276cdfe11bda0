import { buildSync } from 'esbuild';

/** Returns a function that loads the worker's jobs anew, with every cache and buffer unused. */
export function freshJobsLoader() {
  const { outputFiles } = buildSync({
    entryPoints: ['src/protocol/jobs.ts'],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'bundle',
  });
  return new Function(`${outputFiles[0].text}; return bundle.jobs;`);
}
