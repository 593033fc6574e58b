/** A page whose answer is still loading says so. */
import { expect, it, vi } from 'vitest';
import { LAMP, textRfc } from '../support/documents';
import { open } from '../support/pages';
import { publish, upstream } from '../support/upstream';
import { refreshCatalog } from '../support/worker';

const BROWSER = { headers: { Accept: 'text/html' } };
const [OLD, LATER] = [30001, 30002];

it('shows a browser what it waits for, and leads on to the whole answer without a script', async () => {
  publish({ xml: LAMP.xml, number: OLD, updatedBy: [LATER] });
  const text = textRfc(`1.  Lamps\n\n   This changes Section 1 of RFC ${OLD}: a lamp MUST be green.`);
  publish({ text, number: LATER, updates: [OLD] });
  await refreshCatalog();
  let isHeld = true;
  const answer = upstream.fetch.bind(upstream);
  vi.spyOn(upstream, 'fetch').mockImplementation(async (asked) => {
    while (isHeld && asked.url.includes(`rfc${LATER}.`)) await scheduler.wait(5);
    return answer(asked);
  });

  const loading = await open(`/rfc/${OLD}/updates?section=1`, BROWSER);
  const address = `/rfc/${OLD}/updates?section=1&wait=true`;
  expect([loading.status, loading.headers.get('Refresh'), loading.headers.get('Cache-Control')]).toEqual([
    202,
    `0; url=${address}`,
    'no-store',
  ]);
  expect(await loading.text()).toMatch(new RegExp(`Loading.*update RFC ${OLD}`));
  expect(await loading.all('main a#onward', 'href')).toEqual([address]);

  const whole = open(address, BROWSER);
  await scheduler.wait(1200);
  isHeld = false;
  expect(await (await whole).text('.amendment')).toContain('MUST be green');
  expect((await open(`/rfc/${OLD}/updates`, BROWSER)).status).toBe(200);
});
