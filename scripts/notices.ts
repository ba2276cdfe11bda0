import fs from 'node:fs';
import path from 'node:path';
import glob from 'fast-glob';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
}

/** These have no licence file. Each has the author and the licence of the package named for it. */
const LICENSED_AS: Readonly<Record<string, string>> = { dfa: '@cantoo/fontkit' };

/** The licences of the packages that these bundled files come from. A longer one is only named. */
export function noticesFor(sources: readonly string[], longest = Infinity): string {
  const folders = sources.flatMap(
    (source) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(source) ?? [],
  );
  return [...new Set(folders)]
    .sort()
    .map((folder) => noticeOf(folder, longest))
    .join(`\n\n${'='.repeat(80)}\n\n`);
}

/** Keeps each copyright line, but gives the MIT licence's terms only once. */
export function withoutRepeatedTerms(notices: string): string {
  const seen = new Set<string>();
  return notices.replace(
    /Permission is hereby granted[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\.?/g,
    (terms) => {
      const words = terms.replace(/\W+/g, ' ').trim();
      if (seen.has(words)) return 'The MIT permission notice above applies here too.';
      seen.add(words);
      return terms;
    },
  );
}

function noticeOf(folder: string, longest: number): string {
  const read = (file: string): string =>
    fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('\r', '').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Manifest;
  // A decoder's compiled code has a licence of its own.
  const files = glob.sync(['licen[cs]e*', 'codec/licen[cs]e*'], {
    cwd: folder,
    caseSensitiveMatch: false,
  });
  if (name in LICENSED_AS)
    return `${name} ${version} (${license})\n\nBy the author of ${LICENSED_AS[name]}, under the same terms.`;
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  return [
    `${name} ${version} (${license})`,
    ...files.map(read).filter((text) => text.length <= longest),
  ].join('\n\n');
}
