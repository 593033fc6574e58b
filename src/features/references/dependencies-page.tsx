/** /rfc/{number}/dependencies: the graph to a chosen depth, and the lists of references. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import { type CitedWork, findDependencies } from './dependencies';
import type { OpenDocument } from '../../kit/open-document';
import { getRfcDependencies } from './get-rfc-dependencies';
import { readFields } from '../../kit/pages/fields';
import type { DocumentName } from '../../rfc/document/id';
import { DependencyFigure } from './graph-picture/figure';
import { rfcPath } from '../../kit/pages/links';
import type { PageContext } from '../../kit/pages/page';
import { Note, Replaced, RfcLinks } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { RfcFrame } from '../../kit/pages/frame';

const DEPTH = getRfcDependencies.input.pick({ depth: true });
const DEPTHS = { 1: 'Direct', 2: 'Two steps', 3: 'Three steps' };

/** Buttons and not links, since a deeper graph loads other RFCs and nothing should follow them unasked. */
const DepthForm: FC<{ rfc: DocumentName; chosen: string }> = ({ rfc, chosen }) => (
  <form class="row" action={rfcPath(rfc, 'dependencies')} aria-label="Depth of the graph">
    {Object.entries(DEPTHS).map(([depth, label]) => (
      <button class="button" name="depth" value={depth} aria-current={depth === chosen ? 'true' : undefined}>
        {label}
      </button>
    ))}
  </form>
);

const ReferenceList: FC<{ heading: string; references: CitedWork[] }> = ({ heading, references }) =>
  references.length === 0 ? null : (
    <section class="reading">
      <h2>{heading}</h2>
      <dl class="entries labelled references">
        {references.map(({ rfcNumber, anchor, title, draft, becameRfc, obsoletedBy }) => (
          <div>
            <dt>{rfcNumber ? <RfcLinks rfcs={[rfcNumber]} /> : `[${anchor}]`}</dt>
            <dd>
              {title} {draft && <RfcLinks rfcs={[draft]} />}
              {becameRfc && [', now ', <RfcLinks rfcs={[becameRfc]} />]} <Replaced by={obsoletedBy} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );

export async function dependenciesPage(
  c: PageContext,
  open: OpenDocument,
  library: Library,
): Promise<Response> {
  const rfc = open.document.id.name;
  const { depth = 1 } = readFields(DEPTH, { depth: c.req.query('depth') });
  const dependencies = await findDependencies(library, open.document, { depth });
  const { normative, warnings } = dependencies;
  const { informative = [], unclassified = [] } = Object.groupBy(dependencies.informative, (reference) =>
    reference.unclassified ? 'unclassified' : 'informative',
  );
  const body = (
    <RfcFrame open={open} tab="Dependencies">
      <section>
        <div class="heading-row">
          <h2>Dependency graph</h2>
          {normative.some(({ rfcNumber }) => rfcNumber) && <DepthForm rfc={rfc} chosen={String(depth)} />}
        </div>
        <Note warnings={warnings} />
        <DependencyFigure rfc={rfc} dependencies={dependencies} />
      </section>
      <ReferenceList heading="Normative references" references={normative} />
      <ReferenceList heading="Informative references" references={informative} />
      <ReferenceList heading="References" references={unclassified} />
    </RfcFrame>
  );
  return respond(c, body, { warnings: [...open.warnings, ...warnings] });
}
