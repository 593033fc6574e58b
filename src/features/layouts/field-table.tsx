/** In the reader, the fields of a figure, and a form that decodes bytes by them. */
import type { Child } from 'hono/jsx';
import { textPath } from '../../kit/pages/links';
import { Mistake, Note, TextArea } from '../../kit/pages/parts';
import { slugsOf } from '../../kit/pages/reader-parts';
import { counted } from '../../kit/pages/wording';
import type { Document } from '../../rfc/document/document';
import type { Block } from '../../rfc/document/model';
import { readHex } from '../../rfc/layouts/decode';
import { type Layout, layoutsAt } from '../../rfc/layouts/layouts';
import { decodingNotes, describeLayout } from './layouts';

/** What the form sent: the id of a table, and the bytes for it. */
export interface PastedBytes {
  layout?: string;
  hex?: string;
}

/** The bytes go into the address, so that Back and a shared link show the same values. */
const BYTES = { name: 'hex', label: 'Bytes in hex, or a dump', rows: 2, maxlength: 4000, isCode: true };

export function fieldTables(document: Document, index: number, block: Block, pasted?: PastedBytes): Child[] {
  return layoutsAt(document, index).flatMap((layout, at) => {
    const id = `fields-${index}-${at}`;
    const hex = pasted?.layout === id ? pasted.hex : undefined;
    return layout.block === block && layout.fields.length > 0 ? fieldTable(document, layout, id, hex) : [];
  });
}

function fieldTable(document: Document, layout: Layout, id: string, hex?: string): Child {
  const { digits, mistake } = hex === undefined ? {} : readHex(hex);
  const { fields = [], doubt, title } = describeLayout(document, layout, digits);
  const page = textPath(document.id.name, slugsOf(document)[layout.sectionIndex] ?? '');
  return (
    <details class="field-table" id={id} open>
      <summary>{counted(fields.length, 'field') + (title ? ` of ${title}` : '')}</summary>
      {mistake && <Mistake message={mistake} />}
      <table>
        <thead>
          <tr>
            <th>Field</th>
            <th>Bit offset</th>
            <th>Bits</th>
            {digits && <th>Value</th>}
          </tr>
        </thead>
        <tbody>
          {fields.map(({ name, offset, bits, optional, value }) => (
            <tr>
              <td>{name}</td>
              <td>{offset ?? 'varies'}</td>
              <td>{optional ? `${bits} or none` : (bits ?? 'varies')}</td>
              {digits && <td>{value && <code>{(bits ?? 0) > 64 ? `0x${value}` : value}</code>}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {doubt && <p class="note">The rest of the figure was not read. {doubt}</p>}
      <Note warnings={digits ? decodingNotes(document, [layout], digits) : []} />
      <form action={`${page}#${id}`}>
        <input type="hidden" name="layout" value={id} />
        <TextArea {...BYTES} id={`${id}-hex`} value={hex} />
        <button class="button">Decode</button>
      </form>
    </details>
  );
}
