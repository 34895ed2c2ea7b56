// ESLint's settings for all script: the page, the tools and the tests. Paths start at the checkout.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  {
    files: ['web/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['web/tsconfig.json', 'web/tsconfig.workers.json'],
        tsconfigRootDir: process.cwd(),
      },
    },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    // These also hold functions that run in the page.
    files: ['tests/{browser,bench,display}/**/*.mjs'],
    languageOptions: { globals: globals.browser },
  },
  {
    // Emscripten pastes a library into its own script, where these names are in scope.
    files: ['src/**/*.js'],
    languageOptions: {
      sourceType: 'script',
      globals: Object.fromEntries(
        [
          ...['addToLibrary', 'autoAddDeps', 'Module', 'HEAPU8', 'HEAP32', 'HEAPU32', 'HEAPF32'],
          ...['UTF8ToString', 'stringToNewUTF8', '_malloc', '_free'],
        ].map((name) => [name, 'readonly']),
      ),
    },
  },
);
