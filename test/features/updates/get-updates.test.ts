import { env } from 'cloudflare:workers';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { MODEL_VERSION } from '../../../src/rfc/document/document';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { textRfc } from '../../support/documents';
import {
  BANNING,
  LANTERN,
  NEW_TRIM,
  OLD_TRIM,
  REPLACING,
  REPORTING,
  updaterText,
} from '../../rfc/updates/lantern';
import { call, pages, refusal, untilUpdatesRead } from '../../support/mcp';
import { publish, upstream } from '../../support/upstream';
import { admin, forgetMemory, refreshCatalog, request } from '../../support/worker';

let next = 30000;

/** Publishes the lantern RFC and one updater for each body, in which OLD_RFC stands for its number. */
async function updated(...bodies) {
  const rfc = next;
  const later = bodies.map((_, at) => rfc + at + 1);
  next += bodies.length + 1;
  publish({ text: LANTERN, number: rfc, updatedBy: later });
  for (const [at, body] of bodies.entries()) {
    const text = updaterText(body, rfc);
    publish({ text, number: later[at], updates: [rfc], title: 'Lantern Revisions' });
  }
  await refreshCatalog();
  return { rfc, later };
}

describe('an update', () => {
  it('that cannot be placed is named, with what it says of itself', async () => {
    const { rfc } = await updated(
      '1.  Introduction\n\n   This document updates RFC OLD_RFC by moving its errata elsewhere.',
    );
    await untilUpdatesRead(rfc);
    const { updates, _warnings } = await call('get_updates', { rfc });
    expect(updates).toMatchObject([{ text: expect.stringContaining('by moving its errata') }]);
    expect(updates[0]).not.toHaveProperty('affects');
    expect(_warnings.map(({ code }) => code)).toContain('updates_unplaced');
  });
});

describe('the other tools', () => {
  let rfc, replacing, banning, reporting;
  beforeAll(async () => {
    ({
      rfc,
      later: [replacing, banning, reporting],
    } = await updated(REPLACING, BANNING, REPORTING));
    await untilUpdatesRead(rfc);
  });
  const items = async (args) =>
    (await call('generate_checklist', { rfc, ...args })).markdown
      .split('\n')
      .filter((line) => /^ *- /.test(line));

  it('keep to one later RFC with `by`, and refuse one that is no updater', async () => {
    const { updates, coverage } = await call('get_updates', { rfc, by: `RFC ${banning}` });
    expect([new Set(updates.map((update) => update.rfc)), coverage]).toEqual([
      new Set([banning]),
      { updaters: 3, read: 3, reviewed: 0 },
    ]);
    expect(await refusal('get_updates', { rfc, by: 19999 })).toContain(`It is updated by RFC ${replacing}, `);
  });

  it('word an update that rests on shared words as a lead, and mark no rule by it', async () => {
    const { rfc, later } = await updated(
      '1.  Paraffin\n\n   A keeper MAY store paraffin in any open tin or jar.',
    );
    const reply = await call('get_requirements', { rfc, section: '3.2' });
    expect(reply._sourceNote).toContain(`RFC ${later[0]} may bear on this.`);
    expect(reply.requirements[0]).not.toHaveProperty('updatedBy');
    expect((await call('get_updates', { rfc, section: '3.2' }))._sourceNote).toContain('may bear on this');
    expect(await (await request(`/rfc/${rfc}/updates?section=3.2`)).text()).toContain('may bear on this');
  });

  it('end a rule whose words are quoted and replaced, and no other', async () => {
    const { requirements } = await call('get_requirements', { rfc });
    expect(requirements.filter(({ inForce }) => inForce === false).map(({ text }) => text)).toEqual([
      OLD_TRIM,
    ]);
    const { markdown } = await call('generate_checklist', { rfc });
    expect(markdown.split('## No longer in force')[1]).toContain(`${NEW_TRIM}\n\n- ~~${OLD_TRIM}~~ (§2)`);
    expect(markdown).toContain(`Not reviewed: RFC ${replacing}`);
  });

  it('show the same updates beside a section', async () => {
    const { updates } = await call('get_section', { rfc, section: '2' });
    expect(updates).toEqual((await call('get_updates', { rfc, section: '2' })).updates);
    expect(new Set(updates.map((update) => update.rfc))).toEqual(new Set([replacing, reporting]));
    expect(await call('get_section', { rfc, section: '4' })).not.toHaveProperty('updates');
  });

  it('put the words on the requirement, brief or full, and on the page', async () => {
    const { requirements } = await call('get_requirements', { rfc, section: '2', detail: 'brief' });
    expect(requirements.map(({ updatedBy }) => updatedBy?.map((update) => update.rfc))).toEqual([
      [replacing],
      [reporting],
      undefined,
    ]);
    expect(requirements[0].updatedBy[0]).toMatchObject({ section: '1', text: NEW_TRIM, basis: 'replaces' });
    expect(await (await request(`/rfc/${rfc}`)).text()).toContain(NEW_TRIM);
  });

  it('say that a true quotation has been replaced, and only then', async () => {
    expect(await call('verify_citation', { rfc, quote: OLD_TRIM })).toMatchObject({
      verdict: 'exact',
      updates: [{ rfc: replacing }],
    });
    expect(
      await call('verify_citation', { rfc, quote: 'no greater than 900 millimetres' }),
    ).not.toHaveProperty('updates');
  });

  it("mark the old rule as superseded in the RFC that overturns it, and keep it off that RFC's checklist", async () => {
    for (const later of [replacing, reporting]) {
      const { requirements } = await call('get_requirements', { rfc: later });
      expect(requirements.map(({ superseded }) => superseded)).toEqual([true, undefined]);
      expect((await call('generate_checklist', { rfc: later })).stats.total).toBe(1);
    }
    expect((await call('verify_citation', { rfc: replacing, quote: OLD_TRIM }))._verdictNote).toContain(
      'overturn',
    );
  });

  it('keep a reported rule that nothing overturns', async () => {
    const { later } = await updated(
      '1.  Tins\n\n   RFC OLD_RFC specifies that a server MUST store paraffin in a sealed tin.\n   A tin MUST bear a label.',
    );
    const { requirements } = await call('get_requirements', { rfc: later[0] });
    expect(requirements.map(({ superseded }) => superseded)).toEqual([undefined, undefined]);
  });

  it('note the change under an item of the checklist as published, and add no item', async () => {
    const lines = await items({ section: '3.1', includeUpdates: false });
    expect(lines.map((line) => line.slice(0, 14))).toEqual([
      '- [ ] **MUST**',
      '  - Updated by',
      '- [ ] **MAY** ',
    ]);
    expect(lines[1]).toContain('The whale oil grant MUST NOT be used.');
    expect(lines[2]).toContain(`*Updated by:* RFC ${banning} §1`);
  });

  it("add the later RFCs' rules for the chosen sections and role", async () => {
    const added = async (args) => (await items(args)).filter((line) => /^- \[.*\(RFC \d+ §/.test(line));
    expect(await added({ section: '2', role: 'server' })).toEqual([
      `- [ ] **MUST** A server MUST return the wick length in every LIT reply. (RFC ${reporting} §2)`,
    ]);
    expect(await added({ section: '4' })).toEqual([]);
    expect(await added({})).toHaveLength(4);
  });

  it('join several RFCs with `also`, and filter by level and words', async () => {
    expect(
      await items({ also: [banning, rfc], level: 'MUST NOT', query: 'whale', includeIds: true }),
    ).toEqual([
      `- [ ] **MUST NOT** The whale oil grant MUST NOT be used. (RFC ${banning} §1; R-1-1) — *Section:* Fuels`,
    ]);
    const { csv } = await call('generate_checklist', { rfc, also: [banning], format: 'csv' });
    expect(csv).toContain(`"RFC ${banning}",""`);
    expect(csv).toContain(`"RFC ${rfc}","RFC ${reporting} §2: A server MUST return the wick length`);
  });

  it('give no verdict by a rule that was changed, and quote the later one', async () => {
    for (const [statement, by, words] of [
      ['Our server logs each barrel of whale oil that it burns.', banning, 'MUST NOT be used'],
      ['Our server returns the wick length in a LIT reply.', reporting, 'in every LIT reply'],
    ]) {
      const { isValid, laterRules, _verdictNote } = await call('validate_statement', { rfc, statement });
      expect([isValid, _verdictNote]).toEqual([null, expect.stringContaining(`changed by RFC ${by}`)]);
      expect(laterRules[0]).toMatchObject({ rfc: by, text: expect.stringContaining(words) });
    }
  });

  it('keep the verdict where no later rule bears on the statement', async () => {
    const statement = 'Our server stores paraffin in a sealed tin.';
    const reply = await call('validate_statement', { rfc, statement });
    expect([reply.isValid, reply.laterRules]).toEqual([true, undefined]);
  });

  it('rest no verdict on a superseded rule', async () => {
    const statement = 'Our server returns the wick length in every LIT reply.';
    expect((await call('validate_statement', { rfc: reporting, statement })).isValid).toBe(true);
    expect((await call('validate_statement', { rfc: replacing, statement: OLD_TRIM })).isValid).toBe(null);
  });

  it('give the same on an isolate that holds nothing', async () => {
    const warm = await call('get_updates', { rfc });
    forgetMemory();
    expect(await call('get_updates', { rfc })).toEqual(warm);
  });
});

describe('reading', () => {
  const codesOf = ({ _warnings = [] }) => _warnings.map(({ code }) => code);

  it('names an updater that cannot be fetched in every reply that could show it, and tries it again', async () => {
    const { rfc, later } = await updated(REPLACING, BANNING);
    upstream.fault = (url) => url.includes(`rfc${later[0]}.`) && '503';
    const failed = `RFC ${later[0]}, which could not be fetched`;
    await vi.waitFor(
      async () => expect((await call('get_updates', { rfc }))._sourceNote).toContain(failed),
      10_000,
    );
    for (const [tool, args] of [
      ['get_section', { section: '4' }],
      ['get_requirements', {}],
      ['generate_checklist', {}],
      ['verify_citation', { quote: OLD_TRIM }],
      ['validate_statement', { statement: 'Our server stores paraffin in a sealed tin.' }],
    ]) {
      expect(codesOf(await call(tool, { rfc, ...args })), tool).toContain('updates_unknown');
    }
    const page = await (await request(`/rfc/${rfc}/updates?section=4`)).text();
    expect([page.includes(failed), page.includes('No change was found')]).toEqual([true, false]);
    expect((await request(`/api/get_requirements?rfc=${rfc}`)).headers.get('Cache-Control')).toBe('no-store');
    upstream.fault = () => undefined;
    await untilUpdatesRead(rfc);
  });

  it('by an earlier release answers while the RFCs are out of reach, and is then done again', async () => {
    const { rfc } = await updated(REPLACING);
    await untilUpdatesRead(rfc);
    const { updates } = await call('get_updates', { rfc });
    const asStored = `UPDATE updates SET model_version = 2, changes = json_remove(changes, '$[0].altered') WHERE target = ?`;
    await env.CATALOG.prepare(asStored).bind(rfc).run();
    forgetMemory();
    upstream.fault = () => '503';
    expect(await call('get_updates', { rfc })).toMatchObject({ updates, coverage: { updaters: 1, read: 1 } });
    const version = env.CATALOG.prepare('SELECT model_version FROM updates WHERE target = ?').bind(rfc);
    await vi.waitFor(async () => expect(await version.first('model_version')).toBe(MODEL_VERSION), 10_000);
    upstream.fault = () => undefined;
  });

  it('is done ahead by a prefetch, and a new updater shows without a rebuild', async () => {
    const { rfc, later } = await updated(BANNING);
    await admin('prefetch', { rfcs: [rfc] });
    expect((await call('get_updates', { rfc })).coverage).toEqual({ updaters: 1, read: 1, reviewed: 0 });

    const newer = publish({ text: textRfc(REPLACING.replace('OLD_RFC', String(rfc))), updates: [rfc] });
    upstream.entries.get(rfc).updatedBy = [...later, newer];
    await refreshCatalog();
    const downloads = upstream.hits(new RegExp(`rfc${rfc}\\.`));
    await admin('prefetch', { rfcs: [rfc] });
    expect((await call('get_updates', { rfc, by: newer })).updates).toMatchObject([{ text: NEW_TRIM }]);
    expect(upstream.hits(new RegExp(`rfc${rfc}\\.`))).toBe(downloads);
  });
});

describeCorpus('real updates', () => {
  beforeAll(useRealCatalog);

  it("RFC 6749's checklist says that the password grant is forbidden, and its scope rules stand", async () => {
    const [{ markdown }] = await pages('generate_checklist', {
      rfc: 6749,
      role: 'server',
      sections: ['4.3'],
    });
    expect(markdown).toMatch(/RFC 9700 §2\.4.*MUST NOT be used/);
    const { requirements } = await call('get_requirements', { rfc: 6749, section: '3.3' });
    expect(requirements.filter(({ updatedBy }) => updatedBy)).toEqual([]);
  });

  it('the password grant is not valid under RFC 6749, nor VisibleString invalid under RFC 6818', async () => {
    const { isValid, laterRules } = await call('validate_statement', {
      rfc: 6749,
      statement: 'Our authorization server supports the password grant.',
    });
    expect([isValid, laterRules[0]]).toMatchObject([null, { rfc: 9700, section: '2.4' }]);
    const statement = 'Our CA encodes explicitText as VisibleString.';
    expect((await call('validate_statement', { rfc: 6818, statement })).isValid).not.toBe(false);
  });

  it('RFC 8996 changes the rules of RFC 7525 on TLS 1.0 and 1.1', async () => {
    const { requirements } = await call('get_requirements', { rfc: 7525, section: '3.1.1' });
    expect(
      requirements.filter(({ updatedBy }) => updatedBy?.[0].rfc === 8996).map(({ level }) => level),
    ).toEqual(['SHOULD NOT', 'SHOULD NOT']);
  });

  it('RFC 6842 only reports the rule that it overturns', async () => {
    const { markdown } = await call('generate_checklist', { rfc: 6842, role: 'server' });
    expect(markdown).not.toContain('MUST NOT return');
    expect(markdown).toContain('MUST return');
  });

  it('RFC 6818 has no change bars in its sentences, and replaces a rule of RFC 5280', async () => {
    const quote = 'MUST NOT encode explicitText as';
    expect((await call('verify_citation', { rfc: 6818, quote: `CAs ${quote} IA5String` })).verdict).toBe(
      'exact',
    );
    const { updates } = await call('verify_citation', { rfc: 5280, quote: `${quote} VisibleString` });
    expect(updates[0]).toMatchObject({ rfc: 6818, section: '3' });
  });
});
