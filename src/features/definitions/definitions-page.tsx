/** /rfc/{number}/definitions */
import { findDefinitions } from './definitions';
import type { OpenDocument } from '../../kit/open-document';
import { getDefinitions } from './get-definitions';
import { readFields } from '../../kit/pages/fields';
import { rfcPath } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';
import { Field } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { counted } from '../../kit/pages/wording';
import { DefinitionList } from './definition-list';
import { RfcFrame } from '../../kit/pages/frame';

const LOOK_UP = getDefinitions.input.pick({ term: true });

export function definitionsPage(c: PageContext, open: OpenDocument): Response | Promise<Response> {
  const { document, warnings } = open;
  const { term } = readFields(LOOK_UP, { term: c.req.query('term')?.trim() });
  const definitions = findDefinitions(document, term);
  const body = (
    <RfcFrame open={open} tab="Definitions">
      <div class="reading">
        <h2>{counted(definitions.length, 'definition')}</h2>
        <form class="fields" action={`${rfcPath(document.id.name, 'definitions')}#tabs`} autocomplete="off">
          <Field name="term" label="Term" value={term} placeholder="A term, or part of one" />
          <button>Look up</button>
        </form>
        <DefinitionList document={document} definitions={definitions} />
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings });
}
