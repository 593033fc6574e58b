/** The lists of all RFCs, errata and drafts, fetched only when they have changed. */
import type { Draft } from '../../rfc/document/draft';
import type { Erratum } from '../../rfc/document/erratum';
import { readDraftList } from './draft-list';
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
type Sink<Record, Result> = (records: AsyncIterable<Record>) => Promise<Result>;

export async function fetchIndex<T>(
  env: Env,
  etag: string | undefined,
  sink: Sink<IndexEntry, T>,
): Promise<Fetched<T>> {
  const url = `${RFC_EDITOR}/rfc-index`;
  const xml = await download(env, {
    ...LISTING,
    url: `${url}.xml`,
    etag,
    read: (chunks) => sink(readIndexXml(chunks)),
  });
  if (xml.status !== 'absent') return xml;
  const text = { ...LISTING, url: `${url}.txt`, etag, maxBytes: MAX_TEXT_INDEX_BYTES };
  return download(env, { ...text, read: (chunks) => sink(readIndexText(chunks)) });
}

/** `listed` is whole once the records have been read to their end. */
export function fetchErrata<T>(
  env: Env,
  etag: string | undefined,
  sink: (records: AsyncIterable<Erratum>, listed: Set<number>) => Promise<T>,
): Promise<Fetched<T>> {
  const request = { ...LISTING, url: `${RFC_EDITOR}/api/v1/errata.json`, etag };
  const listed = new Set<number>();
  return download(env, { ...request, read: (chunks) => sink(readErrataJson(chunks, listed), listed) });
}

export function fetchDraftList<T>(
  env: Env,
  etag: string | undefined,
  sink: Sink<Draft, T>,
): Promise<Fetched<T>> {
  const url = 'https://www.ietf.org/id/all_id2.txt';
  return download(env, { ...LISTING, url, etag, read: (chunks) => sink(readDraftList(chunks)) });
}
