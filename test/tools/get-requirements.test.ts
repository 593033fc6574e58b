import { expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../support/documents';
import { call } from '../support/mcp';
import { publish } from '../support/upstream';
it('works', async () => {
  const rfc = publish({ xml: xmlRfc(xmlSection('1', 'Lamps', '<t>A client <bcp14>MUST</bcp14> glow.</t>')) });
  expect(await call('get_requirements', { rfc })).toMatchObject({
    requirements: [{ id: 'R-1-1', text: 'A client MUST glow.' }],
  });
});
