import assert from 'node:assert/strict';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';

describe('the linter', () => {
  const linter = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

  for (const [filePath, code, rule] of [
    ['src/core/puzzle/a.ts', "import 'vscode';", 'no-restricted-imports'],
    ['src/core/solver/a.ts', "import 'node:fs';", 'no-restricted-imports'],
    ['src/core/game/a.ts', "import '../../extension/files';", 'no-restricted-imports'],
    ['src/extension/a.ts', "import 'node:fs';", 'no-restricted-imports'],
    ['webview/a.ts', "import '../src/extension/files';", 'no-restricted-imports'],
    ['src/core/generate/a.ts', 'Math.random();', 'no-restricted-properties'],
    ['src/core/deduce/a.ts', 'Date.now();', 'no-restricted-globals'],
    ['src/cli/a.ts', 'export let a: any;', '@typescript-eslint/no-explicit-any'],
  ]) {
    it(`refuses ${code} in ${filePath}`, async () => {
      const [{ messages }] = await linter.lintText(code, { filePath });
      assert.deepEqual(
        messages.map(({ ruleId }) => ruleId),
        [rule],
      );
    });
  }
});
