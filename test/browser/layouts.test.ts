/** A packet figure's table and its box for bytes, in Chromium. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { addRfc, open } from './support';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PATH = '/rfc/99027/text/1';
const PHONE = { viewport: { width: 320, height: 700 } };

addRfc(
  99027,
  `1.  Frames

    0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1
   +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
   |     Kind      |     Glow      |  hue_of_the_lamp_at_daybreak  |
   +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
   ~                       Seal (16 octets)                        ~
   +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+

   Its answer is shorter.

    0 1 2 3 4 5 6 7
   +-+-+-+-+-+-+-+-+
   | Wick  |  Oil  |
   +-+-+-+-+-+-+-+-+`,
);

async function decode(page, hex, table = 0) {
  await page.locator('.field-table summary').nth(table).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(hex);
  await page.keyboard.press('Tab');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
}

it('decodes bytes at a figure from the keyboard, on a phone without JavaScript', async () => {
  const page = await open(PATH, { ...PHONE, javaScriptEnabled: false });
  const values = () => page.locator('.field-table code').allTextContents();
  await decode(page, `01 ff 0100 ${'ab'.repeat(16)}`);
  expect(await values()).toEqual(['1', '255', '256', `0x${'ab'.repeat(16)}`]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  await decode(page, '4a', 1);
  expect(await values()).toEqual(['4', '10']);
  await decode(page, '4z', 1);
  expect(await page.getByRole('alert').innerText()).toContain('position 2');
  expect(await page.getByLabel('Bytes in hex').nth(1).inputValue()).toBe('4z');
});

it.each(['light', 'dark'])('has no fault that axe-core finds, %s', async (colorScheme) => {
  const page = await open(PATH, { ...PHONE, colorScheme });
  for (const hex of ['01 ff', 'zz']) {
    await decode(page, hex);
    await page.evaluate(AXE);
    const { violations, passes } = await page.evaluate("axe.run('.field-table', { preload: false })");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(passes.map(({ id }) => id)).toEqual(expect.arrayContaining(['color-contrast', 'label']));
  }
});
