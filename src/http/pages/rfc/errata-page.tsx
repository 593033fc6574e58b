/** /rfc/{number}/errata */
import type { FC } from 'hono/jsx';
import { getErrata } from '../../../tools/get-errata';
import { getRfcStructure } from '../../../tools/get-rfc-structure';
import { ask, askAll, type PageContext, type Reply } from '../ask';
import { requirementsPath } from '../links';
import { respond } from '../respond';
import { counted, sectionLabel } from '../wording';
import { ErratumHeading, Passage } from './erratum';
import { RfcFrame } from './frame';

const Erratum: FC<{ rfc: number; erratum: Reply<typeof getErrata>['errata'][number] }> = ({
  rfc,
  erratum,
}) => (
  <li>
    <ErratumHeading erratum={erratum} />
    <ul class="facts">
      {erratum.section && <li>{sectionLabel(erratum.section)}</li>}
      {erratum.requirementIds?.map((id) => (
        <li>
          <a href={requirementsPath(rfc, { ids: id })}>{id}</a>
        </li>
      ))}
      {erratum.truncated && <li>Cut short; the RFC Editor has the rest</li>}
    </ul>
    <Passage label="Original text" text={erratum.original} />
    <Passage label="Corrected text" text={erratum.corrected} />
    {erratum.notes && (
      <details class="context">
        <summary>Notes</summary>
        <p class="as-written">{erratum.notes}</p>
      </details>
    )}
  </li>
);

export async function errataPage(c: PageContext, rfc: number): Promise<Response> {
  const structure = await ask(c, getRfcStructure, { rfc, depth: 1 });
  const replies = await askAll(c, getErrata, { rfc });
  const [{ count }] = replies;
  const notes = [structure._sourceNote];
  const body = (
    <RfcFrame structure={structure} tab="Errata">
      <div class="reading">
        <h2>{counted(count, 'erratum', 'errata')}</h2>
        <p class="note">Reports that were rejected are left out.</p>
        <ol class="entries">
          {replies.flatMap(({ errata }) => errata.map((erratum) => <Erratum rfc={rfc} erratum={erratum} />))}
        </ol>
      </div>
    </RfcFrame>
  );
  return respond(c, body, { notes });
}
