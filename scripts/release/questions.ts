/** What a release is asked when it is recorded, about the documents in samples/. A new tool or route gets a line. */

export const CALLS: [tool: string, args: Record<string, unknown>][] = [
  ['search_rfcs', { query: 'wick token', includeObsolete: true }],
  ['search_rfcs', { query: 'length zero', rfc: 99002, level: 'MUST', limit: 3 }],
  ['get_rfc_structure', { rfc: 99001, includeContent: true, includeAuthors: true }],
  ['get_rfc_structure', { rfc: 'RFC 99000', section: '2', depth: 1 }],
  ['get_requirements', { rfc: 99000 }],
  ['get_requirements', { rfc: 99001 }],
  ['get_requirements', { rfc: 99002, includeInferred: true }],
  [
    'get_requirements',
    { rfc: 99001, section: '3', level: ['MUST'], role: 'server', detail: 'brief', limit: 1 },
  ],
  ['get_requirements', { rfc: 99001, query: 'brightness', level: 'mandatory' }],
  ['get_requirements', { rfc: 99001, ids: ['R-3.1-2'] }],
  ['get_definitions', { rfc: 99001, term: 'wick token' }],
  ['get_rfc_dependencies', { rfc: 99001, depth: 2 }],
  ['get_rfc_dependencies', { rfc: 99002, includeReferencedBy: true }],
  ['get_related_sections', { rfc: 99001, section: '3.2' }],
  ['validate_statement', { rfc: 99001, statement: 'A client MUST send a HELLO frame before any command.' }],
  ['validate_statement', { rfc: 99001, statement: 'The server reuses a wick token.', section: '3.1' }],
  ['generate_checklist', { rfc: 99001, role: 'client', sections: ['3'], includeSubsections: true }],
  ['generate_checklist', { rfc: 99000, format: 'csv' }],
  ['get_errata', { rfc: 99001, section: '3.2', status: 'all' }],
  ['get_section', { rfc: 99001, section: '3', includeSubsections: true }],
  ['verify_citation', { rfc: 99001, section: '3.2', quote: 'the server MUST answer with error 4' }],
  ['verify_citation', { rfc: 99000, quote: 'A server MUST NOT reuse a wick token.' }],
  ['compare_rfcs', { from: 99000, to: 99001 }],
  ['get_updates', { rfc: 99001 }],
  ['get_grammar', { rfc: 99001 }],
  ['generate_checklist', { rfc: 99001, also: [99002], level: 'mandatory', includeIds: true }],
  ['check_citations', { text: '// RFC 99001 Section 3.2\n// RFC 99000 Section 2' }],
  ['get_code', { rfc: 99001 }],
  ['get_test_vectors', { rfc: 99001 }],
  ['get_layouts', { rfc: 99001, hex: '01 ff 01 00' }],
];

export interface Route {
  path: string;
  method?: string;
  body?: string;
}

export const ROUTES: Route[] = [
  ...[
    '/',
    '/health',
    '/robots.txt',
    '/.well-known/oauth-authorization-server',
    '/mcp',
    '/api/openapi.json',
    '/api/get_requirements?rfc=99001&level=MUST&level=MUST_NOT',
    '/api/get_requirements?rfc=99001&section=9',
    '/api/no_such_tool',
    '/search?q=lamp&level=MUST&includeObsolete=true',
    '/search?q=99001',
    '/rfc/99001?role=server&level=mandatory&section=3&query=token&page=1',
    '/rfc/99001/checklist.md?role=client',
    '/rfc/99001/checklist.csv?section=3.1',
    '/rfc/99001/definitions?term=client',
    '/rfc/99001/dependencies?depth=2',
    '/rfc/99001/errata',
    '/rfc/99001/updates',
    '/rfc/99001/grammar',
    '/rfc/99001/code',
    '/rfc/99001/code/no-such-file',
    '/rfc/99001/section/3.1',
    '/rfc/99000/compare',
  ].map((path) => ({ path })),
  { path: '/api/get_definitions', method: 'POST', body: '{"rfc": 99001}' },
  { path: '/admin/refresh', method: 'POST' },
  { path: '/admin/prefetch', method: 'POST', body: '{"rfcs": [99001], "force": false}' },
];

export const ADMIN = { ADMIN_TOKEN: 'sample-token' };

/** What a program can rely on in a route's answer. */
export async function askRoute(url: string, { path, method, body }: Route): Promise<object> {
  const headers = { Authorization: `Bearer ${ADMIN.ADMIN_TOKEN}` };
  const response = await fetch(url + path, { method, body, headers, redirect: 'manual' });
  const type = response.headers.get('Content-Type')?.split(';')[0];
  const content = await response.text();
  const fields = type === 'application/json' ? Object.keys(JSON.parse(content)) : [];
  return { status: response.status, type, fields: Object.fromEntries(fields.map((field) => [field, true])) };
}
