/** /rfc/{number}/errata */
import type { Child } from 'hono/jsx';
import { type DescribedErratum, selectErrata } from './errata';
import type { OpenDocument } from '../../kit/open-document';
import { rulePath, sectionPath } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';
import { slugsOf } from '../../kit/pages/reader-parts';
import { respond } from '../../kit/pages/respond';
import { counted, sectionLabel } from '../../kit/pages/wording';
import { ErratumCard } from './erratum';
import { RfcFrame } from '../../kit/pages/frame';

export function errataPage(c: PageContext, open: OpenDocument): Response | Promise<Response> {
  const { errata } = selectErrata(open);
  const rfc = open.document.id.name;
  const entryOf = (erratum: DescribedErratum): Child => {
    const { id, section, original, requirementIds, notes } = erratum;
    const place = slugsOf(open.document)[open.errata.find((each) => each.id === id)?.sectionIndexes[0] ?? -1];
    return (
      <ErratumCard erratum={erratum}>
        {section && sectionLabel(section)}
        {place && <a href={sectionPath(rfc, place, { quote: original })}>In the text</a>}
        {requirementIds?.map((rule) => (
          <a href={rulePath(rfc, rule)}>{rule}</a>
        ))}
        {notes && (
          <details class="context">
            <summary>Notes</summary>
            <p class="quoted as-written">{notes}</p>
          </details>
        )}
      </ErratumCard>
    );
  };
  const body = (
    <RfcFrame open={open} tab="Errata">
      <div class="reading">
        <h2>{counted(errata.length, 'erratum', 'errata')}</h2>
        <p class="note">Reports that were rejected are left out.</p>
        {errata.length === 0 && <p class="empty">No error has been reported.</p>}
        {errata.map(entryOf)}
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: open.warnings });
}
