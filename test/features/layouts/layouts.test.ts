import { beforeAll, describe, expect, it } from 'vitest';
import { textRfc } from '../../support/documents';
import { call, refusal } from '../../support/mcp';
import { MARKUP, open } from '../../support/pages';
import { publish, reportErratum } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const frames = (number, more = '') => `${number}.  Frames

    0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5
   +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
   | Kind  | Glow  |      Hue      |
   +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+

   Glow:  4 bits.  A sender MUST set this to the brightness of the lamp.

   Hue:  The colour of the lamp.${more}

`;
const rfc = publish({ number: 31001, text: textRfc(frames(1)), updatedBy: [31002] });
publish({
  number: 31002,
  updates: [31001],
  text: textRfc(
    '1.  Glow\n\n   This document updates Section 1 of RFC 31001: a sender MUST set the\n   first bit of Glow to zero.',
  ),
});
const erratum = reportErratum({
  rfc,
  section: '1',
  original: 'The colour of the lamp.',
  corrected: 'The tint.',
});
beforeAll(() => refreshCatalog());

describe('get_layouts', () => {
  it('gives fields with their words and rules, and what has changed since', async () => {
    const reply = await call('get_layouts', { rfc, section: '1', hex: '4A' });
    expect(reply.layouts[0].complete).toBe(true);
    expect(reply.layouts[0].fields).toEqual([
      { name: 'Kind', offset: 0, bits: 4, value: '4' },
      {
        name: 'Glow',
        offset: 4,
        bits: 4,
        value: '10',
        description: expect.stringContaining('brightness'),
        requirementIds: ['R-1-1'],
      },
      { name: 'Hue', offset: 8, bits: 8, description: 'The colour of the lamp.' },
    ]);
    expect(reply._sourceNote).toMatch(/on its own.*before the end of "Hue"/);
    expect(reply).toMatchObject({ errata: [{ id: erratum }], updates: [{ rfc: 31002 }] });
  });

  it('refuses bad hex by its position', async () => {
    expect(await refusal('get_layouts', { rfc, hex: '4a zz' })).toContain('"z" at position 4');
  });

  it('gives no values for a format in another byte order', async () => {
    const other = publish({ text: textRfc(frames(1, '  All fields are little-endian.')) });
    const reply = await call('get_layouts', { rfc: other, hex: '4a01' });
    expect(reply.layouts[0].fields.map(({ value }) => value)).toEqual([undefined, undefined, undefined]);
    expect(reply._sourceNote).toContain('byte order');
  });

  it('gives no values from a field that may be absent, and keeps the offsets as drawn', async () => {
    const other = publish({ text: textRfc(frames(1).replace('|      Hue      |', '|  Hue (opt)    |')) });
    const { layouts } = await call('get_layouts', { rfc: other, hex: '4a01' });
    expect(layouts[0].fields.map(({ offset, optional, value }) => [offset, optional, value])).toEqual([
      [0, undefined, '4'],
      [4, undefined, '10'],
      [8, true, undefined],
    ]);
  });

  it('stops before a doubt, says why, and still has the drawing', async () => {
    const other = publish({ text: textRfc(frames(1).replace('Glow:  4 bits', 'Glow:  6 bits')) });
    const [layout] = (await call('get_layouts', { rfc: other })).layouts;
    expect(layout).toMatchObject({ complete: false, fields: [{ name: 'Kind' }] });
    expect([layout.doubt, layout.figure]).toEqual([
      expect.stringContaining('the text 6'),
      expect.stringContaining('Hue'),
    ]);
  });

  it('lists only the places of more than ten', async () => {
    const many = publish({ text: textRfc(Array.from({ length: 11 }, (_, at) => frames(at + 1)).join('')) });
    const { count, layouts } = await call('get_layouts', { rfc: many });
    expect([count, Object.keys(layouts[0])]).toEqual([11, ['section', 'url']]);
  });
});

it('decodes in the reader by a plain form, and keeps what was pasted as text', async () => {
  const [layout] = await (await open(`/rfc/${rfc}/text/1`)).all('[name=layout]', 'value');
  const decode = (hex) => open(`/rfc/${rfc}/text/1?${new URLSearchParams({ layout, hex })}`);
  expect(await (await decode('4a ff')).all('.field-table code')).toEqual(['4', '10', '255']);
  const bad = await decode(`</textarea>${MARKUP}`);
  expect(await bad.text('[role=alert]')).toContain('position 1');
  expect(await bad.all('main img')).toEqual([]);
});
