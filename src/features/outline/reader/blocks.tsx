/** A section's blocks as HTML. */
import type { Child } from 'hono/jsx';
import type { Block, List, Table } from '../../../rfc/document/model';
import type { Unit } from '../../../rfc/document/units';

/** It is called in document order, so what follows are functions and not components. */
export interface TextRenderer {
  /** The units of a block that are of one kind; for a term or a row, the one at that position. */
  unitsOf(block: Block, kind: Unit['kind'], position?: number): Unit[];
  /** `text` holds these units. A cell starts at `offset` of its row. */
  render(text: string, units: Unit[], offset?: number): Child;
  /** The notes on what has been rendered since the last call. */
  notes(): Child;
  /** The fields of the packets that a block draws. */
  fields(block: Block): Child;
}

export function renderBlocks(blocks: Block[], text: TextRenderer): Child[] {
  return blocks.map((block) => [renderBlock(block, text), text.notes(), text.fields(block)]);
}

function renderBlock(block: Block, text: TextRenderer): Child {
  if (block.type === 'text')
    return (
      <p class={block.setIn ? 'set-in' : undefined}>
        {text.render(block.text, text.unitsOf(block, 'sentence'))}
      </p>
    );
  if (block.type === 'aside') return <blockquote>{renderBlocks(block.blocks, text)}</blockquote>;
  if (block.type === 'list') return renderList(block, text);
  return (
    <figure>
      {block.type === 'table' ? (
        renderTable(block, text)
      ) : (
        <pre class="drawing" tabindex={0}>
          {['\n', text.render(block.text, text.unitsOf(block, 'line'))]}
        </pre>
      )}
      {block.caption && <figcaption>{text.render(block.caption, text.unitsOf(block, 'caption'))}</figcaption>}
    </figure>
  );
}

function renderList(list: List, text: TextRenderer): Child {
  const { style, items } = list;
  const renderTerm = (term: string, at: number): Child => text.render(term, text.unitsOf(list, 'term', at));
  if (style === 'definition') {
    return (
      <dl>
        {items.map(({ marker, term, blocks }, at) => (
          <div>
            <dt>{[marker && `${marker} `, term && renderTerm(term, at)]}</dt>
            <dd>{renderBlocks(blocks, text)}</dd>
          </div>
        ))}
      </dl>
    );
  }
  // The text refers to items by their markers, so those are the document's own and not the browser's.
  const entries = items.map(({ marker, term, blocks }, at) => (
    <li>
      <span class="marker">{style === 'bullet' && marker?.length === 1 ? '•' : marker}</span>
      <div>
        {term && <p class="term">{renderTerm(term, at)}</p>}
        {renderBlocks(blocks, text)}
      </div>
    </li>
  ));
  return style === 'ordered' ? <ol>{entries}</ol> : <ul>{entries}</ul>;
}

function renderTable(table: Table, text: TextRenderer): Child {
  const rows = [...table.header, ...table.rows].map((cells, at) => {
    const units = text.unitsOf(table, 'row', at);
    const Cell = at < table.header.length ? 'th' : 'td';
    const offsetOf = (column: number): number =>
      cells.slice(0, column).reduce((sum, cell) => sum + (cell ? `${cell} | `.length : 0), 0);
    return (
      <tr>
        {cells.map((cell, column) =>
          cell ? <Cell>{text.render(cell, units, offsetOf(column))}</Cell> : <td />,
        )}
      </tr>
    );
  });
  return (
    <div class="scrolls" tabindex={0}>
      <table>
        {table.header.length > 0 && <thead>{rows.slice(0, table.header.length)}</thead>}
        <tbody>{rows.slice(table.header.length)}</tbody>
      </table>
    </div>
  );
}
