import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as oniguruma from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
import manifest from '../../../package.json';

describe('the TextMate grammar', () => {
  let registry;
  before(async () => {
    await oniguruma.loadWASM(
      fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')),
    );
    registry = new Registry({
      onigLib: Promise.resolve(oniguruma),
      async loadGrammar(scope) {
        const { path } = manifest.contributes.grammars.find(({ scopeName }) => scopeName === scope);
        return JSON.parse(fs.readFileSync(path, 'utf8'));
      },
    });
  });

  /** The pieces of the text that have a scope with this word in it. */
  async function scoped(word, text, scope = 'source.mathdoku') {
    const grammar = await registry.loadGrammar(scope);
    let state = INITIAL;
    return text.split('\n').flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      return tokens
        .filter(({ scopes }) => scopes.at(-1).split('.').includes(word))
        .map(({ startIndex, endIndex }) => line.slice(startIndex, endIndex));
    });
  }

  it('tells targets, operators and cells apart', async () => {
    const text = '12x 1,2\n 3 ÷ 10; 11\n4 5';
    assert.deepEqual(await scoped('target', text), ['12', '3', '4']);
    assert.deepEqual(await scoped('operator', text), ['x', '÷']);
    assert.deepEqual(await scoped('cell', text), ['1', '2', '10', '11', '5']);
  });

  it('knows every way of typing an operator', async () => {
    const signs = [...'+-–−xX×*÷/:'];
    assert.deepEqual(
      await scoped('operator', signs.map((sign) => `2${sign} 1,2`).join('\n')),
      signs,
    );
  });

  it('knows comments, the size and titles', async () => {
    assert.deepEqual(await scoped('comment', '3+ 1,2 # 4,5'), ['#', ' 4,5']);
    assert.deepEqual(await scoped('size', '# size 6'), ['size', '6']);
    assert.deepEqual(await scoped('heading', '4x4 easy\n4x 1,2'), ['4x4 easy']);
  });

  it('colours a Markdown block, and stops at its end', async () => {
    const text = '```mathdoku\n3+ 1,2\n```\n7+ 3,4\n```js\n9+ 5,6\n```';
    assert.deepEqual(await scoped('target', text, 'markdown.mathdoku.codeblock'), ['3']);
  });
});
