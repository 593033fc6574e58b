/** /rfc/{number}/errata */
import type { FC } from 'hono/jsx';
import { type DescribedErratum, selectErrata } from './errata';
import type { OpenDocument } from '../../kit/open-document';
import type { DocumentName } from '../../rfc/document/id';
import { rulePath, sectionPath } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';
import { slugsOf } from '../../kit/pages/reader-parts';
import { respond } from '../../kit/pages/respond';
import { counted, sectionLabel } from '../../kit/pages/wording';
import { Correction, ErratumHeading } from './erratum';
import { RfcFrame } from '../../kit/pages/frame';

const Erratum: FC<{ rfc: DocumentName; erratum: DescribedErratum; place?: string }> = ({
  rfc,
  erratum,
  place,
}) => (
  <li>
    <ErratumHeading erratum={erratum} />
    <ul class="facts">
      {erratum.section && <li>{sectionLabel(erratum.section)}</li>}
      {place && (
        <li>
          <a href={sectionPath(rfc, place, { quote: erratum.original })}>In the text</a>
        </li>
      )}
      {erratum.requirementIds?.map((id) => (
        <li>
          <a href={rulePath(rfc, id)}>{id}</a>
        </li>
      ))}
    </ul>
    <Correction erratum={erratum} />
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
  const placeOf = ({ id }: DescribedErratum): string | undefined =>
    slugsOf(open.document)[open.errata.find((each) => each.id === id)?.sectionIndexes[0] ?? -1];
  const body = (
    <RfcFrame open={open} tab="Errata">
      <div class="reading">
        <h2>{counted(errata.length, 'erratum', 'errata')}</h2>
        <p class="note">Reports that were rejected are left out.</p>
        {errata.length === 0 && <p class="empty">No error has been reported.</p>}
        <ol class="entries">
          {errata.map((erratum) => (
            <Erratum rfc={open.document.id.name} erratum={erratum} place={placeOf(erratum)} />
          ))}
        </ol>
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: open.warnings });
}
