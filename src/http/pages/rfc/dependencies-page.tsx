/** /rfc/{number}/dependencies: the graph to a chosen depth, and the lists of references. */
import type { FC } from 'hono/jsx';
import { getRfcDependencies } from '../../../tools/get-rfc-dependencies';
import { getRfcStructure } from '../../../tools/get-rfc-structure';
import { ask, askAll, type PageContext, type Reply } from '../ask';
import { DependencyFigure } from '../graph/figure';
import { rfcPath } from '../links';
import { Note, RfcLinks } from '../parts';
import { respond } from '../respond';
import { RfcFrame } from './frame';

type References = Reply<typeof getRfcDependencies>['normative'];

const DEPTHS = { 1: 'Direct', 2: 'Two steps', 3: 'Three steps' };

/** Buttons and not links, since a deeper graph loads other RFCs and nothing should follow them unasked. */
const DepthForm: FC<{ rfc: number; chosen: string }> = ({ rfc, chosen }) => (
  <form class="depths" action={rfcPath(rfc, 'dependencies')} aria-label="Depth of the graph">
    {Object.entries(DEPTHS).map(([depth, label]) => (
      <button class="button" name="depth" value={depth} aria-current={depth === chosen ? 'true' : undefined}>
        {label}
      </button>
    ))}
  </form>
);

const ReferenceList: FC<{ heading: string; references: References }> = ({ heading, references }) =>
  references.length === 0 ? null : (
    <section class="reading">
      <h2>{heading}</h2>
      <dl class="references">
        {references.map(({ rfcNumber, anchor, title, obsoletedBy }) => (
          <div>
            <dt>{rfcNumber ? <RfcLinks rfcs={[rfcNumber]} /> : `[${anchor}]`}</dt>
            <dd>
              {title}
              {obsoletedBy && (
                <span class="replaced">
                  {' '}
                  Replaced by <RfcLinks rfcs={obsoletedBy} />
                </span>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );

export async function dependenciesPage(c: PageContext, rfc: number): Promise<Response> {
  const depth = c.req.query('depth') || '1';
  const structure = await ask(c, getRfcStructure, { rfc, depth: 1 });
  const replies = await askAll(c, getRfcDependencies, { rfc, depth });
  const normative = replies.flatMap((reply) => reply.normative);
  const { informative = [], unclassified = [] } = Object.groupBy(
    replies.flatMap((reply) => reply.informative),
    (reference) => (reference.unclassified ? 'unclassified' : 'informative'),
  );
  const notes = [structure._sourceNote, replies[0]._sourceNote];
  const body = (
    <RfcFrame structure={structure} tab="Dependencies">
      <section>
        <div class="heading-row">
          <h2>Dependency graph</h2>
          {normative.some(({ rfcNumber }) => rfcNumber) && <DepthForm rfc={rfc} chosen={depth} />}
        </div>
        <Note note={replies[0]._sourceNote} said={structure._sourceNote} />
        <DependencyFigure replies={replies} />
      </section>
      <ReferenceList heading="Normative references" references={normative} />
      <ReferenceList heading="Informative references" references={informative} />
      <ReferenceList heading="References" references={unclassified} />
    </RfcFrame>
  );
  return respond(c, body, { notes });
}
