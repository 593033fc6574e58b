import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { xmlRfc, xmlSection } from '../../support/documents';
import { publishDraft } from '../../support/drafts';
import { call, pages, refusal } from '../../support/mcp';
import { publish } from '../../support/upstream';
import { admin, refreshCatalog } from '../../support/worker';

const search = (query: string, args = {}) => call('search_rfcs', { query, ...args });
const places = ({ results }) => results.map(({ rfc, section }) => [rfc, section]);
const rfcOf = (...paragraphs: string[]) =>
  xmlRfc(
    paragraphs.map((text, at) => xmlSection(String(at + 1), `Part ${at + 1}`, `<t>${text}</t>`)).join(''),
  );

const WICK = 'A keeper MUST NOT trim the wick shorter than 12 millimetres while the burner is lit.';
let old, lamps, buoys, name;

beforeAll(async () => {
  const body = '1.  Tones\n\n   A horn MUST sound twice.\n\n2.  Pauses\n\n   A pause MUST last nine seconds.';
  name = `${publishDraft('draft-ietf-harbor-fogq', [body], { title: 'Fog over Quays' })}-00`;
  publishDraft('draft-ietf-harbor-mistq', [body], { title: 'Mist over Quays', state: 'Expired' });
  old = publish({ xml: rfcOf('Each amber light is tested.'), obsoletedBy: [21500] });
  lamps = publish({
    title: 'Lamps',
    xml: rfcOf('The keeper cleans an amber light. It is an Amber\n Light.', WICK, 'Amber lights fade.'),
  });
  buoys = publish({
    number: 21500,
    title: 'Buoys',
    xml: rfcOf(
      'A buoy MUST show an amber light.',
      'The light is amber.',
      ...Array(12).fill('The keeper rests.'),
    ),
  });
  await refreshCatalog();
  await admin('prefetch', { rfcs: [old, lamps, buoys] });
});

describe('an expected sentence', () => {
  const question = 'How much may I snip off?';

  it.each([
    'A keeper MUST NOT trim the wick shorter than 12 millimetres.',
    'A keeper SHOULD trim the wick shorter than 30 millimetres while the burner is lit.',
    'As "RFC 99" says: NEAR(trim* the "wick) OR shorter',
  ])('finds the real one, and is not echoed: %s', async (guess) => {
    for (const rfc of [undefined, lamps]) {
      const reply = await search(question, { expect: guess, rfc });
      expect(reply.results[0]).toMatchObject({ rfc: lamps, section: '2', snippet: WICK });
      expect(JSON.stringify(reply)).not.toContain(guess);
    }
  });

  it('picks the section of an RFC that the query only names', async () => {
    expect(places(await search(`RFC ${lamps}`, { expect: 'Trim the wick.' }))[0]).toEqual([lamps, '2']);
  });

  it('gives five results unless asked for more, and has a limit', async () => {
    const args = { rfc: buoys, expect: 'The keeper sleeps.' };
    expect((await search('keeper', args)).results).toHaveLength(5);
    expect((await search('keeper', { ...args, limit: 8 })).results).toHaveLength(8);
    expect(await refusal('search_rfcs', { query: 'wick', expect: 'a'.repeat(1001) })).toContain('1,000');
  });
});

describe('an exhaustive search', () => {
  const exhaustive = true;

  it('pages through each section with the very words, in the order of the series', async () => {
    const replies = await pages('search_rfcs', { query: '“amber light”', exhaustive, limit: 2 });
    expect(replies.map(({ total, totalRfcs }) => [total, totalRfcs])).toEqual([
      [3, 3],
      [3, 3],
    ]);
    expect(replies.flatMap(places)).toEqual([old, lamps, buoys].map((rfc) => [rfc, '1']));
    expect(replies[0].results).toMatchObject([
      { obsoletedBy: [buoys] },
      { snippet: 'The keeper cleans an amber light.' },
    ]);
  });

  it('is narrowed as any search is', async () => {
    const total = async (args) => (await search('"amber light"', { exhaustive, ...args })).total;
    expect(await total({ includeObsolete: false })).toBe(2);
    expect(await total({ level: 'MUST' })).toBe(1);
    expect(await total({ rfc: lamps })).toBe(1);
    expect(await total({ since: 2100 })).toBe(0);
  });

  it('finds a phrase in a title, and says how much is indexed', async () => {
    publish({ title: 'Not Loaded' });
    await refreshCatalog();
    const reply = await search('"part 14"', { exhaustive });
    expect(places(reply)).toEqual([[buoys, '14']]);
    expect(reply._warnings).toEqual([
      { code: 'partial_index', text: expect.stringContaining(`3 of ${reply.coverage.documents}`) },
    ]);
  });

  it.each(['amber light', '"amber" light', '"amber" "light"', '""'])('refuses %s', async (query) => {
    expect(await refusal('search_rfcs', { query, exhaustive })).toContain('one phrase in quotation marks');
  });

  it('refuses a phrase that is too common, and does not count a part', async () => {
    const rules = `<t>${'Gulls MUST fly. '.repeat(50)}</t>`.repeat(101);
    const rfc = publish({ xml: xmlRfc(xmlSection('1', 'Gulls', rules)) });
    await refreshCatalog();
    expect((await admin('prefetch', { rfcs: [rfc] })).results).toMatchObject([{ outcome: 'fetched' }]);
    expect(await refusal('search_rfcs', { query: '"gulls"', exhaustive, level: 'MUST' })).toContain('5,000');
  });
});

describe('a reference', () => {
  it.each(['N §2', 'N section 2', 'RFC N R-2-1', 'N r-2-1', 'R-2-1 of RFC N'])(
    'is found as %s',
    async (form) => {
      const { results } = await search(form.replace('N', String(lamps)));
      expect(results[0]).toMatchObject({ rfc: lamps, section: '2', snippet: WICK });
    },
  );

  it('is a requirement within one RFC, or is said to be none', async () => {
    expect((await search('R-2-1', { rfc: lamps })).results[0]).toMatchObject({
      id: 'R-2-1',
      level: 'MUST NOT',
    });
    expect((await search(`RFC ${lamps} R-2-7`))._sourceNote).toContain('has no requirement R-2-7');
  });
});

describe('a draft', () => {
  it.each(['FogQ pause length', 'harbor fogq pause', 'draft-ietf-harbor-fogq pause'])(
    'is found and quoted for %s',
    async (query) => {
      const { results, _warnings } = await search(query);
      expect(results[0]).toMatchObject({ rfc: name, state: 'Active', section: '2' });
      expect(_warnings.map(({ code }) => code)).toContain('work_in_progress');
      expect((await search(query, { includeDrafts: true })).results[0]).toEqual(results[0]);
      expect(places(await search(query, { includeDrafts: false })).flat()).not.toContain(name);
    },
  );

  it.each(['MistQ pause length', 'fog near the amber light'])('is not offered for %s', async (query) => {
    expect((await search(query)).results.filter(({ rfc }) => typeof rfc === 'string')).toEqual([]);
  });
});

describe('a section with a query', () => {
  const state = (title: string, action: string) =>
    `<dt>${title}</dt><dd><t>It waits here.</t><t>If the Dawn_Breaks event occurs, the keeper:</t>
      <ul><li>${action}, and</li><li>sleeps.</li></ul><t>If dawn is late, it breaks a seal.</t></dd>`;
  const table = `<t>The oils are:</t><table><thead><tr><th>Oil</th><th>Hours</th></tr></thead><tbody>
    <tr><td>colza</td><td>8</td></tr><tr><td>whale</td><td>6</td></tr></tbody></table>`;
  const read = async (query: string) => {
    const states = `<dl>${state('Lit state:', 'douses the lamp')}${state('Dark state:', 'logs it')}</dl>`;
    const inner = xmlSection('1.1', 'States', states) + xmlSection('1.2', 'Fuel', table);
    return call('get_section', {
      rfc: publish({ xml: xmlRfc(xmlSection('1', 'Keeper', inner)) }),
      section: '1',
      query,
    });
  };

  it('gives one event with its steps, behind each state', async () => {
    const { markdown } = await read('Dawn_Breaks');
    expect(markdown).toMatch(/1\.1\. States.*Lit state:.*\[…\].*douses.*sleeps.*Dark state:.*logs it/s);
    expect(markdown).not.toMatch(/waits|seal|Fuel/);
    expect((await read('Dawn_Breaks in the Dark state')).markdown).toContain('logs it');
  });

  it('gives what stacked labels do, and not what those before them do', async () => {
    const labelled = (labels, action) => `<artwork>${labels}</artwork><t>The keeper ${action}.</t>`;
    const cases =
      labelled('LIT STATE\nDIM STATE', 'douses it') + labelled('DARK STATE\nCOLD STATE', 'sleeps');
    const xml = xmlRfc(xmlSection('1', 'Keeper', `<dl><dt>Dawn</dt><dd>${cases}</dd></dl>`));
    const { markdown } = await call('get_section', { rfc: publish({ xml }), section: '1', query: 'DARK' });
    expect(markdown).toMatch(/Dawn.*DARK STATE.*sleeps/s);
    expect(markdown).not.toContain('douses');
  });

  it('gives a row behind its lead-in and its header', async () => {
    expect((await read('whale')).markdown).toContain(
      'The oils are:\n\n| Oil | Hours |\n| --- | --- |\n| […] |  |\n| whale | 6 |',
    );
  });

  it('says when nothing has the words', async () => {
    expect(await read('zeppelin')).toMatchObject({
      markdown: '# 1. Keeper',
      _warnings: [{ code: 'nothing_found' }],
    });
  });
});

describeCorpus('in real RFCs', () => {
  beforeAll(useRealCatalog);

  it('marks a hit that is no longer in force, on a page of an exhaustive search too', async () => {
    const query = '"MUST protect the endpoint against brute force"';
    for (const exhaustive of [false, true]) {
      const { results } = await search(query, { rfc: 6749, exhaustive });
      expect(results.find(({ section }) => section === '4.3.2')).toMatchObject({
        inForce: false,
        updatedBy: [{ rfc: 9700 }],
      });
    }
  });
});

it('gives a grammar once when it is asked for in brief, and keeps its comments', async () => {
  const abnf = 'flash = 1*";" level\nlevel = 1*3DIGIT ; 0-255';
  const rfc = publish({
    xml: xmlRfc(xmlSection('1', 'Syntax', `<sourcecode type="abnf">${abnf}</sourcecode>`)),
  });
  const [full, brief] = await Promise.all(
    ['full', 'brief'].map((detail) => call('get_grammar', { rfc, detail })),
  );
  expect(brief).toEqual({ ...full, rules: full.rules.filter(({ name }) => name === 'level') });
  expect(brief.rules).toHaveLength(1);
});
