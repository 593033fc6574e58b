/** The pages in Chromium, on the built server and the sample documents. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { complaints, open, search, server } from './support';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { javaScriptEnabled: false, viewport: { width: 375, height: 700 } };

const PATHS = [
  '/',
  '/search?q=lantern',
  '/rfc/99001',
  '/rfc/99001/definitions',
  '/rfc/99001/dependencies?depth=2',
  '/rfc/99001/errata',
  '/rfc/99001/rule/R-3.1-3',
  '/rfc/99000/text',
  '/rfc/99001/updates',
  '/rfc/99000/compare',
  '/rfc/99003/grammar?rule=farewell&input=GOODBYE+7',
  '/rfc/99003/grammar?rule=farewell&input=GOODBYE+x',
  '/compare',
  '/registry?q=700',
  '/statement?rfc=99001&statement=The+server+reuses+a+wick+token+when+it+opens+a+session.',
  '/citations?text=RFC+99001,+Section+3.1:+"A+server+MUST+reuse+a+wick+token."+RFC+99000,+Section+2',
];

async function download(page, format) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: format }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

it.each([
  ['with JavaScript', {}],
  ['on a phone without JavaScript', PHONE],
])('searches, opens an RFC, filters and downloads a checklist %s', async (_, options) => {
  const page = await open('/', options);
  await search(page, 'lantern protocol');
  await page.getByRole('link', { name: 'RFC 99001: The Lantern' }).first().click();
  await page.getByRole('link', { name: 'Requirements', exact: true }).click();
  await page.waitForURL('/rfc/99001');
  expect(await page.locator('.requirement').count()).toBe(7);

  await page.getByLabel('Level').selectOption({ label: 'Mandatory (5)' });
  await page.getByLabel('Role').selectOption('server');
  await page.getByLabel('Section').selectOption('3.2');
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.waitForURL(/role=server/);
  expect(await page.locator('.requirement').allInnerTexts()).toEqual([
    expect.stringMatching(/MUST answer with error 4[^]*Erratum 990001[^]*error 5/),
  ]);

  for (const [format, extension] of [
    ['Markdown', 'md'],
    ['CSV', 'csv'],
  ]) {
    const { name, text } = await download(page, format);
    expect(name).toBe(`rfc99001-server-3.2-checklist.${extension}`);
    expect(text).toContain('answer with error 4');
    expect(text).not.toMatch(/brightness|wick token/);
  }
});

it('goes from a number to its RFC, and from an obsolete RFC to its successor and along the graph', async () => {
  const page = await open('/');
  await search(page, 'RFC 99000');
  await page.locator('.banner', { hasText: 'Obsolete' }).getByRole('link').click();
  await page
    .getByRole('group', { name: 'Dependency graph' })
    .getByRole('link', { name: 'RFC 99002' })
    .click();
  await page.waitForURL('/rfc/99002');
  expect(await page.locator('h1').innerText()).toContain('Glow Framing');
});

it('shows markup in a query as text', async () => {
  const markup = '"><script>alert(1)</script><img src=x>';
  const page = await open('/search');
  await search(page, markup);
  expect(await page.title()).toContain(markup);
  expect(await page.getByRole('searchbox').first().inputValue()).toBe(markup);
  expect(await page.locator('main script, main img').count()).toBe(0);
});

it('blocks inline script, and these tests would hear of it', async () => {
  const page = await open('/');
  await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => undefined);
  await expect.poll(() => complaints.join()).toContain('Content Security Policy');
  expect(await page.title()).not.toBe('ran');
  complaints.length = 0;
});

it('copies the connector URL, and hides the button where it could not work', async () => {
  const page = await open('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByTitle('Copy the connector URL').click();
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(`${server.url}/mcp`);
  const plain = await open('/', { javaScriptEnabled: false });
  expect(await plain.getByRole('button', { name: 'Copy' }).count()).toBe(0);
});

it('lets the keyboard skip the masthead, with the focus in sight', async () => {
  const page = await open('/rfc/99001');
  const focused = page.locator(':focus');
  await page.keyboard.press('Tab');
  expect(await focused.innerText()).toBe('Skip to content');
  expect((await focused.boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator('main :focus').evaluate((link) => getComputedStyle(link).outlineStyle)).toBe(
    'solid',
  );
});

it('lets the keyboard reach the outline at once, and pass it in one step', async () => {
  const page = await open('/rfc/99004/text');
  await page.locator('.tabs a').last().focus();
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Outline');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Skip the outline' }).press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator('footer :focus').count()).toBe(1);
});

it('tells the quoted, the reviewed and a lead apart without colour', async () => {
  const page = await open('/', { forcedColors: 'active' });
  const looks = await page
    .locator('footer .grade')
    .evaluateAll((tags) =>
      tags.map((tag) => [
        tag.textContent,
        getComputedStyle(tag, '::before').content[1],
        getComputedStyle(tag).borderStyle,
      ]),
    );
  expect(looks).toEqual([
    ['Quoted', '❝', 'solid'],
    ['Reviewed', '✓', 'solid'],
    ['Lead', '≈', 'dashed'],
  ]);
});

it('has no serious fault that axe-core finds, wide and light or narrow and dark', async () => {
  const page = await open('/');
  const backgrounds = new Set();
  for (const path of PATHS) {
    await page.goto(path);
    await page.evaluate(AXE);
    await page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))");
    // What differs in the dark is colour; what differs on a phone is what scrolls.
    for (const [colorScheme, width, runOnly] of [
      ['light', 1280],
      ['dark', 320, ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable']],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      expect.soft(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(width);
      backgrounds.add(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
      const options = JSON.stringify({ preload: false, resultTypes: ['violations'], runOnly });
      const { violations, passes } = await page.evaluate(`axe.run(${options})`);
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          `${path} in ${colorScheme}`,
        )
        .toEqual([]);
      expect(passes.map(({ id }) => id)).toContain('color-contrast');
    }
  }
  expect(backgrounds.size).toBe(2);
});

it('downloads and copies a file', async () => {
  const page = await open('/rfc/99003/code', { permissions: ['clipboard-read', 'clipboard-write'] });
  expect(await download(page, 'Download leave.sh')).toEqual({ name: 'leave.sh', text: 'echo goodbye\n' });
  await page.getByTitle('Copy leave.sh').click();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe('echo goodbye\n');
});

it('keeps the place in an address through the page that says "Loading"', async () => {
  const page = await open('/');
  const onward = '/rfc/99004/text/41?wait=true';
  const body = `<script src="/page.js" type="module"></script><a id="onward" href="${onward}">On</a>`;
  const headers = { 'Content-Type': 'text/html', Refresh: `0; url=${onward}` };
  await page.route('/rfc/99004/text/41', (route) => route.fulfill({ status: 202, headers, body }));
  await page.goto('/rfc/99004/text/41#section-41', { waitUntil: 'commit' });
  await page.getByRole('heading', { name: '41 Morning' }).waitFor();
  expect(page.url()).toBe(`${server.url}${onward}#section-41`);
});

it('shows after Back the filters that the list has', async () => {
  const page = await open('/rfc/99001');
  await page.getByLabel('Role').selectOption('server');
  await page.getByLabel('About').fill('token');
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.waitForURL(/role=server/);
  await page.goBack();
  const values = () => Promise.all(['Role', 'About'].map((label) => page.getByLabel(label).inputValue()));
  expect(await values()).toEqual(['', '']);

  // Playwright turns off the cache that keeps a page as it was left, so its event is sent by hand.
  await page.getByLabel('Role').selectOption('server');
  await page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))");
  expect(await values()).toEqual(['', '']);
});

it('is back at the same place among the results of a search', async () => {
  const page = await open('/search?q=frame&rfc=99001', { viewport: { width: 375, height: 300 } });
  const result = page.locator('.result h2 a').last();
  await result.scrollIntoViewIfNeeded();
  const place = await page.evaluate('scrollY');
  expect(place).toBeGreaterThan(0);
  await result.click();
  await page.waitForURL(/#found/);
  await page.goBack();
  await expect.poll(() => page.evaluate('scrollY')).toBe(place);
});

describe('on a phone without JavaScript', () => {
  const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

  async function submit(page, fields, button) {
    for (const [label, value] of Object.entries(fields))
      await page.getByRole('main').getByLabel(label).first().fill(value);
    await Promise.all([
      page.waitForEvent('load'),
      page.getByRole('button', { name: button, exact: true }).click(),
    ]);
  }

  async function expectInSight(locator) {
    const { y, height } = await locator.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    return { top: y, bottom: y + height };
  }

  it.each([
    ['99001', 'Current. This is still the one to implement. Read it with the changes of RFC 99003.'],
    ['99004', 'Obsolete. In its place today: RFC 99001, 99002.'],
  ])('says on the first screen whether RFC %s is the one to implement', async (rfc, words) => {
    const banner = (await open(`/rfc/${rfc}`, PHONE)).locator('main > .banner');
    expect(await banner.innerText()).toBe(words);
    await expectInSight(banner);
  });

  it('shows the answer of a shared address at once', async () => {
    const page = await open('/', PHONE);
    for (const path of PATHS.filter((each) => /[?&](?:q|input|statement|text)=/.test(each))) {
      await page.goto(path);
      await expect
        .poll(async () => (await page.locator('#verdict').boundingBox()).y, { message: path })
        .toBeLessThan(600);
    }
  });

  it('looks up a term, and reads an erratum in its place', async () => {
    const page = await open('/rfc/99001/definitions', PHONE);
    await submit(page, { Term: 'wick' }, 'Look up');
    expect((await page.locator('dt').first().innerText()).toLowerCase()).toContain('wick');
    await link(page, 'Errata').click();
    await link(page, 'In the text').click();
    await page.waitForURL(/#found/);
    expect((await page.locator('mark').allInnerTexts()).join('')).toContain('error 4');
  });

  it('lands on the passage of a search, far down a long RFC, below its standing', async () => {
    const page = await open('/rfc/99004/text', PHONE);
    await link(page, 'Outline').click();
    await submit(page, { 'Search this document': 'trim wick' }, 'Find');
    await link(page, '§41 Morning').click();
    await page.waitForURL(/#found/);
    expect(await page.locator('mark').allInnerTexts()).toContain('A keeper MUST trim the wick at sunrise.');
    const standing = await expectInSight(page.locator('.standing'));
    expect((await expectInSight(page.locator('#found'))).top).toBeGreaterThan(standing.bottom);
    await page.locator('a[rel=prev]').click();
    await page.waitForURL(/#section-/);
    await expectInSight(page.locator('.standing'));
  });

  it('goes from an obsolete rule to its successor, its erratum, and a section of another RFC', async () => {
    const page = await open('/rfc/99000/text', PHONE);
    await page.locator('[id="section-3"] .keyword').first().click();
    await link(page, 'Where is this rule now?').click();
    await page.waitForURL(/rfc\/99001\/text/);
    expect(await page.locator('mark').innerText()).toBe('A client MUST NOT send a brightness above 100.');
    expect(await page.locator('[id="section-3.2"] ins').innerText()).toBe('5');
    await page.locator('[id="section-3.1"]').getByRole('link', { name: 'Section 2' }).click();
    await page.waitForURL('/rfc/99002/text/2#section-2');
    await expectInSight(page.getByRole('heading', { name: '2 Frames' }));
  });

  it('reads what a later RFC changed, there and in the later RFC', async () => {
    const page = await open('/', PHONE);
    await link(page, 'Updates').click();
    await submit(page, { RFC: 'RFC 99001' }, 'Open');
    await link(page, 'RFC 99003 §1').click();
    await page.waitForURL(/#found/);
    expect((await page.locator('mark').allInnerTexts()).join()).toContain('before it leaves');
  });

  it('compares two RFCs, and opens a changed rule', async () => {
    const page = await open('/', PHONE);
    await link(page, 'Compare').click();
    await submit(page, { Older: '99000' }, 'Open');
    await link(page, 'Level changed (1)').click();
    await page.waitForURL(/kind=/);
    expect(await page.locator('del, ins').allInnerTexts()).toEqual(['SHOULD', 'MUST']);
    await page.locator('.pair').getByRole('link', { name: 'RFC 99001' }).click();
    expect(await page.locator('.text mark').innerText()).toBe('A server MUST NOT reuse a wick token.');
  });

  it('follows a diagram to a rule, and tests strings', async () => {
    const page = await open('/', PHONE);
    await link(page, 'Grammars').click();
    await submit(page, { 'RFC or draft': '99003' }, 'Open');
    await page
      .getByRole('group', { name: 'Diagram of farewell' })
      .getByRole('link', { name: 'reason' })
      .click();
    await page.waitForURL(/#rfc99003-reason/);
    await submit(page, { Rule: 'farewell', 'String to test': 'GOODBYE dawn' }, 'Test');
    expect(await page.getByRole('status').innerText()).toMatch(/It matches farewell[^]*reason\s+dawn/);
    await submit(page, { 'String to test': 'GOODBYE 1234' }, 'Test');
    expect(await page.locator('#verdict mark').innerText()).toBe('4');
    await expectInSight(page.getByRole('status'));
    await page.goBack();
    expect(await page.getByRole('status').innerText()).toContain('It matches farewell');
  });

  it('looks up a value, and reads its section', async () => {
    const page = await open('/', PHONE);
    await link(page, 'Registries').click();
    await submit(page, { 'Value or name': 'status 700' }, 'Look up');
    await link(page, 'RFC 99001 §3.2').click();
    await page.waitForURL(/#section-3.2/);
    await expectInSight(page.getByRole('heading', { name: '3.2 Commands' }));
  });

  it('checks a statement, and reads the rule in its paragraph', async () => {
    const page = await open('/rfc/99001/text', PHONE);
    await page.getByRole('main').getByRole('link', { name: 'Check a statement' }).click();
    await submit(page, { Statement: 'The server reuses a wick token when it opens a session.' }, 'Check');
    expect(await page.getByRole('status').innerText()).toContain('It conflicts with RFC 99001.');
    await expectInSight(page.getByRole('status'));
    await link(page, 'R-3.1-2 in the text').click();
    await page.waitForURL(/#found/);
    expect(await page.locator('mark').innerText()).toBe('A server MUST NOT reuse a wick token.');
    await page.goBack();
    expect(page.url()).toContain('statement=The+server+reuses');
    expect(await page.getByRole('status').innerText()).toContain('It conflicts');
  });

  it.each([
    ['short', ''],
    ['long', '\n\nLamps shine.'.repeat(200)],
  ])('checks the citations of a %s text, which stays as it was, after Back too', async (_, more) => {
    const page = await open('/', PHONE);
    const text = `\n</textarea><b>\nRFC 99001, Section 8\n\nRFC 99000, Section 2${more}`;
    await link(page, 'Check citations').click();
    await submit(page, { Text: text }, 'Check');
    expect(await page.locator('.citation .level').allInnerTexts()).toEqual(['No such section', 'Obsolete']);
    expect(await page.getByLabel('Text').inputValue()).toBe(text);
    await link(page, 'RFC 99001 §3.1').click();
    await page.waitForURL(/#section-3.1/);
    await page.goBack();
    expect(await page.getByRole('status').innerText()).toContain('2 citations');
  });
});
