// Imports point down this list, never up, and types are no exception.
const LAYERS = [
  'index.ts',
  'cli/',
  'server/',
  ...[
    'citations',
    'compare',
    'search',
    'statements',
    'checklist',
    'grammar',
    'registries',
    'outline',
    'layouts',
    'code',
    'requirements',
    'definitions',
    'references',
    'errata',
    'updates',
  ].map((name) => `features/${name}/`),
  'kit/',
  ...['prefetch', 'library', 'catalog', 'upstream'].map((name) => `store/${name}/`),
  'platform/',
  'rfc/analyse.ts',
  ...[
    'statements',
    'checklist',
    'compare',
    'citations',
    'registries',
    'grammar',
    'layouts',
    'code',
    'updates',
    'errata',
    'search',
    'outline',
    'requirements',
    'definitions',
    'references',
    'read',
    'document',
    'language',
    'support',
  ].map((name) => `rfc/${name}/`),
];

const within = (layers) => `^src/(${layers.join('|')})`;

export default {
  forbidden: [
    { name: 'no-import-circle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'folder-in-no-layer', severity: 'error', from: {}, to: { pathNot: within(LAYERS) } },
    ...LAYERS.slice(1).map((layer, above) => ({
      name: `${layer} imports only from below`,
      severity: 'error',
      from: { path: within([layer]) },
      to: { path: within(LAYERS.slice(0, above + 1)) },
    })),
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
