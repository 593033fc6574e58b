/** A registry's XML, read as a stream into tables of cells. No tree is built: the largest file has 4 MB. */
import { SaxesParser, type SaxesTagPlain } from 'saxes';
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
}

export interface RawRegistry extends Omit<Registry, 'tables'> {
  tables: RawTable[];
  footnotes: Map<string, RecordCell>;
  /** The names under <people>, which are read only so that they can be taken out of the entries. */
  people: Set<string>;
}

/** Throws when the XML is broken, ends early, or is not this registry. */
export async function readRegistryXml(id: string, chunks: AsyncIterable<Uint8Array>): Promise<RawRegistry> {
  const reader = new RegistryXmlReader(id);
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => reader.open(tag));
  parser.on('text', (text) => reader.add(text));
  parser.on('cdata', (text) => reader.add(text));
  parser.on('closetag', ({ name }) => reader.close(name));
  const decoder = new TextDecoder();
  for await (const chunk of chunks) parser.write(decoder.decode(chunk, { stream: true }));
  parser.close();
  return reader.registry;
}

class RegistryXmlReader {
  readonly registry: RawRegistry;
  readonly #path: string[] = [];
  readonly #tables: RawTable[] = [];
  /** The element whose text is being gathered, and how deep it stands. */
  #cell?: RecordCell;
  #cellDepth = 0;
  #xref?: Xref;

  constructor(id: string) {
    this.registry = { id, title: id, tables: [], footnotes: new Map(), people: new Set() };
  }

  open({ name, attributes }: SaxesTagPlain): void {
    const parent = this.#path.at(-1);
    if (!parent) this.#openRoot(name, attributes);
    this.#path.push(name);
    if (this.#cell) {
      // <br/>, <paragraph> and <server> part words.
      if (name !== 'xref') this.add(' ');
    } else if (name === 'registry') {
      const within = this.#tables.slice(1).map(({ id, title }) => ({ id, title }));
      const table = { id: attributes.id ?? this.registry.id, title: '', within, xrefs: [], records: [] };
      this.#tables.push(table);
      this.registry.tables.push(table);
    } else if (name === 'record' && parent === 'registry') {
      this.#tables.at(-1)?.records.push([]);
    } else if (parent && isRead(parent, name)) {
      this.#cell = { column: name, text: '' };
      this.#cellDepth = this.#path.length;
      if (name === 'footnote') this.registry.footnotes.set(attributes.anchor ?? '', this.#cell);
    }
    if (name === 'xref' && this.#cell) {
      const { type = '', data = '', section, appendix } = attributes;
      this.#xref = { type, data, section: section ?? appendix, text: '', after: '' };
      (this.#cell.xrefs ??= []).push(this.#xref);
    }
  }

  add(text: string): void {
    const last = this.#cell?.xrefs?.at(-1);
    if (this.#xref) this.#xref.text += text;
    else if (last) last.after += text;
    else if (this.#cell) this.#cell.text += text;
  }

  close(name: string): void {
    const cell = this.#cell;
    if (name === 'xref') this.#xref = undefined;
    if (!cell && name === 'registry') this.#tables.pop();
    const endsCell = this.#path.length === this.#cellDepth;
    this.#path.pop();
    if (!cell || !endsCell) return;
    this.#cell = undefined;
    const [parent, table] = [this.#path.at(-1), this.#tables.at(-1)];
    if (parent === 'record') {
      if (cell.xrefs || cell.text.trim()) table?.records.at(-1)?.push(cell);
    } else if (parent === 'person') {
      this.registry.people.add(oneLine(cell.text));
    } else if (name === 'title' && table) {
      table.title = oneLine(cell.text);
      if (this.#tables.length === 1) this.registry.title = table.title;
    } else if (name === 'xref') {
      table?.xrefs.push(cell);
    } else if (name === 'description' && table) {
      table.description = oneLine(cell.text);
    } else if (name === 'updated' && this.#tables.length === 1) {
      this.registry.updated = oneLine(cell.text);
    }
  }

  #openRoot(name: string, { id, registry }: Record<string, string>): void {
    if (name === 'redirect' && registry) this.registry.movedTo = registry;
    else if (name !== 'registry') throw new Error(`the file opens with <${name}>, and is no registry`);
    else if (id !== this.registry.id) throw new Error('the file is that of another registry');
  }
}

function isRead(parent: string, name: string): boolean {
  if (parent === 'registry') return ['title', 'description', 'updated', 'footnote', 'xref'].includes(name);
  return parent === 'record' || (parent === 'person' && name === 'name');
}
