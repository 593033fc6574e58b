/** The pages in Chromium, on the built server and the sample documents. */
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/support/chromium';
import { startServer } from '../../scripts/support/server';

const PATHS = [
  '/',
  '/search?q=lantern',
  '/rfc/99000',
  '/rfc/99001',
  '/rfc/99001/definitions',
  '/rfc/99001/dependencies?depth=2',
  '/rfc/99001/errata',
];

let browser, server;
/** Console errors (where Chromium reports what the policy blocked), script errors, dialogs, foreign requests. */
const complaints = [];

beforeAll(async () => {
  browser = await launchChromium();
  server = await startServer({ flags: ['--mirror', 'samples'] });
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(complaints.splice(0)).toEqual([]);
});

async function open(path, options = {}) {
  const page = await browser.newPage({ baseURL: server.url, ...options });
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('dialog', (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url().startsWith(server.url) || complaints.push(request.url()));
  await page.goto(path);
  return page;
}

async function search(page, words) {
  await page.getByRole('searchbox', { name: 'RFC number or words' }).fill(words);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
}

async function download(page, format) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: format }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

it.each([
  ['with JavaScript', {}],
  ['on a phone without JavaScript', { javaScriptEnabled: false, viewport: { width: 375, height: 700 } }],
])('searches, opens an RFC, filters and downloads a checklist %s', async (_, options) => {
  const page = await open('/', options);
  await search(page, 'lantern protocol');
  await page.getByRole('link', { name: 'RFC 99001: The Lantern' }).first().click();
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

it('fits a narrow phone without sideways scrolling', async () => {
  const page = await open('/', { viewport: { width: 320, height: 640 } });
  for (const path of PATHS) {
    await page.goto(path);
    expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(320);
  }
});

/** Runs in the page: the lowest WCAG contrast between any text and the nearest background behind it. */
function lowestContrast() {
  const luminance = (colour) => {
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = colour.match(/\d+/g).map((channel) => linear(channel / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : backgroundColor;
  };
  const ratios = [...document.querySelectorAll('body :not(svg *)')]
    .filter((element) => [...element.childNodes].some((node) => node.data?.trim()))
    .map((element) => [getComputedStyle(element).color, behind(element)].map(luminance))
    .map((pair) => (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05));
  return { contrast: Math.min(...ratios), isDark: luminance(behind(document.body)) < 0.5 };
}

it.each(['light', 'dark'])('has text of good contrast in %s', async (colorScheme) => {
  const page = await open('/', { colorScheme });
  for (const path of PATHS) {
    await page.goto(path);
    const { contrast, isDark } = await page.evaluate(lowestContrast);
    expect(contrast, path).toBeGreaterThanOrEqual(4.5);
    expect(isDark).toBe(colorScheme === 'dark');
  }
});
