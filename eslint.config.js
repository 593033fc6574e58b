import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import tseslint from 'typescript-eslint';

const NODE_ONLY = { regex: '^node:', message: 'Only src/cli runs in Node.' };
const PLATFORM = {
  regex: '^(cloudflare:|hono(?!/utils/)|@modelcontextprotocol/)',
  message: 'src/rfc is strings in, data out: no bindings, no HTTP, no MCP.',
};
const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default tseslint.config(
  { ignores: ['dist', '.wrangler', 'examples'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/rfc/**'], rules: { 'no-restricted-globals': ['error', 'fetch', 'caches', 'process'] } },
  {
    // Patterns run on text from users and RFCs, so none may be worse than linear.
    files: ['src/**'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
    },
  },
  { files: ['src/**'], ignores: ['src/cli/**'], rules: forbidImports(NODE_ONLY) },
  { files: ['src/rfc/**'], rules: forbidImports(NODE_ONLY, PLATFORM) },
);
