/** A section's blocks as HTML. */
import type { Child } from 'hono/jsx';
import type { Block, List, Table } from '../../../rfc/document/model';

/** It is asked for each passage in the order of `passages`, so these are functions and not components. */
export interface Pen {
  write(text: string, isDrawn?: boolean): Child;
  /** The notes on what has been written since the last call. */
  notes(): Child;
}

export function renderBlocks(blocks: Block[], pen: Pen): Child[] {
  return blocks.map((block) => [renderBlock(block, pen), pen.notes()]);
}

function renderBlock(block: Block, pen: Pen): Child {
  if (block.type === 'text') return <p class={block.setIn ? 'set-in' : undefined}>{pen.write(block.text)}</p>;
  if (block.type === 'aside') return <blockquote>{renderBlocks(block.blocks, pen)}</blockquote>;
  if (block.type === 'list') return renderList(block, pen);
  return (
    <figure>
      {block.type === 'table' ? (
        renderTable(block, pen)
      ) : (
        <pre tabindex={0}>{['\n', pen.write(block.text, true)]}</pre>
      )}
      {block.caption && <figcaption>{pen.write(block.caption)}</figcaption>}
    </figure>
  );
}

function renderList({ style, items }: List, pen: Pen): Child {
  if (style === 'definition') {
    return (
      <dl>
        {items.map(({ marker, term, blocks }) => (
          <div>
            <dt>{[marker && `${marker} `, term && pen.write(term)]}</dt>
            <dd>{renderBlocks(blocks, pen)}</dd>
          </div>
        ))}
      </dl>
    );
  }
  // The text refers to items by their markers, so those are the document's own and not the browser's.
  const entries = items.map(({ marker, term, blocks }) => (
    <li>
      <span class="marker">{style === 'bullet' && marker?.length === 1 ? '•' : marker}</span>
      <div>
        {term && <p class="term">{pen.write(term)}</p>}
        {renderBlocks(blocks, pen)}
      </div>
    </li>
  ));
  return style === 'ordered' ? <ol>{entries}</ol> : <ul>{entries}</ul>;
}

function renderTable({ header, rows }: Table, pen: Pen): Child {
  return (
    <div class="scrolls" tabindex={0}>
      <table>
        {header.length > 0 && (
          <thead>
            {header.map((row) => (
              <tr>{row.map((cell) => (cell ? <th>{pen.write(cell)}</th> : <td />))}</tr>
            ))}
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{pen.write(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
