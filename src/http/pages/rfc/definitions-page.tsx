/** /rfc/{number}/definitions */
import { findDefinitions } from '../../../queries/definitions';
import type { OpenDocument } from '../../../queries/open-document';
import { getDefinitions } from '../../../tools/get-definitions';
import { readFields } from '../fields';
import { rfcPath } from '../links';
import type { PageContext } from '../page';
import { respond } from '../respond';
import { counted } from '../wording';
import { DefinitionList } from './definition-list';
import { RfcFrame } from './frame';

const LOOK_UP = getDefinitions.input.pick({ term: true });

export function definitionsPage(c: PageContext, open: OpenDocument): Response | Promise<Response> {
  const { document, warnings } = open;
  const { term } = readFields(LOOK_UP, { term: c.req.query('term')?.trim() });
  const definitions = findDefinitions(document, term);
  const body = (
    <RfcFrame open={open} tab="Definitions">
      <div class="reading">
        <h2>{counted(definitions.length, 'definition')}</h2>
        <form class="search-row" action={rfcPath(document.id.name, 'definitions')} autocomplete="off">
          <input
            type="search"
            name="term"
            value={term}
            aria-label="Term"
            placeholder="A term, or part of one"
          />
          <button>Look up</button>
        </form>
        <DefinitionList document={document} definitions={definitions} />
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings });
}
