/** A registry's XML, read as a stream into tables of cells. No tree is built: the largest file has 4 MB. */
import { SaxesParser } from 'saxes';
import { oneLine } from '../document/blocks';
import type { Registry, RegistryTable } from './registry';

/** <xref type="rfc" data="rfc9110" section="15.2.1">its text</xref> and what follows it in the cell */
export interface Xref {
  type: string;
  data: string;
  section?: string;
  text: string;
  after: string;
}

/** One child of a <record>. An <xref> that stands there by itself is a cell of the column "xref". */
export interface RecordCell {
  column: string;
  /** What stands before the first xref. */
  text: string;
  xrefs?: Xref[];
}

export interface RawTable extends Omit<RegistryTable, 'entries'> {
  description?: string;
  /** What the table as a whole cites. */
  xrefs: RecordCell[];
  records: RecordCell[][];
  /** Each <range>: some values, and the rule by which they are given out or kept back. */
  ranges: RecordCell[][];
}

export interface RawRegistry extends Omit<Registry, 'tables'> {
  tables: RawTable[];
  footnotes: Map<string, RecordCell>;
  /** The names under <people>, which are read only so that they can be taken out of the entries. */
  people: Set<string>;
}

/** Throws when the XML is broken, ends early, or is not this registry. */
export async function readRegistryXml(id: string, chunks: AsyncIterable<Uint8Array>): Promise<RawRegistry> {
  const registry: RawRegistry = { id, title: id, tables: [], footnotes: new Map(), people: new Set() };
  const path: string[] = [];
  const tables: RawTable[] = [];
  /** The element whose text is being gathered, and how deep it stands. */
  let openCell: RecordCell | undefined;
  let cellDepth = 0;
  let openXref: Xref | undefined;

  const parser = new SaxesParser();
  const add = (text: string): void => {
    const last = openCell?.xrefs?.at(-1);
    if (openXref) openXref.text += text;
    else if (last) last.after += text;
    else if (openCell) openCell.text += text;
  };
  parser.on('text', add);
  parser.on('cdata', add);
  parser.on('opentag', ({ name, attributes }) => {
    const parent = path.at(-1);
    if (!parent) {
      if (name === 'redirect' && attributes.registry) registry.movedTo = attributes.registry;
      else if (name !== 'registry') throw new Error(`the file opens with <${name}>, and is no registry`);
      else if (attributes.id !== id) throw new Error('the file is that of another registry');
    }
    path.push(name);
    if (openCell) {
      // <br/>, <paragraph> and <server> part words.
      if (name !== 'xref') add(' ');
    } else if (name === 'registry') {
      const within = tables.slice(1).map(({ id, title }) => ({ id, title }));
      const table = { id: attributes.id ?? id, title: '', within, xrefs: [], records: [], ranges: [] };
      tables.push(table);
      registry.tables.push(table);
    } else if (isRow(name) && parent === 'registry') {
      tables.at(-1)?.[`${name}s`].push([]);
    } else if (parent && isRead(parent, name)) {
      openCell = { column: name, text: '' };
      cellDepth = path.length;
      if (name === 'footnote') registry.footnotes.set(attributes.anchor ?? '', openCell);
    }
    if (name === 'xref' && openCell) {
      const { type = '', data = '', section, appendix } = attributes;
      openXref = { type, data, section: section ?? appendix, text: '', after: '' };
      (openCell.xrefs ??= []).push(openXref);
    }
  });
  parser.on('closetag', ({ name }) => {
    const cell = openCell;
    if (name === 'xref') openXref = undefined;
    if (!cell && name === 'registry') tables.pop();
    const endsCell = path.length === cellDepth;
    path.pop();
    if (!cell || !endsCell) return;
    openCell = undefined;
    const [parent, table] = [path.at(-1), tables.at(-1)];
    if (isRow(parent)) {
      if (cell.xrefs || cell.text.trim()) table?.[`${parent}s`].at(-1)?.push(cell);
    } else if (parent === 'person') {
      registry.people.add(oneLine(cell.text));
    } else if (name === 'title' && table) {
      table.title = oneLine(cell.text);
      if (tables.length === 1) registry.title = table.title;
    } else if (name === 'xref') {
      table?.xrefs.push(cell);
    } else if (name === 'description' && table) {
      table.description = oneLine(cell.text);
    } else if (name === 'updated' && tables.length === 1) {
      registry.updated = oneLine(cell.text);
    }
  });

  const decoder = new TextDecoder();
  for await (const chunk of chunks) parser.write(decoder.decode(chunk, { stream: true }));
  parser.close();
  return registry;
}

const isRow = (name?: string): name is 'record' | 'range' => name === 'record' || name === 'range';

function isRead(parent: string, name: string): boolean {
  if (parent === 'registry') return ['title', 'description', 'updated', 'footnote', 'xref'].includes(name);
  return isRow(parent) || (parent === 'person' && name === 'name');
}
