/** rfc-index.xml, 14 MB, read as a stream: only the entry at hand is in memory. */
import { SaxesParser } from 'saxes';
import { oneLine } from '../../rfc/document/blocks';
import {
  formatNames,
  type IndexEntry,
  rfcNumbers,
  seriesNames,
  streamName,
  yearAndMonth,
} from './index-entry';

/** The texts inside one <rfc-entry>, by path: "title", "author/name", "obsoleted-by/doc-id". */
type EntryTexts = Map<string, string[]>;

const ENTRY_DEPTH = 2;

/** Throws when the XML is broken or ends early, after yielding the entries before that point. */
export async function* readIndexXml(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<IndexEntry> {
  const parser = new SaxesParser();
  const path: string[] = [];
  const ready: IndexEntry[] = [];
  let fields: EntryTexts = new Map();
  let text = '';

  parser.on('opentag', ({ name }) => {
    if (path.length === 0 && name !== 'rfc-index') throw new Error(`the index opens with <${name}>`);
    path.push(name);
    text = '';
  });
  parser.on('text', (more) => (text += more));
  parser.on('closetag', ({ name }) => {
    if (path.length === ENTRY_DEPTH) {
      if (name === 'rfc-entry') ready.push(...toEntry(fields));
      fields = new Map();
    } else if (text.trim()) {
      const key = path.slice(ENTRY_DEPTH).join('/');
      fields.set(key, [...(fields.get(key) ?? []), oneLine(text)]);
    }
    path.pop();
    text = '';
  });

  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    parser.write(decoder.decode(chunk, { stream: true }));
    yield* ready.splice(0);
  }
  parser.close();
}

function toEntry(fields: EntryTexts): IndexEntry[] {
  const all = (key: string): string[] => fields.get(key) ?? [];
  const one = (key: string): string => all(key).join(' ');
  return rfcNumbers(all('doc-id')).map((number) => ({
    number,
    title: one('title'),
    status: one('current-status') || 'UNKNOWN',
    date: yearAndMonth(`${one('date/month')} ${one('date/year')}`),
    stream: streamName(one('stream')),
    // "NON WORKING GROUP" is none. The index names only the IETF's groups; a research group shows in its draft's name.
    group:
      /^\S+$/.exec(one('wg_acronym').toLowerCase())?.[0] ?? /^draft-irtf-([a-z\d]+)-/.exec(one('draft'))?.[1],
    abstract: one('abstract/p') || undefined,
    draft: one('draft') || undefined,
    authors: all('author/name'),
    keywords: all('keywords/kw'),
    formats: formatNames(all('format/file-format')),
    series: seriesNames(all('is-also/doc-id')),
    obsoletes: rfcNumbers(all('obsoletes/doc-id')),
    obsoletedBy: rfcNumbers(all('obsoleted-by/doc-id')),
    updates: rfcNumbers(all('updates/doc-id')),
    updatedBy: rfcNumbers(all('updated-by/doc-id')),
  }));
}
