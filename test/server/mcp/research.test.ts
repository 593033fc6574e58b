import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { beforeAll, describe, expect, it } from 'vitest';
import { LAMP, xmlRfc, xmlSection } from '../../support/documents';
import { publishDraft } from '../../support/drafts';
import { publish, reportErratum } from '../../support/upstream';
import { admin, ORIGIN, refreshCatalog, request } from '../../support/worker';

const rfc = publish(LAMP);
const paragraphs = Array.from({ length: 120 }, (_, at) => `Wick ${at} is ${'very '.repeat(80)}long.`);
const long = publish({
  obsoletedBy: [rfc],
  xml: xmlRfc(xmlSection('1', 'Wicks', paragraphs.map((text) => `<t>${text}</t>`).join(''))),
});
reportErratum({
  rfc,
  section: '1',
  original: 'A client MUST light the lamp',
  corrected: 'A client MAY light the lamp',
});
const draft = publishDraft('draft-example-beacon', ['1.  Beacons\n\n   A server MUST flash.']);

beforeAll(async () => {
  await refreshCatalog();
  await admin('prefetch', { rfcs: [rfc] });
});

describe.each([
  ['2025', {}],
  ['2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('/mcp/research in the protocol of %s', (_, options) => {
  const client = new Client({ name: 'test', version: '1' }, options);
  beforeAll(() =>
    client.connect(new StreamableHTTPClientTransport(new URL('/mcp/research', ORIGIN), { fetch: request })),
  );

  async function call(name, args) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(content[0].text);
    expect(content).toEqual([{ type: 'text', text: JSON.stringify(structuredContent) }]);
    return structuredContent;
  }

  it('has search and fetch alone, and no session', async () => {
    const hints = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
    const { tools } = await client.listTools();
    expect(
      tools.map(({ name, inputSchema, annotations }) => [name, inputSchema.required, annotations]),
    ).toEqual([
      ['search', ['query'], hints],
      ['fetch', ['id'], hints],
    ]);
    expect(client.transport.sessionId).toBeUndefined();
  });

  it('fetches the section that it found, by id or url, with its erratum in the text', async () => {
    const [hit] = (await call('search', { query: 'light the lamp before a command' })).results;
    expect(hit).toMatchObject({
      id: `rfc${rfc}/1`,
      title: `RFC ${rfc} (The Lantern Protocol), Section 1: Lamps`,
    });
    const fetched = await call('fetch', { id: hit.id });
    expect(fetched).toMatchObject({ id: hit.id, title: hit.title, url: hit.url });
    expect(fetched.text).toMatch(/to "A client MAY light the lamp"[^]*MUST light the lamp before it sends/);
    expect(await call('fetch', { id: hit.url })).toEqual(fetched);
  });

  it('gives a long section in parts, each of which says that its RFC is obsolete', async () => {
    const parts = [await call('fetch', { id: `rfc${long}/1` })];
    while (parts.at(-1).metadata.next) parts.push(await call('fetch', { id: parts.at(-1).metadata.next }));
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.flatMap(({ text }) => text.match(/^Wick .*/gm) ?? [])).toEqual(paragraphs);
    for (const { text } of parts) expect(text).toContain(`In force today: RFC ${rfc}`);
  });

  it('finds a draft, whose outline has the ids of its sections', async () => {
    const [{ id }] = (await call('search', { query: 'beacon draft' })).results;
    expect((await call('fetch', { id })).text).toContain(`Beacons (id: ${draft}-00/1)`);
  });

  it.each([
    ['lantern', 'Send an id that search gave'],
    [`rfc${rfc}/9`, /has no section "9".*\(Lamps\)\.$/],
    [`rfc${rfc}/1~2`, 'has no part 2'],
  ])('refuses the id %s', async (id, message) => {
    await expect(call('fetch', { id })).rejects.toThrow(message);
  });
});
