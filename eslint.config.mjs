import js from '@eslint/js';
import globals from 'globals';

export default [
  // Puzzles are data.
  { ignores: ['build*/', '.deps/', 'tests/cases/', 'tests/exercises/*/', 'tests/fixtures/', 'tests/tutor/explanations/', 'docs/examples/'] },
  js.configs.recommended,
  {
    files: ['src/**/js/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: { native: 'readonly' } },
  },
  { files: ['src/present/page/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['src/tutor/grade/props/*.js'], languageOptions: { sourceType: 'script', globals: globals['shared-node-browser'] } },
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
