import { env } from 'cloudflare:workers';
import { beforeAll, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { call, pages } from '../../support/mcp';
import { open } from '../../support/pages';
import { forgetMemory } from '../../support/worker';

const BAN = 'credentials grant [RFC6749] MUST NOT be used';
const BRUTE_FORCE = 'MUST protect the endpoint against brute force';

async function checklist(args) {
  const all = await pages('generate_checklist', args);
  const markdown = all.map((page) => page.markdown).join('\n');
  return { markdown, stats: all[0].stats, toDo: markdown.match(/^- \[ \] .*/gm)?.join('\n') ?? '' };
}

describeCorpus('a reviewed RFC', () => {
  beforeAll(useRealCatalog);

  it('is known at the very first call', async () => {
    const statement = 'Verifiers MUST implement both rsa-sha1 and rsa-sha256.';
    const reply = await call('validate_statement', { rfc: 6376, statement });
    expect([reply.isValid, reply.matchingRequirements[0].inForce]).toEqual([null, false]);
  });

  it('has what later RFCs only add to a section folded in the reader, so that its own text comes first', async () => {
    const page = await open('/rfc/1035/text/4.1.1');
    const folded = await page.all('[id="section-4.1.1"] > .is-reviewed > summary');
    expect(folded).toContainEqual(
      expect.stringMatching(/^\d+ passages of RFC .*2181.* bear on this section Reviewed$/),
    );
    expect(await page.text('[id="section-4.1.1"] > [open]')).not.toContain('adds to this section');
    expect(await page.text('[id="section-4.1.1"] .amendment .amendment')).toContain('adds to this section');
  });

  it('has the later RFCs that make it up today, before their words', async () => {
    const reply = await call('get_updates', { rfc: 6749 });
    expect(Object.keys(reply).slice(0, 2)).toEqual(['rfc', 'summary']);
    expect(reply.summary.find(({ rfc }) => rfc === 8996)).toMatchObject({
      reviewed: true,
      sections: ['1.6'],
    });
    expect(reply.coverage).toEqual({ updaters: 3, read: 3, reviewed: 3 });
    expect(reply.updates.filter(({ reviewed }) => !reviewed)).toEqual([]);
    expect(await call('get_updates', { rfc: 6749, section: '4.3' })).not.toHaveProperty('summary');
  });

  it('has the ended rule that the start page offers', async () => {
    const [example] = await (await open('/')).all('main .note .button', 'href');
    expect(await (await open(example)).text('del')).toContain('Verifiers MUST implement both');
  });

  it('ends a forbidden rule, and keeps a tightened one in force', async () => {
    const { requirements } = await call('get_requirements', { rfc: 6749, ids: ['R-4.2.2-1', 'R-4.3.2-8'] });
    expect(
      requirements.map(({ inForce, updatedBy: [by] }) => [inForce, by.rfc, by.effect, by.reviewed]),
    ).toEqual([
      [undefined, 9700, 'tightened', true],
      [false, 9700, 'forbidden', true],
    ]);
  });

  it('says so in every tool that shows the rule', async () => {
    const quote = `the authorization server ${BRUTE_FORCE} attacks`;
    const ended = { inForce: false };
    expect(await call('verify_citation', { rfc: 6749, quote })).toMatchObject({ verdict: 'exact', ...ended });
    const { citations } = await call('check_citations', { text: `RFC 6749, Section 4.3.2: "${quote}"` });
    expect(citations).toMatchObject([{ ...ended, updates: [{ rfc: 9700 }] }]);
    const { results } = await call('search_rfcs', { rfc: 6749, query: `"${BRUTE_FORCE}"` });
    expect(results[0]).toMatchObject({ ...ended, updatedBy: [{ rfc: 9700, section: '2.4' }] });
    const statement = 'Our authorization server protects the endpoint against brute force attacks.';
    const { isValid, matchingRequirements } = await call('validate_statement', { rfc: 6749, statement });
    expect([isValid, matchingRequirements.find(({ id }) => id === 'R-4.3.2-8')]).toMatchObject([null, ended]);
    expect((await call('get_section', { rfc: 6749, section: '4.3.2' }))._sourceNote).toMatch(
      /No longer in force:.*R-4\.3\.2-8/,
    );
  });

  it('is struck through in the reader and in the list of rules, beside the later words', async () => {
    for (const path of ['/rfc/6749/text/4', '/rfc/6749?section=4.3.2']) {
      const page = await open(path);
      expect((await page.all('del')).join(' '), path).toContain(BRUTE_FORCE);
      expect(await page.text('.amendment.is-reviewed'), path).toContain(BAN);
      expect((await page.all('del')).join(' '), path).not.toContain('MUST NOT issue a refresh token');
    }
  });

  it('says beside the marked rule what ended it', async () => {
    expect(await (await open('/rfc/6749/text/4?rule=R-4.3.2-8')).all('.text .replaced')).toEqual([
      'No longer in force, by RFC 9700 §2.4',
    ]);
  });

  it('is no longer in force where a pasted text quotes it', async () => {
    const text =
      'RFC 6749, Section 4.3.2: "the authorization server MUST protect the endpoint against brute force attacks"';
    const page = await open(`/citations?${new URLSearchParams({ text })}`);
    expect(await page.all('#verdict, .level')).toEqual([
      '1 citation: none wrong, 1 no longer in force.',
      'Not in force',
    ]);
    expect(await page.text('.amendment.is-reviewed')).toContain(BAN);
  });

  it("has a checklist of today's protocol, in 80,000 characters", async () => {
    const { markdown, toDo, stats } = await checklist({ rfc: 6749, role: 'server' });
    expect(toDo).toContain('MUST support PKCE [RFC7636]. (RFC 9700 §2.1.1)');
    expect(toDo).not.toMatch(new RegExp(`${BRUTE_FORCE}|Native apps MAY`));
    const [, ended] = markdown.split('## No longer in force');
    expect([ended.split(BAN).length - 1, ended.includes(BRUTE_FORCE)]).toEqual([1, true]);
    expect(toDo.split('\n')).toHaveLength(stats.total);
    expect(markdown.length).toBeLessThanOrEqual(80_000);
  });

  it('has its checklist as published on request, and no ended rule as a row of CSV', async () => {
    const args = { rfc: 6749, role: 'server', section: '4.3' };
    const { toDo } = await checklist({ ...args, includeUpdates: false });
    expect([toDo.includes(BRUTE_FORCE), toDo.includes('(RFC 9700')]).toEqual([true, false]);
    const { csv, _sourceNote } = await call('generate_checklist', { ...args, format: 'csv' });
    expect([csv.includes(BRUTE_FORCE), csv.includes(BAN)]).toEqual([false, true]);
    expect(_sourceNote).toContain('later RFCs ended them');
  });

  it('keeps extensions apart, and says first that it is obsolete', async () => {
    const { markdown, toDo, stats } = await checklist({ rfc: 5246, role: 'client' });
    expect(markdown.split('\n\n')[2]).toMatch(/^Obsoleted by: RFC 8446/);
    expect(toDo).not.toContain('MUST implement the cipher suite');
    expect(toDo).toContain('(RFC 7627 §5.2)');
    expect(toDo).not.toMatch(/IESG Approval|\(RFC 10015 §6\)/);
    expect(markdown).toMatch(/^## Extension: RFC 7685 .*\n\n- \[ \] .*\(RFC 7685 §/m);
    expect(toDo.split('\n')).toHaveLength(stats.total + stats.extensions);
  });

  it.each([
    [4291, '2.5.1', 'Interface IDs are required to be 64 bits long', undefined],
    [4291, '2.5.1', 'to be constructed in Modified EUI-64 format', false],
    [5280, '4.2.1.4', 'SHOULD use the UTF8String encoding for explicitText', undefined],
    [5280, '4.2.1.4', 'but MAY use IA5String', false],
    [4861, '6.2.1', 'MUST be no less than 4 seconds', undefined],
    [4861, '6.2.1', 'no greater than 1800 seconds', false],
  ])('of RFC %i §%s, "%s" has inForce %s, and its update', async (rfc, section, quote, inForce) => {
    const reply = await call('verify_citation', { rfc, section, quote });
    expect([reply.inForce, reply.updates.length > 0]).toEqual([inForce, true]);
  });

  it('keeps the half of a sentence that stands, and strikes the sentence once on a checklist', async () => {
    const ids = ['R-4.2.1.4-10', 'R-4.2.1.4-11'];
    const { requirements } = await call('get_requirements', { rfc: 5280, ids });
    expect(requirements.map(({ inForce, updatedBy: [by] }) => [inForce, by.rfc])).toEqual([
      [undefined, 6818],
      [false, 6818],
    ]);
    const { markdown, toDo } = await checklist({ rfc: 5280, section: '4.2.1.4' });
    expect(markdown.match(/^- ~~.*but MAY use IA5String/gm)).toHaveLength(1);
    expect(toDo).not.toContain('but MAY use IA5String');
    expect(toDo).toContain('UTF8String encoding for explicitText. (RFC 6818 §3)');
  });

  it('has no item for a paragraph that was replaced a second time', async () => {
    const { toDo } = await checklist({ rfc: 5280, section: '7.3' });
    expect([toDo.includes('ToASCII'), toDo.includes('U-labels to A-labels')]).toEqual([false, true]);
  });

  it('has an item for new words without a keyword', async () => {
    const args = { rfc: 4861, role: 'router', section: '6.2.1' };
    const { markdown } = await checklist(args);
    expect(markdown).toMatch(/^- \[ \] .*1800 to 65535.*\n {2}- In place of: ~~.*4 seconds/m);
    const { csv } = await call('generate_checklist', { ...args, format: 'csv' });
    expect(csv).toMatch(/1800 to 65535.*In place of: .*4 seconds/);
    expect((await checklist({ rfc: 4291, section: '2.5.1' })).toDo).toContain('to be 64 bits long.');
  });

  it('notes a ban on sending under the rules of a message that may still be read', async () => {
    const { toDo } = await checklist({ rfc: 5246, role: 'client', section: 'E.2' });
    expect(toDo).toMatch(/highest bit MUST be 1.*RFC 6176/);
  });

  it("takes its family's name for a role", async () => {
    const { toDo } = await checklist({ rfc: 7636, role: 'authorization server' });
    expect(toDo).toBe((await checklist({ rfc: 7636, role: 'server' })).toDo);
  });

  it('is read again when its review has changed', async () => {
    await env.CATALOG.exec(`UPDATE updates SET review = 'earlier', changes = '[]' WHERE source = 9700`);
    forgetMemory();
    expect((await call('get_updates', { rfc: 6749, section: '4.3' })).updates[0].text).toContain(BAN);
  });
});
