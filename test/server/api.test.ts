import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { xmlReferences, xmlRfc, xmlSection, textRfc } from '../support/documents';
import { call, client, pages } from '../support/mcp';
import { publishRegistry, record, table } from '../support/registries';
import { publish, upstream } from '../support/upstream';
import { admin, refreshCatalog, request } from '../support/worker';

const rules = (count) =>
  Array.from({ length: count }, (_, n) => `<t>A client MUST send frame ${n} in time.</t>`).join('');
const lantern = xmlRfc(
  xmlSection('1', 'Opening', '<t>A client MUST greet. A server MUST NOT shout. A server MAY nod.</t>') +
    xmlSection(
      '2',
      'Closing',
      '<t>A client SHOULD wave.</t><sourcecode type="abnf">wave = *"~"</sourcecode>',
    ),
);
const rfc = publish({ xml: lantern });
const long = publish({ xml: xmlRfc(xmlSection('1', 'Frames', rules(300))) });
const scanned = 19999;

const json = async (path) => (await request(path)).json();

beforeAll(async () => {
  await refreshCatalog();
  // Otherwise they are indexed in the background, and two searches in a row may differ.
  await admin('prefetch', { rfcs: [rfc, long] });
});
afterEach(() => void (upstream.fault = () => undefined));

describe('GET /api/{tool}', () => {
  it('answers for every tool what MCP answers', async () => {
    const values = { rfc, from: rfc, section: '1', query: 'lantern', statement: 'A client MUST greet.' };
    const extras = {
      compare_rfcs: { to: long },
      verify_citation: { quote: 'MUST greet' },
      check_citations: { text: `RFC ${rfc}` },
      match_grammar: { rule: 'wave', inputs: '~' },
      lookup_registry: {
        registry: publishRegistry('lantern-codes', table('codes', 'Codes', [record(1, 'Lit')])),
      },
    };
    const { tools } = await (await client()).listTools();
    expect(tools.length).toBeGreaterThan(6);
    for (const { name, inputSchema } of tools) {
      const args = {
        ...Object.fromEntries(inputSchema.required.map((key) => [key, values[key]])),
        ...extras[name],
      };
      expect(await json(`/api/${name}?${new URLSearchParams(args)}`), name).toEqual(await call(name, args));
    }
  });

  it.each([
    ['inputs=', ['']],
    ['inputs=%20~,~%20', [' ~,~ ']],
    ['inputs=%5B%22~%22%5D', ['["~"]']],
    ['inputs=~&inputs=&inputs=%0D%0A', ['~', '', '\r\n']],
  ])('takes the strings of %s exactly as sent', async (query, inputs) => {
    const { results } = await json(`/api/match_grammar?rfc=${rfc}&rule=wave&${query}`);
    expect(results.map(({ input }) => input)).toEqual(inputs);
  });

  it.each([
    ['level=MUST&level=MAY', ['R-1-1', 'R-1-3']],
    ['level=must_not,should', ['R-1-2', 'R-2-1']],
    ['ids=R-2-1', ['R-2-1']],
    ['section=%C2%A72&role=', ['R-2-1']],
    ['limit=1&includeInferred=false', ['R-1-1']],
  ])('reads %s', async (query, ids) => {
    const { requirements } = await json(`/api/get_requirements?rfc=RFC+${rfc}&${query}`);
    expect(requirements.map(({ id }) => id)).toEqual(ids);
  });

  it('goes on with a cursor', async () => {
    const first = await json(`/api/get_requirements?rfc=${long}`);
    const second = await json(`/api/get_requirements?rfc=${long}&cursor=${first.nextCursor}`);
    expect(second).toEqual((await pages('get_requirements', { rfc: long }))[1]);
  });

  it.each([
    ['/api/get_requirements', 400, 'rfc is missing'],
    ['/api/get_requirements?rfc=9110abc', 400, '"9110abc"'],
    [`/api/get_requirements?rfc=${rfc}&rfc=${long}`, 400, 'rfc cannot be'],
    [`/api/get_requirements?rfc=${rfc}&colour=red`, 400, 'no argument "colour"'],
    [`/api/get_requirements?rfc=${rfc}&__proto__=x`, 400, 'no argument "__proto__"'],
    [`/api/get_requirements?rfc=${rfc}&section=%E0%A4%A`, 400, 'has no section'],
    ['/api/get_requirements?rfc=98765', 404, 'no published RFC'],
    [`/api/get_requirements?rfc=${scanned}`, 404, 'only as a PDF'],
    ['/api/get_everything', 404, 'get_requirements'],
    ['/api/get_requirements/more', 404, 'nothing at'],
  ])('refuses %s with %i', async (path, status, words) => {
    const response = await request(path, { headers: { 'If-None-Match': '*' } });
    expect(response.status).toBe(status);
    expect(response.headers.get('Cache-Control')).toBe('no-store');
    expect(response.headers.get('ETag')).toBeNull();
    expect((await response.json()).error).toContain(words);
  });

  it.each([
    [`get_section?rfc=${rfc}&section=9`, 'no_such_section'],
    [`get_requirements?rfc=${rfc}&role=wizard`, 'no_such_role'],
    [`get_errata?rfc=${scanned}`, 'pdf_only'],
    ['get_errata?rfc=99998', 'no_such_rfc'],
  ])('gives the refusal of %s the code %s', async (path, code) => {
    expect(await json(`/api/${path}`)).toMatchObject({ code });
  });

  it('answers 503 while the upstream is down', async () => {
    upstream.fault = () => '503';
    const response = await request(`/api/get_requirements?rfc=${publish({ xml: lantern })}`);
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([503, 'no-store']);
  });

  it('takes the arguments as JSON by POST, and refuses a body that is no object', async () => {
    const post = (body) => request('/api/get_errata', { method: 'POST', body });
    const posted = await post(JSON.stringify({ rfc }));
    expect(posted.headers.get('Cache-Control')).toBe('no-store');
    expect(await posted.json()).toEqual(await (await request(`/api/get_errata?rfc=${rfc}`)).json());
    for (const body of ['', '[1]', 'null', '{rfc']) {
      const refused = await post(body);
      expect([refused.status, (await refused.json()).error]).toEqual([
        400,
        expect.stringContaining('no JSON object'),
      ]);
    }
  });

  it('takes GET, HEAD and POST only', async () => {
    const path = `/api/get_errata?rfc=${rfc}`;
    const [put, head] = [await request(path, { method: 'PUT' }), await request(path, { method: 'HEAD' })];
    expect([put.status, put.headers.get('Allow')]).toEqual([405, 'GET, HEAD, POST']);
    expect([head.status, await head.text()]).toEqual([200, '']);
    expect(head.headers.get('ETag')).toBe((await request(path)).headers.get('ETag'));
  });
});

describe('caching', () => {
  const path = `/api/get_requirements?rfc=${rfc}`;

  it('answers 304 to a matching ETag, strong or weak, and 200 to another', async () => {
    const { headers } = await request(path);
    expect(headers.get('Cache-Control')).toBe('public, max-age=300');
    const etag = headers.get('ETag');
    for (const known of [etag, `"other", W/${etag}`]) {
      const again = await request(path, { headers: { 'If-None-Match': known } });
      expect([again.status, await again.text(), again.headers.get('ETag')]).toEqual([304, '', etag]);
    }
    expect((await request(`${path}&level=MAY`, { headers: { 'If-None-Match': etag } })).status).toBe(200);
  });

  it('lets another origin read a reply and its 304', async () => {
    const Origin = 'https://elsewhere.example';
    const first = await request(path, { headers: { Origin } });
    const again = await request(path, { headers: { Origin, 'If-None-Match': first.headers.get('ETag') } });
    expect(again.status).toBe(304);
    for (const { headers } of [first, again])
      expect([headers.get('Access-Control-Allow-Origin'), headers.get('Vary')]).toEqual(['*', 'Origin']);
  });

  const text = textRfc('1.  Rules\n\n   A client MUST greet.');
  const citing = (cited) =>
    xmlRfc(xmlSection('1', 'Rules', ''), xmlReferences('2', 'Normative References', [cited]));

  it.each([
    ['text stands in for XML', () => `get_requirements?rfc=${publish({ xml: lantern, text })}`, /\.xml$/],
    [
      'the status is not known',
      () => `get_requirements?rfc=${publish({ xml: lantern })}`,
      /\.json$|datatracker/,
    ],
    ['the Datatracker is down', () => `get_rfc_dependencies?rfc=${publish({ xml: lantern })}`, /datatracker/],
    [
      'a graph lacks a part',
      () => `get_rfc_dependencies?depth=2&rfc=${publish({ xml: citing(publish({ number: 30001, text })) })}`,
      /rfc30001/,
    ],
  ])('stores nothing when %s', async (_, query, failing) => {
    upstream.fault = (url) => failing.test(url) && '503';
    const response = await request(`/api/${query()}`);
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([200, 'no-store']);
  });

  it('goes by the code of a warning, whatever the words of the caller that it repeats', async () => {
    const response = await request(`/api/verify_citation?rfc=${rfc}&section=out of reach`);
    expect((await response.json())._warnings).toEqual([
      { code: 'no_such_section', text: expect.stringContaining('out of reach') },
    ]);
    expect(response.headers.get('Cache-Control')).toBe('public, max-age=300');
  });

  it('keeps a reply whose note is lasting', async () => {
    const response = await request(`/api/get_requirements?rfc=${publish({ text })}`);
    const { _sourceNote, _warnings } = await response.json();
    expect(_sourceNote).toContain('plain text');
    expect(_warnings).toEqual([{ code: 'read_from_text', text: _sourceNote }]);
    expect(response.headers.get('Cache-Control')).toBe('public, max-age=300');
  });
});

describe('/api/openapi.json', () => {
  const resolve = (document, ref) =>
    ref
      .split('/')
      .slice(1)
      .reduce((part, key) => part?.[key], document);

  it('has an operation for each tool, with its arguments', async () => {
    const { openapi, paths } = await json('/api/openapi.json');
    const { tools } = await (await client()).listTools();
    expect(openapi).toBe('3.1.0');
    expect(Object.keys(paths)).toEqual(tools.map(({ name }) => `/api/${name}`));
    for (const { name, inputSchema } of tools) {
      const { parameters } = paths[`/api/${name}`].get;
      expect(parameters.map((each) => each.name)).toEqual(Object.keys(inputSchema.properties));
      expect(parameters.filter((each) => each.required).map((each) => each.name)).toEqual(
        inputSchema.required,
      );
    }
  });

  it('resolves every reference from its root, the recursive ones too', async () => {
    const refs = [];
    const document = JSON.parse(await (await request('/api/openapi.json')).text(), (key, value) => {
      if (key === '$ref') refs.push(value);
      return value;
    });
    expect(refs.filter((ref) => !resolve(document, ref))).toEqual([]);
    const { $ref } = document.components.schemas.GetRfcStructureReply.properties.sections.items;
    expect(resolve(document, $ref).properties.subsections.items).toEqual({ $ref });
  });
});

it.each([
  ['GET', '/.well-known/oauth-protected-resource'],
  ['GET', '/.well-known/oauth-protected-resource/mcp'],
  ['GET', '/.well-known/oauth-authorization-server'],
  ['GET', '/.well-known/openid-configuration'],
  ['POST', '/register'],
])('%s %s is a JSON 404, so that clients go on without OAuth', async (method, path) => {
  const response = await request(path, { method });
  expect(response.status).toBe(404);
  expect((await response.json()).error).toContain(path);
});
