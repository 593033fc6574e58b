/** Chromium and the built server, on the sample documents and a few more. Importing this starts them. */
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/support/chromium';
import { startServer } from '../../scripts/support/server';
import { textRfc } from '../support/documents';

const FILLER = '   The lamp burns on, and nothing more is said of it here.\n\n'.repeat(40);
const HISTORY = Array.from({ length: 40 }, (_, n) => `${n + 1}.  Night ${n + 1}\n\n${FILLER}`).join('');

const numbered = (rfc, body) => textRfc(body).replace('Comments: 20000', `Comments: ${rfc}`);

const FILES = {
  'rfc99003.txt': numbered(
    99003,
    `1.  Update to RFC 99001

   This document replaces the following text in Section 3.3 of RFC 99001.

   OLD:

      A client MAY send a GOODBYE frame at any time.

   NEW:

      A client MUST send a GOODBYE frame before it leaves.

2.  Syntax

   The frame has this ABNF.

      farewell = "GOODBYE" SP reason [ SP "with" SP "many" SP "thanks" ]
      reason   = 1*3DIGIT / "dawn"

3.  Code

   <CODE BEGINS> file "leave.sh"
   echo goodbye
   <CODE ENDS>

   Key = 0x000102030405060708090a0b0c0d0e0f`,
  ),
  'rfc99004.txt': numbered(
    99004,
    `${HISTORY}41.  Morning\n\n${FILLER}   A keeper MUST trim the wick at sunrise.\n\n${FILLER}`,
  ),
  'iana/http-status-codes/http-status-codes.xml': `<registry xmlns="http://www.iana.org/assignments" id="http-status-codes">
    <title>Sample Status Codes</title><updated>2024-05-06</updated>
    <registry id="codes"><title>Lantern Status Codes</title>
      <record><value>700</value><description>Lit</description><xref type="rfc" data="rfc99001">Section 3.2</xref></record>
    </registry></registry>`,
};

/** Adds a document for one file of tests. Call it before any of them runs. */
export const addRfc = (rfc, body) => (FILES[`rfc${rfc}.txt`] = numbered(rfc, body));

const named = (rfc) => `<doc-id>RFC${rfc}</doc-id>`;
const entry = (rfc, title, more) =>
  `<rfc-entry>${named(rfc)}<title>${title}</title><format><file-format>TEXT</file-format></format>${more}<current-status>PROPOSED STANDARD</current-status></rfc-entry>`;

function writeMirror() {
  const folder = mkdtempSync(join(tmpdir(), 'rfcxml-mirror-'));
  cpSync('samples', folder, { recursive: true });
  mkdirSync(join(folder, 'iana/http-status-codes'), { recursive: true });
  const more =
    entry(99003, 'Leaving', `<updates>${named(99001)}</updates>`) +
    entry(99004, 'Nights', `<obsoleted-by>${named(99001)}${named(99002)}</obsoleted-by>`);
  const index = readFileSync('samples/rfc-index.xml', 'utf8')
    .replace(/<rfc-entry>\s*<doc-id>RFC99001<\/doc-id>/, `$&<updated-by>${named(99003)}</updated-by>`)
    .replace('</rfc-index>', `${more}$&`);
  for (const [name, text] of Object.entries({ ...FILES, 'rfc-index.xml': index }))
    writeFileSync(join(folder, name), text);
  return folder;
}

let browser, mirror;
export let server;
/** Console errors (where Chromium reports what the policy blocked), script errors, dialogs, foreign requests. */
export const complaints = [];

beforeAll(async () => {
  browser = await launchChromium();
  mirror = writeMirror();
  server = await startServer({ flags: ['--mirror', mirror] });
  const updates = async () => (await (await fetch(`${server.url}/api/get_updates?rfc=99001`)).json()).count;
  for (let tries = 0; tries < 100 && !(await updates()); tries++) await setTimeout(100);
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  if (mirror) rmSync(mirror, { recursive: true });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(complaints.splice(0)).toEqual([]);
});

export async function open(path, options = {}) {
  const page = await browser.newPage({ baseURL: server.url, ...options });
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('dialog', (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.url().startsWith(server.url) || complaints.push(request.url()));
  await page.goto(path);
  return page;
}

export async function search(page, words) {
  await page.getByRole('searchbox', { name: 'RFC number or words' }).fill(words);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
}
