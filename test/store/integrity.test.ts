import { env } from 'cloudflare:workers';
import { describe, expect, it } from 'vitest';
import { LAMP, textRfc } from '../support/documents';
import { call, refusal } from '../support/mcp';
import { publish, upstream } from '../support/upstream';
import { admin, refreshCatalog } from '../support/worker';

const endOfPage = (page) =>
  `\n\nExample Group                Standards Track                 [Page ${page}]\n\f`;
const NEW_PAGE = '\nRFC 20000               The Lantern Protocol                 March 2021\n\n';
const RULE = '   A client MUST light the lamp before it sends a command.';
const ADDRESSES = "Author's Address\n\n   Example Group";
const CONTENTS = `Table of Contents

   1. Lamps ......................................................... 2
   2. Wicks ......................................................... 3
   Author's Address ................................................. 4`;

const PAGES = [CONTENTS, `1.  Lamps\n\n${RULE}`, '2.  Wicks\n\n   A server MUST NOT trim a wick.', ADDRESSES];
const PAGED = textRfc(PAGES.map((page, at) => page + endOfPage(at + 1)).join(NEW_PAGE));
const UNPAGED = textRfc(
  `Status of This Memo\n\n   This is a sample.\n\n1.  Lamps\n\n${RULE}\n\n${ADDRESSES}`,
);

const upTo = (text, words) => text.slice(0, text.indexOf(words) + words.length);
const rules = async (rfc) => (await call('get_requirements', { rfc })).requirements.map(({ text }) => text);

describe('a file that is not the whole of its RFC', () => {
  it.each([
    ['within a page', upTo(PAGED, 'A server MUST'), 'cut short: it ends within the page after page 2'],
    ['between pages', upTo(PAGED, '[Page 2]\n\f'), 'its table of contents goes to page 4'],
    ['with no pages', upTo(UNPAGED, 'A client MUST light'), "it ends before its authors' addresses"],
    [
      'before the last entry of its contents',
      textRfc(`Table of Contents\n\n   1.  Lamps\n   Author's Address\n\n1.  Lamps\n\n${RULE}`),
      'that its table of contents lists',
    ],
    ['another RFC', PAGED.replace('Comments: 20000', 'Comments: 19000'), 'the file is RFC 19000, not RFC 2'],
    [
      'a draft',
      textRfc(`              draft-roe-lantern-03\n\n${RULE}`).replace(
        /Request for Comments: \d+/,
        'Internet-Draft',
      ),
      'the file is draft-roe-lantern-03',
    ],
  ])('is refused and not kept: %s', async (_, text, cause) => {
    const rfc = publish({ text });
    expect(await refusal('get_requirements', { rfc })).toContain(cause);
    expect(await env.RAW_FILES.get(`text/rfc${rfc}.txt`)).toBeNull();
    publish({ number: rfc, text: PAGED });
    expect(await rules(rfc)).toHaveLength(2);
  });

  it('is passed over for the text, when it is XML of another RFC', async () => {
    const rfc = publish({ ...LAMP, xml: LAMP.xml.replace('<rfc ', '<rfc number="19000" ') });
    expect((await call('get_requirements', { rfc }))._source).toBe('text');
  });

  it.each([
    ['with CR line ends and none at its end', PAGED.trimEnd().replaceAll('\n', '\r')],
    ['with no pages', UNPAGED],
    ['with a note after its last page', `${PAGED}\n   [ This RFC was typed in again in 1997. ]\n`],
  ])('is not mistaken for a whole one %s', async (_, text) => {
    expect(await rules(publish({ text }))).toContain(RULE.trim());
  });

  it('is not mistaken for one whose header has a misprint', async () => {
    const text = UNPAGED.replace('Comments: 20000', 'Comments: 19000').replace(
      'a sample.',
      'a sample; see http://www.rfc-editor.org/info/rfc23456.',
    );
    expect(await rules(publish({ number: 23456, text }))).toHaveLength(1);
  });

  it('is replaced in memory too by a forced prefetch, and so is what was read of its changes', async () => {
    const earlier = publish({ text: LAMP.text, number: 23001, updatedBy: [23002] });
    const later = (verb) =>
      textRfc(
        `1.  Change\n\n   This document updates Section 1 of RFC ${earlier}: a client MUST ${verb} the lamp.`,
      );
    const rfc = publish({ text: later('polish'), number: 23002, updates: [earlier] });
    const updates = async () => JSON.stringify((await call('get_updates', { rfc: earlier })).updates);
    await refreshCatalog();
    await admin('prefetch', { rfcs: [earlier] });
    expect([String(await rules(rfc)), await updates()]).toEqual(
      Array(2).fill(expect.stringContaining('polish')),
    );

    publish({ ...upstream.entries.get(rfc), text: later('shade') });
    await admin('prefetch', { rfcs: [rfc], force: true });
    expect(String(await rules(rfc))).toContain('shade');
    await admin('prefetch', { rfcs: [earlier] });
    expect(await updates()).toContain('shade');
  });
});
