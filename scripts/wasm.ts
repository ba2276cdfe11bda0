import type { BuildOptions } from 'esbuild';

/** Puts the picture decoders' code in the bundle. They never use their own address, which it lacks. */
export const WITH_WASM: BuildOptions = {
  loader: { '.wasm': 'binary' },
  define: { 'import.meta.url': '""' },
};
