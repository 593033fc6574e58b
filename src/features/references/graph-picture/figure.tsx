/** The picture of what an RFC depends on, with the words that say how to read it. */
import type { FC } from 'hono/jsx';
import type { Dependencies } from '../dependencies';
import { documentId, type DocumentName } from '../../../rfc/document/id';
import { RfcLinks } from '../../../kit/pages/parts';
import { Figure } from './picture';
import type { GraphToDraw } from './place';

interface FigureProps {
  rfc: DocumentName;
  dependencies: Dependencies;
}

/** A catalogue of RFCs cites hundreds. */
const MAX_DIRECT = 60;

/** Every citation in words: those that the picture leaves out, and for those who cannot see it. */
const CitationList: FC<{ edges: GraphToDraw['edges'] }> = ({ edges }) => (
  <details class="context">
    <summary>Every citation, as a list</summary>
    <dl class="entries labelled">
      {[...Map.groupBy(edges, ({ from }) => from)].map(([from, own]) => (
        <div>
          <dt>{documentId(from).label} cites</dt>
          <dd>
            <RfcLinks rfcs={own.map(({ to }) => to)} />
          </dd>
        </div>
      ))}
    </dl>
  </details>
);

/** From the RFC's own list, so that no other RFC has to be loaded. */
const DirectFigure: FC<FigureProps> = ({ rfc, dependencies: { normative, informative } }) => {
  const unclassified = informative.filter((cited) => cited.unclassified);
  const isClassified = normative.length > 0 || unclassified.length === 0;
  const entries = (isClassified ? normative : unclassified).flatMap(({ rfcNumber, title, obsoletedBy }) =>
    rfcNumber && rfcNumber !== rfc ? [{ rfc: rfcNumber, title, obsoletedBy, depth: 1 }] : [],
  );
  const cited = [...new Map(entries.map((node) => [node.rfc, node])).values()].sort((a, b) => a.rfc - b.rfc);
  if (cited.length === 0) return <p class="empty">No normative reference to another RFC was found.</p>;

  const drawn = cited.slice(0, MAX_DIRECT);
  const citations = {
    nodes: [{ rfc, depth: 0 }, ...drawn],
    edges: drawn.map((node) => ({ from: rfc, to: node.rfc })),
  };
  const { label } = documentId(rfc);
  const caption = isClassified
    ? `The RFCs that ${label} cites as normative.`
    : `The RFCs that ${label} cites. It does not say which of them are normative.`;
  const cut = cited.length > drawn.length ? ` The first ${drawn.length} of ${cited.length} are drawn.` : '';
  return <Figure citations={citations} caption={caption + cut} />;
};

export const DependencyFigure: FC<FigureProps> = ({ rfc, dependencies }) => {
  const { graph } = dependencies;
  if (!graph?.edges.length) return <DirectFigure rfc={rfc} dependencies={dependencies} />;
  return (
    <>
      <Figure
        citations={graph}
        caption="Normative references, one column for each step. Each RFC stands once, where it is first reached; citations within a column or back to an earlier one are only in the list below."
      />
      <CitationList edges={graph.edges} />
    </>
  );
};
