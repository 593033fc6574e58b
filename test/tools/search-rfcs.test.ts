import { expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../support/documents';
import { call } from '../support/mcp';
import { publish } from '../support/upstream';

const rfc = publish({ xml: xmlRfc(xmlSection('1', 'Wicks', '<t>A lamp MUST NOT trim a burning wick.</t>')) });

it('finds an RFC by its title, and a section in it', async () => {
  expect((await call('search_rfcs', { query: 'lanterns' })).results[0].rfc).toBe(rfc);
  const { results } = await call('search_rfcs', { query: 'trimming', rfc });
  expect(results).toMatchObject([{ section: '1', snippet: 'A lamp MUST NOT trim a burning wick.' }]);
});
