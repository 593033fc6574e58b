import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import tseslint from 'typescript-eslint';

// Imports point down this list, never up.
const LAYERS = ['cli', 'http', 'mcp', 'tools', 'prefetch', 'library', 'catalog', 'upstream', 'rfc'];

const NODE_ONLY = { regex: '^node:', message: 'Only src/cli runs in Node.' };
const PLATFORM = {
  regex: '^(cloudflare:|hono|@modelcontextprotocol/)|/env$',
  message: 'src/rfc is strings in, data out: no bindings, no HTTP, no MCP.',
};

const importDirection = LAYERS.map((layer, position) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${['index$', ...LAYERS.slice(0, position).map((above) => `${above}/`)].join('|')})`,
            message: `src/${layer} may import only from the layers below it.`,
          },
          ...(layer === 'cli' ? [] : [NODE_ONLY]),
          ...(layer === 'rfc' ? [PLATFORM] : []),
        ],
      },
    ],
  },
}));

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
  importDirection,
);
