import { expect, it } from 'vitest';
import { call } from '../../support/mcp';
import { publish } from '../../support/upstream';

it('waits for the list of RFCs on an empty store', async () => {
  const rfc = publish({ title: 'Foghorn Signals' });
  const { results, _warnings } = await call('search_rfcs', { query: 'foghorn' });
  expect(results).toMatchObject([{ rfc }]);
  expect(_warnings.map(({ code }) => code)).toEqual(['partial_index']);
});
