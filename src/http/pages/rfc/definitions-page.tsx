/** /rfc/{number}/definitions */
import { getDefinitions } from '../../../tools/get-definitions';
import { getRfcStructure } from '../../../tools/get-rfc-structure';
import { ask, askAll, type PageContext } from '../ask';
import { rfcPath } from '../links';
import { respond } from '../respond';
import { counted } from '../wording';
import { DefinitionList } from './definition-list';
import { RfcFrame } from './frame';

export async function definitionsPage(c: PageContext, rfc: number): Promise<Response> {
  const term = c.req.query('term')?.trim();
  const structure = await ask(c, getRfcStructure, { rfc, depth: 1 });
  const replies = await askAll(c, getDefinitions, { rfc, term });
  const notes = [structure._sourceNote];
  const body = (
    <RfcFrame structure={structure} tab="Definitions">
      <div class="reading">
        <h2>{counted(replies[0].count, 'definition')}</h2>
        <form class="search-row" action={rfcPath(rfc, 'definitions')}>
          <input
            type="search"
            name="term"
            value={term}
            aria-label="Term"
            placeholder="A term, or part of one"
          />
          <button>Look up</button>
        </form>
        <DefinitionList rfc={rfc} definitions={replies.flatMap(({ definitions }) => definitions)} />
      </div>
    </RfcFrame>
  );
  return respond(c, body, { notes });
}
