/**
 * Photographs the pages, wide and narrow, light and dark, from the RFCs in RFC_CORPUS.
 *   npm run eval screenshots -- FOLDER [PATH]…   every page, or those paths, into FOLDER
 *   npm run eval screenshots -- --readme         the README's picture
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../support/chromium';
import { startServer } from '../support/server';

const PATHS = [
  '/',
  '/rfc/9110?role=server&level=mandatory',
  '/rfc/6455?section=5.2',
  '/rfc/6455/section/5.2',
  '/rfc/7231/rule/R-4.3.6-2',
  '/rfc/6749/updates',
  '/rfc/7540/compare?section=6.5',
  '/rfc/3986/grammar?rule=URI&input=http://a+b',
  '/registry?q=TLS+alert+116',
  '/statement?rfc=6455&statement=The+server+masks+its+frames.',
  '/citations?text=RFC+7231,+Section+6.5.4',
  '/rfc/8881?page=7',
  '/rfc/2616',
  '/rfc/792',
  '/rfc/1',
  '/rfc/9293?section=99',
  '/rfc/9110/definitions',
  '/rfc/9293/dependencies?depth=2',
  '/rfc/6455/errata',
  '/search?q=websocket+masking+key',
  '/rfc/8',
  '/nowhere',
];
const WIDTHS = { wide: 1280, narrow: 375 };
const HEIGHT = 1500;

const README = { path: '/rfc/6376?ids=R-3.3-3', file: 'docs/images/rfc-page.png' };

/** On an empty store a browser would first get the page that says "Loading". */
async function visit(page: Page, path: string): Promise<void> {
  await page.request.get(path, { timeout: 0 });
  await page.goto(path);
}

async function photographAll(
  browser: Browser,
  baseURL: string,
  folder: string,
  paths: string[],
): Promise<void> {
  const page = await browser.newPage({ baseURL });
  for (const path of paths) {
    const name = path.match(/\w+/g)?.join('-') ?? 'home';
    for (const [size, width] of Object.entries(WIDTHS)) {
      await page.setViewportSize({ width, height: HEIGHT });
      await page.goto('about:blank');
      await visit(page, path);
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`) });
      }
    }
  }
}

async function photographForReadme(browser: Browser, baseURL: string): Promise<void> {
  const page = await browser.newPage({ baseURL, viewport: { width: 900, height: 1000 } });
  await visit(page, README.path);
  const [top, rule] = await Promise.all(
    ['main', '.requirement'].map((part) => page.locator(part).boundingBox()),
  );
  if (!top || !rule) throw new Error(`${README.path} shows no rule.`);
  await page.screenshot({ path: README.file, clip: { ...top, height: rule.y + rule.height - top.y } });
}

const { values, positionals } = parseArgs({
  options: { readme: { type: 'boolean' } },
  allowPositionals: true,
});
const [folder, ...paths] = positionals;
const corpus = process.env.RFC_CORPUS;
if (!corpus || !(folder || values.readme)) {
  console.error('Set RFC_CORPUS to a folder of RFCs, and name a folder for the pictures or give --readme.');
  process.exit(1);
}

const browser = await launchChromium();
const server = await startServer({ flags: ['--mirror', corpus] });
try {
  if (folder) await photographAll(browser, server.url, folder, paths.length > 0 ? paths : PATHS);
  else await photographForReadme(browser, server.url);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
