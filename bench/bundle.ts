import path from 'node:path';
import { buildSync } from 'esbuild';
import { WITH_WASM } from '../scripts/wasm';

/** Bundles `source`, whose imports start from bench/, into out/bench/ and gives the file's path. */
export function bundle(name: string, source: string): string {
  const outfile = path.resolve('out/bench', `${name}.js`);
  buildSync({
    stdin: { contents: source, resolveDir: path.resolve('bench') },
    ...WITH_WASM,
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['esbuild', 'playwright-core', '@vscode/test-electron', '@napi-rs/canvas'],
  });
  return outfile;
}
