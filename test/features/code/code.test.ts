import { beforeAll, describe, expect, it } from 'vitest';
import { LAMP, textRfc, xmlRfc, xmlSection } from '../../support/documents';
import { call, collect, refusal } from '../../support/mcp';
import { MARKUP, open } from '../../support/pages';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const MODULE = `module lamp {
  import wick {
    prefix w;
    reference "RFC 6991: Types";
  }
  leaf glow {
    type uint8;
  }
}
`;
const LONG = Array.from({ length: 4000 }, (_, at) => `say("line ${at}");`).join('\n');
const source = (name, text) => `<sourcecode name="${name}" markers="true"><![CDATA[${text}]]></sourcecode>`;
const rfc = publish({
  xml: xmlRfc(
    xmlSection('1', 'Module', source('lamp@2021-03-01.yang', MODULE)) +
      xmlSection('2', 'Long', source('long.js', LONG)) +
      xmlSection('3', 'One', source('a.txt', 'one') + source('../../x&quot;y.sh', MARKUP)) +
      xmlSection('4', 'Two', source('a.txt', 'two')),
  ),
});
const vectors = publish({
  text: textRfc(`1.  Vectors

   Key  = 0x000102030405060708090a0b0c0d0e0f
          a0a1a2a3 (20 octets)
   Tag  = 0xb0b1b2b3b4b5b6b7b8b9 (10 octets)
   Salt = 0xc0c1c2c3c4c5c6c7c8 (10 octets)
   Runs = 16777216`),
});
const fixed = reportErratum({ rfc, section: '1', original: 'type   uint8;', corrected: 'type uint16;' });
const held = reportErratum({
  rfc,
  section: '1',
  original: 'leaf glow {',
  corrected: 'leaf shine {',
  status: 'Held for Document Update',
});
const byte = reportErratum({
  rfc: vectors,
  section: '1',
  original: 'Tag = 0xb0b1b2b3b4b5b6b7b8b9',
  corrected: 'Tag = 0xb0b1b2b3b4b5b6b7b8ff',
});
const half = reportErratum({ rfc: vectors, section: '1', original: 'a0a1a2a3', corrected: 'a0a1a2a3f' });
beforeAll(() => refreshCatalog());

describe('get_code', () => {
  it('lists files without their text, and traces imports', async () => {
    const { files } = await call('get_code', { rfc, language: 'YANG' });
    expect(files).toMatchObject([{ name: 'lamp', lines: 9, imports: [{ name: 'wick', rfc: 6991 }] }]);
    expect(files[0].text).toBeUndefined();
  });

  it('applies verified errata only, and none as published', async () => {
    const [file] = (await call('get_code', { rfc, name: 'lamp.yang' })).files;
    expect(file.text).toBe(MODULE.replace('uint8', 'uint16'));
    expect(file.errata).toMatchObject([
      { id: fixed, applied: true },
      { id: held, applied: false },
    ]);
    expect((await call('get_code', { rfc, name: 'lamp', asPublished: true })).files[0].text).toBe(MODULE);
  });

  it('gives a long file in pieces that join to it', async () => {
    const pieces = await collect('files', 'get_code', { rfc, name: 'long.js' });
    expect(pieces.map(({ text }) => text).join('')).toBe(`${LONG}\n`);
    expect(pieces.map(({ continued }) => continued).slice(0, 2)).toEqual([undefined, true]);
  });

  it('lists what there is for an unknown or a shared name', async () => {
    expect(await refusal('get_code', { rfc, name: 'torch' })).toContain('long.js (section 2)');
    expect(await refusal('get_code', { rfc, name: 'a.txt' })).toContain('a-2.txt (section 4)');
    expect((await call('get_code', { rfc, name: 'a-1.txt' })).files[0].text).toBe('one\n');
    expect((await call('get_code', { rfc, name: 'a.txt', section: '3' })).files[0].text).toBe('one\n');
  });

  it('refuses a file past the limit', async () => {
    const huge = publish({
      xml: xmlRfc(
        xmlSection(
          '1',
          'Huge',
          source('huge.txt', `${'z'.repeat(999)}\n`.repeat(2001)) + source('b.txt', 'b'),
        ),
      ),
    });
    expect(await refusal('get_code', { rfc: huge, name: 'huge.txt' })).toMatch(/limit of 2,000,000.*b\.txt/);
  });
});

describe('get_test_vectors', () => {
  it('corrects and names errata, and leaves out a value of the wrong length', async () => {
    const reply = await call('get_test_vectors', { rfc: vectors });
    expect(reply.vectors).toMatchObject([
      {
        label: 'Key',
        hex: '000102030405060708090a0b0c0d0e0fa0a1a2a3',
        length: 20,
        errata: [{ id: half, applied: false }],
      },
      {
        label: 'Tag',
        hex: 'b0b1b2b3b4b5b6b7b8ff',
        publishedHex: 'b0b1b2b3b4b5b6b7b8b9',
        errata: [{ id: byte, applied: true }],
      },
    ]);
    expect(reply._sourceNote).toContain('"Salt" in section 1 (it has 9 bytes, and is said to have 10)');
  });
});

describe('the Code tab', () => {
  it('is there only where there is something', async () => {
    expect(await (await open(`/rfc/${vectors}/errata`)).all('.tabs a')).toContain('Code');
    expect(await (await open(`/rfc/${publish({ xml: LAMP.xml })}/errata`)).all('.tabs a')).not.toContain(
      'Code',
    );
  });

  it('shows code as text, and each download gives its file under a safe name', async () => {
    const page = await open(`/rfc/${rfc}/code`);
    expect(await page.all('main img')).toEqual([]);
    const files = await Promise.all((await page.all('a[download]', 'href')).map((address) => open(address)));
    expect(files.slice(2).map(({ html }) => html)).toEqual(['one\n', `${MARKUP}\n`, 'two\n']);
    expect(files[3].headers.get('Content-Type')).toBe('text/plain; charset=utf-8');
    expect(files[3].headers.get('Content-Disposition')).toBe('inline; filename="x_y.sh"');
    expect((await open(`/rfc/${rfc}/code/torch`)).status).toBe(404);
  });
});
