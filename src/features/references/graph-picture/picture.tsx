/** A dependency graph as SVG. Its colours come from the stylesheet, so it follows light and dark. */
import type { FC, Child } from 'hono/jsx';
import { clipped } from '../graph';
import { documentId, listRfcs } from '../../../rfc/document/id';
import { rfcPath } from '../../../kit/pages/links';
import { type Arrow, type Box, BOX_HEIGHT, type GraphToDraw, place } from './place';

const PADDING = 10;
const NUMBER_WIDTH = 72;
/** The server cannot measure text. This is generous for the usual fonts, and what overflows is clipped. */
const CHARACTER_WIDTH = 6.4;
const BASELINE = 19.5;
const ARROWHEAD = 6;

function boxOf({ node, x, y, width }: Box): Child {
  const { rfc, title = '', depth, obsoletedBy } = node;
  const { label, draft } = documentId(rfc);
  const replaced = obsoletedBy ? ` (replaced by ${listRfcs(obsoletedBy)})` : '';
  return (
    <a href={rfcPath(rfc)} class={depth === 0 ? 'root' : obsoletedBy && 'obsolete'}>
      <title>{`${label}${title && `: ${title}`}${replaced}`}</title>
      <rect x={x} y={y} width={width} height={BOX_HEIGHT} rx="6" />
      <svg x={x + PADDING} y={y} width={width - PADDING * 2} height={BOX_HEIGHT}>
        <text class="number" x={depth === 0 ? '50%' : 0} y={BASELINE}>
          {draft ? 'This draft' : label}
        </text>
        {depth > 0 && (
          <text x={NUMBER_WIDTH} y={BASELINE}>
            {clipped(title, Math.floor((width - NUMBER_WIDTH - PADDING * 2) / CHARACTER_WIDTH) - 1)}
          </text>
        )}
      </svg>
    </a>
  );
}

function arrowOf({ from, to, isFirst }: Arrow): Child {
  const [x1, y1] = [from.x + from.width, from.y + BOX_HEIGHT / 2];
  const [x2, y2] = [to.x - ARROWHEAD, to.y + BOX_HEIGHT / 2];
  const middle = (x1 + x2) / 2;
  return (
    <>
      <path
        class={isFirst ? 'line' : 'line again'}
        d={`M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`}
      />
      {isFirst && <path class="head" d={`M${x2} ${y2 - ARROWHEAD / 2}v${ARROWHEAD}L${to.x} ${y2}z`} />}
    </>
  );
}

export const Figure: FC<{ citations: GraphToDraw; caption: string }> = ({ citations, caption }) => {
  const { width, height, boxes, arrows } = place(citations);
  return (
    <figure>
      <figcaption>
        {caption}
        {citations.nodes.some(({ depth, obsoletedBy }) => depth > 0 && obsoletedBy) &&
          ' An RFC that is struck through has been replaced.'}
      </figcaption>
      <div class="graph scrolls" role="group" aria-label="Dependency graph" tabindex={0}>
        <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
          {arrows.map(arrowOf)}
          {boxes.map(boxOf)}
        </svg>
      </div>
    </figure>
  );
};
