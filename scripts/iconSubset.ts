import fs from 'node:fs';
import type { Plugin } from 'esbuild';
import subsetFont from 'subset-font';

const ICON_RULE = /\.codicon-([\w-]+):before \{ content: "\\(\w+)" \}/g;

/** Keeps only the icons whose names are in this script. The whole font would be a third of a page. */
export function iconsUsedBy(script: string): Plugin {
  return {
    name: 'icons',
    setup(bundler) {
      bundler.onLoad({ filter: /codicon\.css$/ }, async ({ path }) => {
        let characters = '';
        const css = fs.readFileSync(path, 'utf8').replace(ICON_RULE, (rule, name, code: string) => {
          if (!script.includes(`"${name}"`)) return '';
          characters += String.fromCodePoint(parseInt(code, 16));
          return rule;
        });
        const whole = fs.readFileSync(path.replace(/css$/, 'ttf'));
        const font = await subsetFont(whole, characters, { targetFormat: 'woff2' });
        const source = `src: url("data:font/woff2;base64,${font.toString('base64')}");`;
        return { contents: css.replace(/src: .*/, source), loader: 'css' };
      });
    },
  };
}
