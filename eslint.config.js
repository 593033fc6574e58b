import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import tseslint from 'typescript-eslint';

// Imports point down this list, never up, and types are no exception.
const LAYERS = [
  'index',
  'cli',
  'http',
  'mcp',
  'tools',
  'queries',
  'prefetch',
  'library',
  'catalog',
  'upstream',
  'platform',
  'rfc/render',
  'rfc/answer',
  'rfc/extract',
  'rfc/read',
  'rfc/document',
  'rfc/language',
  'rfc/support',
];

const NODE_ONLY = { regex: '^node:', message: 'Only src/cli runs in Node.' };
const PLATFORM = {
  regex: '^(cloudflare:|hono|@modelcontextprotocol/)|/env$',
  message: 'src/rfc is strings in, data out: no bindings, no HTTP, no MCP.',
};

/** "../../tools/call", and from within src/rfc, "../render/markdown". */
const importOf = (layers) => `^(\\.\\./)+(${layers.join('|').replaceAll('rfc/', '(rfc/)?')})(/|$)`;

const importDirection = LAYERS.slice(1).map((layer) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: importOf(LAYERS.slice(0, LAYERS.indexOf(layer))),
            message: `src/${layer} may import only from the layers below it.`,
          },
          ...(layer === 'cli' ? [] : [NODE_ONLY]),
          ...(layer.startsWith('rfc/') ? [PLATFORM] : []),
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
  {
    files: ['src/**'],
    ignores: ['**/*.d.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TSImportType, ImportExpression',
          message: 'Use an import statement, which the layers are checked on.',
        },
      ],
    },
  },
);
