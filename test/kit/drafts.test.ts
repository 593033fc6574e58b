import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/platform/time';
import { skipAhead } from '../support/clock';
import { textRfc } from '../support/documents';
import { publishDraft } from '../support/drafts';
import { call, client, refusal } from '../support/mcp';
import { publish, upstream } from '../support/upstream';
import { admin, forgetMemory, refreshCatalog, request } from '../support/worker';

const body = (level, more = '') => `1.  Beacons

   A server ${level} flash the beacon before it sends a command.

   A client MUST NOT cover the lens of the beacon.

2.  Syntax

   This is the ABNF [RFC5234] of Section 1.

     flash = 1*"*" color
${more}`;
const references = (entry) => `\n3.  Normative References\n\n   ${entry}`;

const rfc = publish({ text: textRfc(body('MAY', '     color = "red" / "green"')) });
const v2 = publishDraft(
  'draft-example-beacon-v2-1',
  ['SHOULD', 'MUST'].map((level) =>
    body(
      level,
      `     color = <color, see [RFC${rfc}], Section 2>\n${references(`[RFC${rfc}]  Group, E., "The Lantern Protocol", RFC ${rfc}, 2021.`)}`,
    ),
  ),
  { header: `Obsoletes: ${rfc} (if approved)\n` },
);
const last = `${v2}-01`;
const published = publishDraft('draft-example-lamp', [body('MAY')], {
  becameRfc: rfc,
  title: 'Lamp Signals',
});
const replaced = publishDraft('draft-author-lamp', [body('MAY')], {
  replacedBy: published,
  title: 'Lamp Signals',
});

describe('a draft', () => {
  it.each([
    [v2, last],
    [`${v2}-00`, `${v2}-00`],
    [` ${v2.toUpperCase()}-00.txt `, `${v2}-00`],
    ['[I-D.example-beacon-v2-1]', last],
    [`https://datatracker.ietf.org/doc/${v2}/`, last],
    [`https://datatracker.ietf.org/doc/${v2}/00/`, `${v2}-00`],
    [`https://datatracker.ietf.org/doc/html/${v2}-00#section-2`, `${v2}-00`],
    [`https://www.ietf.org/archive/id/${v2}-00.html`, `${v2}-00`],
  ])('named %s is %s', async (name, meant) => {
    expect((await call('get_rfc_structure', { rfc: name })).rfc).toBe(meant);
  });

  it('has its own title, its standing, and a note that it is work in progress', async () => {
    const reply = await call('get_rfc_structure', { rfc: `${v2}-00` });
    expect(reply.metadata).toMatchObject({ title: 'The Beacon Protocol', date: '2024-03' });
    expect(reply._standing).toEqual({
      status: 'INTERNET-DRAFT',
      state: 'Active',
      latestRevision: last,
      revises: [rfc],
    });
    expect(reply._sourceNote).toMatch(/work in progress.*last revision is draft-example-beacon-v2-1-01/);
    expect((await call('get_errata', { rfc: published }))._standing).toMatchObject({
      state: 'RFC',
      becameRfc: rfc,
    });
    expect((await call('get_errata', { rfc: replaced }))._standing.replacedBy).toBe(published);
  });

  it.each([
    ['get_requirements', {}, { requirements: [{ level: 'MUST' }, { level: 'MUST NOT' }] }],
    ['get_section', { section: '1' }, { url: `https://datatracker.ietf.org/doc/html/${last}#section-1` }],
    ['get_section', { rfc: `${v2} Section 2` }, { title: 'Syntax' }],
    ['get_definitions', { term: 'harbour' }, { count: 0 }],
    ['get_related_sections', { section: '2' }, { relatedSections: [{ number: '1' }] }],
    [
      'get_rfc_dependencies',
      { depth: 2, includeReferencedBy: true },
      { normative: [{ rfcNumber: rfc }], graph: { edges: [{ from: last, to: rfc }] } },
    ],
    ['validate_statement', { statement: 'The client covers the lens of the beacon.' }, { isValid: false }],
    [
      'generate_checklist',
      { role: 'server' },
      { markdown: expect.stringContaining(`# ${last} Implementation`) },
    ],
    ['verify_citation', { quote: 'MUST NOT cover the lens' }, { verdict: 'exact' }],
    ['search_rfcs', { query: 'cover lens', limit: 1 }, { results: [{ rfc: last, section: '1' }] }],
    ['get_errata', {}, { rfc: last, count: 0 }],
    ['get_updates', {}, { rfc: last, count: 0, coverage: { updaters: 0 } }],
    ['get_grammar', { rule: 'flash' }, { rules: [{ rfc: last }, { rfc: last }, { name: 'color', rfc }] }],
    [
      'match_grammar',
      { rule: 'flash', inputs: ['**red', 'red'] },
      { results: [{ matches: true }, { matches: false }] },
    ],
  ])('answers %s %j', async (tool, args, expected) => {
    expect(await call(tool, { rfc: v2, ...args })).toMatchObject(expected);
  });

  it('is a resource, and has pages', async () => {
    const { contents } = await (await client()).readResource({ uri: `rfc://${v2}/1` });
    expect(contents[0].text).toContain('MUST NOT cover');
    for (const part of ['', '/definitions', '/dependencies?depth=2', '/errata', '/checklist.md']) {
      const response = await request(`/rfc/${v2}${part}`);
      const text = await response.text();
      expect([response.status, text.includes(last), text.includes('RFC draft')], part).toEqual([
        200,
        true,
        false,
      ]);
    }
    expect((await request('/rfc/draft-example-none')).status).toBe(404);
  });

  it('leaves the name of an RFC a number', async () => {
    expect((await call('get_rfc_structure', { rfc: `RFC ${rfc}` })).rfc).toBe(rfc);
  });
});

describe('comparing', () => {
  it.each([
    [{ from: `${v2}-00` }, [last], 'SHOULD'],
    [{ from: rfc, to: v2 }, [last], 'MAY'],
  ])('%j', async (args, to, level) => {
    const reply = await call('compare_rfcs', args);
    expect(reply).toMatchObject({ to, changes: [{ before: { level }, after: { level: 'MUST' } }] });
  });

  it('follows a last revision to its RFC, or says what to compare it with', async () => {
    expect((await call('compare_rfcs', { from: published })).to).toEqual([rfc]);
    expect(await refusal('compare_rfcs', { from: v2 })).toContain(`${rfc} or ${v2}-00`);
  });
});

describe('what is refused', () => {
  it('names the draft, or its last revision', async () => {
    expect(await refusal('get_errata', { rfc: 'draft-example-none' })).toContain(
      'no Internet-Draft draft-example-none',
    );
    expect(await refusal('get_errata', { rfc: `${v2}-77` })).toContain(`last revision is ${last}`);
  });

  it.each([
    'draft-a/../b',
    'draft-a..b',
    'draft-a%2fb',
    'draft-a?b',
    'draft-',
    `draft-${'a'.repeat(150)}`,
    `https://example.org/${v2}`,
  ])('%s, before any request', async (name) => {
    const before = upstream.requests.length;
    expect(await refusal('get_errata', { rfc: name })).toContain('rfc cannot be');
    expect(upstream.requests.length).toBe(before);
  });
});

describe('as time passes', () => {
  it('a name moves to a new revision, and an old revision is never fetched again', async () => {
    const name = publishDraft('draft-example-moving', [body('MAY')]);
    await call('get_errata', { rfc: name });
    publishDraft(name, [body('MAY'), body('MUST')]);
    skipAhead(2 * HOUR);
    forgetMemory();
    expect((await call('get_errata', { rfc: name })).rfc).toBe(`${name}-01`);
    expect((await call('get_errata', { rfc: `${name}-00` }))._standing.latestRevision).toBe(`${name}-01`);
    expect(upstream.hits(/moving-00\.txt/)).toBe(1);
  });

  it('a stored draft answers with a warning while the Datatracker is down; another is not called absent', async () => {
    upstream.fault = () => '503';
    skipAhead(5 * HOUR);
    forgetMemory();
    const reply = await call('get_errata', { rfc: v2 });
    expect([reply.rfc, reply._warnings.map(({ code }) => code)]).toEqual([
      last,
      expect.arrayContaining(['standing_unknown']),
    ]);
    expect(await refusal('get_errata', { rfc: 'draft-example-unseen' })).toContain('out of reach');
  });
});

describe('the list of drafts', () => {
  const found = async (args) => (await call('search_rfcs', args)).results.map((result) => result.rfc);

  it('is searched by title, without those that were published or replaced', async () => {
    const name = publishDraft('draft-ietf-harbor-foghorn', [body('MAY')], { title: 'Foghorn Signals' });
    await refreshCatalog();
    expect(await found({ query: 'foghorn signals', includeDrafts: false })).toEqual([]);
    expect(await found({ query: 'foghorn signals', includeDrafts: true })).toEqual([`${name}-00`]);
    expect(await found({ query: name, includeDrafts: true })).toEqual([`${name}-00`]);
    expect(await found({ query: 'signals', includeDrafts: true, includeObsolete: true })).toHaveLength(3);
    expect(
      await found({ query: 'signals', includeDrafts: true, includeObsolete: true, group: 'harbor' }),
    ).toEqual([`${name}-00`]);
    expect(upstream.hits(/foghorn/)).toBe(0);
  });

  it('is read by the nightly run, which reports half a list and loses nothing', async () => {
    const name = publishDraft('draft-example-buoy', [body('MAY')], { title: 'Buoys' });
    upstream.fault = (url) => url.endsWith('all_id2.txt') && 'cut';
    await admin('prefetch');
    expect((await (await request('/health')).json()).lastRun.problem).toContain(
      'list of drafts could not be refreshed',
    );
    expect(await found({ query: 'foghorn', includeDrafts: true })).toHaveLength(1);
    upstream.fault = () => undefined;
    await admin('prefetch');
    expect(await found({ query: 'buoy', includeDrafts: true })).toEqual([`${name}-00`]);
  });

  it("leads from an RFC's reference to the draft, and through its successor to the RFC", async () => {
    const entry =
      '[LAMP]  Group, E., "Lamp Signals", Work in Progress, Internet-Draft, draft-\n           author-lamp-00, March 2020.';
    const citing = publish({ text: textRfc(body('MAY', references(entry))) });
    expect((await call('get_rfc_dependencies', { rfc: citing })).normative).toMatchObject([
      { draft: `${replaced}-00`, becameRfc: rfc },
    ]);
  });
});
