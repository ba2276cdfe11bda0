// `npm run build` writes every bundle to dist/.
import fs from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { noticesFor } from './notices';

/** esbuild would copy the whole API for each file that imports it, which slows activation. */
const IMPORT_VSCODE_ONCE: Plugin = {
  name: 'once',
  setup(bundler) {
    bundler.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    bundler.onLoad({ filter: /^vscode$/, namespace: 'once' }, () => ({
      contents: "export * from 'vscode';",
    }));
  },
};
const EXTENSION: BuildOptions = { format: 'cjs', plugins: [IMPORT_VSCODE_ONCE] };
const BUNDLES: BuildOptions[] = [
  { ...EXTENSION, entryPoints: { extension: 'src/extension/node.ts' }, platform: 'node' },
  { ...EXTENSION, entryPoints: { 'extension.web': 'src/extension/web.ts' } },
  {
    entryPoints: {
      'worker/puzzles': 'src/worker/puzzles.ts',
      'worker/print': 'src/worker/print.ts',
    },
    globalName: 'worker',
    // The host appends to this source, which a closing comment would swallow.
    sourcemap: 'external',
  },
  {
    entryPoints: {
      'webview/grid': 'webview/editor/grid.ts',
      'webview/loadText': 'webview/editor/loadText.tsx',
      'webview/statistics': 'webview/statistics/page.tsx',
      'webview/statisticsStyle': 'webview/statistics/statistics.css',
      'webview/today': 'webview/statistics/today.ts',
      'webview/style': 'webview/styles/style.css',
    },
    loader: { '.ttf': 'file' },
    assetNames: 'webview/[name]',
    sourcemap: 'external',
  },
  { entryPoints: { cli: 'src/cli/main.ts' }, platform: 'node', sourcemap: false },
];

async function buildAll(): Promise<void> {
  fs.rmSync('dist', { recursive: true, force: true });
  const results = await Promise.all(
    BUNDLES.map((options) =>
      build({
        bundle: true,
        minify: true,
        sourcemap: true,
        target: 'es2022',
        outdir: 'dist',
        legalComments: 'none',
        logLevel: 'warning',
        ...options,
        metafile: true,
      }),
    ),
  );
  const sources = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  fs.writeFileSync('dist/ThirdPartyNotices.txt', noticesFor(sources));
}

buildAll().catch((error: Error) => {
  console.error(error.message.split('\n')[0]);
  process.exitCode = 1;
});
