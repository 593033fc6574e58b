/** /rfc/{number}/errata */
import type { FC } from 'hono/jsx';
import { type DescribedErratum, selectErrata } from '../../../queries/errata';
import type { OpenDocument } from '../../../queries/open-document';
import type { DocumentName } from '../../../rfc/document/id';
import { requirementsPath } from '../links';
import type { PageContext } from '../page';
import { respond } from '../respond';
import { counted, sectionLabel } from '../wording';
import { ErratumHeading, Passage } from './erratum';
import { RfcFrame } from './frame';

const Erratum: FC<{ rfc: DocumentName; erratum: DescribedErratum }> = ({ rfc, erratum }) => (
  <li>
    <ErratumHeading erratum={erratum} />
    <ul class="facts">
      {erratum.section && <li>{sectionLabel(erratum.section)}</li>}
      {erratum.requirementIds?.map((id) => (
        <li>
          <a href={requirementsPath(rfc, { ids: id })}>{id}</a>
        </li>
      ))}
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

export function errataPage(c: PageContext, open: OpenDocument): Response | Promise<Response> {
  const { errata } = selectErrata(open);
  const body = (
    <RfcFrame open={open} tab="Errata">
      <div class="reading">
        <h2>{counted(errata.length, 'erratum', 'errata')}</h2>
        <p class="note">Reports that were rejected are left out.</p>
        <ol class="entries">
          {errata.map((erratum) => (
            <Erratum rfc={open.document.id.name} erratum={erratum} />
          ))}
        </ol>
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: open.warnings });
}
