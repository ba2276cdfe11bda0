// `npm run build` writes every bundle to dist/.
import fs from 'node:fs';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { escapeScript } from '../src/core/page/html';
import { iconsUsedBy } from './iconSubset';
import { noticesFor, withoutRepeatedTerms } from './notices';
import { WITH_WASM } from './wasm';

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
/** fontkit would bring a decoder for WOFF2, and our fonts are TrueType. */
const WITHOUT_BROTLI: Plugin = {
  name: 'without-brotli',
  setup(bundler) {
    bundler.onResolve({ filter: /^brotli\// }, ({ path }) => ({ path, namespace: 'empty' }));
    bundler.onLoad({ filter: /^/, namespace: 'empty' }, () => ({ contents: 'export default 0' }));
  },
};
/** They are most of the command line's code, which Node would parse at every start. */
const CLI_PARTS = {
  'cli/pdf': 'src/core/print/pdf/pdf.ts',
  'cli/picture': 'src/core/picture/readPicture.ts',
};
const WITH_PARTS_APART: Plugin = {
  name: 'parts-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path: imported, kind, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const file = path.resolve(resolveDir, `${imported}.ts`);
      const part = Object.entries(CLI_PARTS).find(([, source]) => path.resolve(source) === file);
      return part && { path: `./${part[0]}.js`, external: true };
    });
  },
};
const NOTO_SANS = '@expo-google-fonts/noto-sans';
const EXTENSION: BuildOptions = { format: 'cjs', plugins: [IMPORT_VSCODE_ONCE] };
const BUNDLES: BuildOptions[] = [
  { ...EXTENSION, entryPoints: { extension: 'src/extension/node.ts' }, platform: 'node' },
  { ...EXTENSION, entryPoints: { 'extension.web': 'src/extension/web.ts' } },
  {
    entryPoints: {
      'worker/puzzles': 'src/worker/puzzles.ts',
      'worker/print': 'src/worker/print.ts',
      'worker/picture': 'src/worker/picture.ts',
    },
    globalName: 'worker',
    plugins: [WITHOUT_BROTLI],
    // The host appends to this source, which a closing comment would swallow.
    sourcemap: 'external',
  },
  {
    entryPoints: {
      'webview/grid': 'webview/editor/grid.ts',
      'webview/loadText': 'webview/editor/loadText.tsx',
      'webview/learn': 'webview/learn/page.tsx',
      'webview/learnStyle': 'webview/learn/learn.css',
      'webview/loadPicture': 'webview/editor/loadPicture.tsx',
      'webview/statistics': 'webview/statistics/page.tsx',
      'webview/statisticsStyle': 'webview/statistics/statistics.css',
      'webview/today': 'webview/statistics/today.ts',
      'webview/style': 'webview/styles/style.css',
    },
    loader: { '.ttf': 'file' },
    assetNames: 'webview/[name]',
    sourcemap: 'external',
  },
  {
    entryPoints: { cli: 'src/cli/main.ts' },
    platform: 'node',
    plugins: [WITH_PARTS_APART],
    // `require` starts sooner than the loader of ES modules.
    supported: { 'dynamic-import': false },
    sourcemap: false,
  },
  { entryPoints: CLI_PARTS, platform: 'node', plugins: [WITHOUT_BROTLI], sourcemap: false },
  {
    entryPoints: {
      'fonts/regular': `${NOTO_SANS}/400Regular/NotoSans_400Regular.ttf`,
      'fonts/bold': `${NOTO_SANS}/600SemiBold/NotoSans_600SemiBold.ttf`,
    },
    loader: { '.ttf': 'copy' },
  },
];

/** On a page, Creative Commons' long text is left out. That licence asks only to be named. */
const LONGEST_NOTICE = 3000;

/** Resolves to the files that went into it. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    bundle: true,
    minify: true,
    sourcemap: true,
    target: 'es2022',
    outdir: 'dist',
    legalComments: 'none',
    logLevel: 'warning',
    ...WITH_WASM,
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** The parts that an exported page is put together from. */
async function bundlePage(): Promise<string[]> {
  const options = { outdir: 'dist/page', sourcemap: false };
  const entryPoints = { page: 'webview/page/page.tsx', helper: 'src/worker/pageHelper.ts' };
  const scripts = await bundle({ ...options, entryPoints });
  // esbuild leaves regular expressions as they are, and only ASCII survives every pipe.
  for (const name of Object.keys(entryPoints)) {
    const file = `dist/page/${name}.js`;
    fs.writeFileSync(file, escapeScript(fs.readFileSync(file, 'utf8')));
  }
  const plugins = [iconsUsedBy(fs.readFileSync('dist/page/page.js', 'utf8'))];
  const styles = await bundle({ ...options, entryPoints: ['webview/page/page.css'], plugins });
  const notices = noticesFor([...scripts, ...styles], LONGEST_NOTICE);
  fs.writeFileSync('dist/page/notices.txt', withoutRepeatedTerms(notices));
  return [...scripts, ...styles];
}

async function buildAll(): Promise<void> {
  fs.rmSync('dist', { recursive: true, force: true });
  const sources = await Promise.all([...BUNDLES.map(bundle), bundlePage()]);
  fs.writeFileSync('dist/ThirdPartyNotices.txt', noticesFor(sources.flat()));
}

buildAll().catch((error: Error) => {
  console.error(error.message.split('\n')[0]);
  process.exitCode = 1;
});
