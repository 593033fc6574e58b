/** The RFC Editor's two lists of the whole series, fetched only when they have changed. */
import type { Erratum } from '../../rfc/document/erratum';
import { readErrataJson } from './errata-json';
import type { IndexEntry } from './index-entry';
import { readIndexText } from './index-text';
import { readIndexXml } from './index-xml';
import { download, type Fetched, MEGABYTE } from './request';

const RFC_EDITOR = 'https://www.rfc-editor.org';
const LISTING = { maxBytes: 64 * MEGABYTE, timeoutSeconds: 180 };
/** The text index is not streamed. */
const MAX_TEXT_INDEX_BYTES = 8 * MEGABYTE;

/** Takes the records as they arrive, so that the list is never in memory whole. */
export type Sink<Record, Result> = (records: AsyncIterable<Record>) => Promise<Result>;

export async function fetchIndex<T>(
  env: Env,
  etag: string | undefined,
  sink: Sink<IndexEntry, T>,
): Promise<Fetched<T>> {
  const xml = await download(env, {
    ...LISTING,
    url: `${RFC_EDITOR}/rfc-index.xml`,
    etag,
    read: (chunks) => sink(readIndexXml(chunks)),
  });
  if (xml.status !== 'absent') return xml;
  const url = `${RFC_EDITOR}/rfc-index.txt`;
  return download(env, {
    ...LISTING,
    maxBytes: MAX_TEXT_INDEX_BYTES,
    url,
    etag,
    read: (chunks) => sink(readIndexText(chunks)),
  });
}

/** `listed` is whole once the records have been read to their end. */
export function fetchErrata<T>(
  env: Env,
  etag: string | undefined,
  sink: (records: AsyncIterable<Erratum>, listed: Set<number>) => Promise<T>,
): Promise<Fetched<T>> {
  const url = `${RFC_EDITOR}/api/v1/errata.json`;
  const listed = new Set<number>();
  return download(env, {
    ...LISTING,
    url,
    etag,
    read: (chunks) => sink(readErrataJson(chunks, listed), listed),
  });
}
