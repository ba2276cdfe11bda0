import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const SHELLS = ['extension', 'cli', 'worker', 'webview'];
const VSCODE = { regex: '^vscode$', message: 'Only src/extension imports vscode.' };
const NODE = { regex: '^node:', message: 'This code also runs in a browser.' };
const PLATFORM = ['window', 'document', 'navigator', 'self', 'process', 'Buffer', 'require'];
const CHANCE_AND_CLOCK = ['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'];

/** Forbids importing any shell but `own`, and whatever else is listed. */
function imports(own, ...patterns) {
  const others = SHELLS.filter((shell) => shell !== own).join('|');
  const shells = { regex: `^\\..*/(${others})/`, message: 'Nothing imports a shell.' };
  return { 'no-restricted-imports': ['error', { patterns: [shells, ...patterns] }] };
}

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['{src,webview,scripts,bench}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
    },
  },
  {
    files: ['src/**'],
    ignores: [...SHELLS, 'platform'].map((folder) => `src/${folder}/**`),
    rules: {
      ...imports(undefined, VSCODE, NODE),
      'no-restricted-globals': ['error', ...PLATFORM, ...CHANCE_AND_CLOCK],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['src/platform/**'], rules: imports(undefined, VSCODE, NODE) },
  { files: ['src/extension/**'], rules: imports('extension', NODE) },
  { files: ['src/worker/**'], rules: imports('worker', VSCODE, NODE) },
  { files: ['src/extension/*/node*.ts'], rules: imports('extension') },
  { files: ['src/cli/**'], rules: imports('cli', VSCODE) },
  { files: ['src/node/**'], rules: imports(undefined, VSCODE) },
  { files: ['webview/**'], rules: imports('webview', VSCODE, NODE) },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
