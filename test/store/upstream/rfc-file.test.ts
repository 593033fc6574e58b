import { env } from 'cloudflare:workers';
import { describe, expect, it, vi } from 'vitest';
import { HOUR } from '../../../src/platform/time';
import { skipAhead } from '../../support/clock';
import { LAMP } from '../../support/documents';
import { call, refusal } from '../../support/mcp';
import { publish, upstream } from '../../support/upstream';
import { withVariables } from '../../support/worker';

const FAULTS = ['503', '429', 'html', 'empty', 'cut', 'reset'];
const sourceOf = async (rfc) => (await call('get_rfc_structure', { rfc }))._source;

describe('the two hosts', () => {
  it('are not both asked for a file that the first sends', async () => {
    const rfc = publish(LAMP);
    expect(await sourceOf(rfc)).toBe('xml');
    expect(upstream.hits(new RegExp(`/rfc${rfc}\\.xml`))).toBe(1);
  });

  it('race once the first is slow, and the one that hangs is aborted', async () => {
    const rfc = publish(LAMP);
    const slow = `https://www.rfc-editor.org/rfc/rfc${rfc}.xml`;
    upstream.fault = (url) => url === slow && 'hang';
    expect(await sourceOf(rfc)).toBe('xml');
    await vi.waitFor(() => expect(upstream.aborted).toContain(slow));
  });

  it.each(FAULTS)('do not let %s win', async (fault) => {
    const rfc = publish(LAMP);
    upstream.fault = (url) => url === `https://www.rfc-editor.org/rfc/rfc${rfc}.xml` && fault;
    expect(await sourceOf(rfc)).toBe('xml');
  });

  it('are given up on after the time-out', async () => {
    const rfc = publish(LAMP);
    withVariables({ UPSTREAM_TIMEOUT_SECONDS: '0.05' });
    upstream.fault = (url) => /rfc\d+\.(xml|txt)/.test(url) && 'hang';
    expect(await refusal('get_rfc_structure', { rfc })).toContain('www.ietf.org: no answer within 0.05 s');
  });

  it('are told who is asking, at the upstream that is set', async () => {
    const rfc = publish(LAMP);
    withVariables({ RFCXML_UPSTREAM: 'http://127.0.0.1:1/' });
    await sourceOf(rfc);
    const sent = upstream.requests.find(({ url }) => url.endsWith(`rfc${rfc}.xml`));
    expect(sent.url).toBe(`http://127.0.0.1:1/www.rfc-editor.org/rfc/rfc${rfc}.xml`);
    expect(sent.headers.get('User-Agent')).toMatch(/^rfcxml-mcp\/\d/);
  });
});

describe('from XML to text', () => {
  it.each(FAULTS)('serves text when the XML answers %s, and stores none of that', async (fault) => {
    const rfc = publish(LAMP);
    upstream.fault = (url) => url.endsWith(`rfc${rfc}.xml`) && fault;
    expect(await sourceOf(rfc)).toBe('text');
    expect(await env.RAW_FILES.get(`xml/rfc${rfc}.xml`)).toBeNull();
  });

  it('serves text when the XML is broken in its middle', async () => {
    const rfc = publish({ ...LAMP, xml: LAMP.xml.replace('</t>', '</li>') });
    expect(await sourceOf(rfc)).toBe('text');
    expect(await env.RAW_FILES.get(`xml/rfc${rfc}.xml`)).toBeNull();
  });

  it('does not call text temporary where there is no XML', async () => {
    const { _sourceNote } = await call('get_rfc_structure', { rfc: publish({ text: LAMP.text }) });
    expect(_sourceNote).toBe('Read from plain text: less exact.');
  });

  it('does not ask for the XML of an RFC from before there was any', async () => {
    const rfc = publish({ number: 3333, text: LAMP.text });
    expect(await sourceOf(rfc)).toBe('text');
    expect(upstream.hits(/rfc3333\.xml/)).toBe(0);
  });

  it('refuses a body that is too large for the isolate', async () => {
    const rfc = publish({ text: LAMP.text + ' '.repeat(5 * 1024 * 1024) });
    expect(await refusal('get_rfc_structure', { rfc })).toContain('the body is larger than 4 MB');
  });
});

describe('absence', () => {
  it.each(FAULTS)('does not take %s for it, nor remember the failure', async (fault) => {
    const rfc = publish({ text: LAMP.text });
    upstream.fault = (url) => url.endsWith(`rfc${rfc}.txt`) && fault;
    const message = await refusal('get_rfc_structure', { rfc });
    expect(message).toContain(`RFC ${rfc} could not be fetched`);
    upstream.fault = () => undefined;
    expect(await sourceOf(rfc)).toBe('text');
  });

  it.each([
    `<h1>Down</h1>\n${'We will be back soon. '.repeat(200)}`,
    `<?xml version="1.0"?><Error><Code>SlowDown</Code><Message>Please reduce your request rate.</Message></Error>`,
    "The RFC Editor's site is down for maintenance until the morning. We are sorry for any inconvenience.",
  ])('stores no notice that was sent with a 200 (%#)', async (text) => {
    const rfc = publish({ text });
    expect(await refusal('get_rfc_structure', { rfc })).toContain('an error page, not an RFC');
    expect(await env.RAW_FILES.get(`text/rfc${rfc}.txt`)).toBeNull();
  });

  it('is not certain while one host is down', async () => {
    upstream.fault = (url) => url === 'https://www.ietf.org/rfc/rfc70001.xml' && '503';
    expect(await refusal('get_rfc_structure', { rfc: 70001 })).toContain('probably temporary');
  });

  it('is remembered briefly', async () => {
    const ask = () => refusal('get_rfc_structure', { rfc: 70002 });
    expect(await ask()).toContain('There is no published RFC with that number: 70002');
    const hits = upstream.hits(/rfc70002/);
    expect(await ask()).toContain('no published RFC');
    expect(upstream.hits(/rfc70002/)).toBe(hits);
    publish({ ...LAMP, number: 70002 });
    skipAhead(HOUR);
    expect(await sourceOf(70002)).toBe('xml');
  });

  it('links to an RFC that exists only as PDF', async () => {
    expect(await refusal('get_rfc_structure', { rfc: 19999 })).toMatch(
      /only as a PDF.*https:\/\/www.rfc-editor.org\/rfc\/rfc19999.pdf/,
    );
  });
});
