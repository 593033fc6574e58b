/** One RFC's index entry, for as long as the catalogue does not have it. */
import { z } from 'zod';
import { ifAvailable } from '../../platform/availability';
import { oneLine } from '../../rfc/document/blocks';
import { DATATRACKER, TRACKED_DOCUMENT } from './datatracker';
import { formatNames, type IndexEntry, rfcNumbers, streamName, yearAndMonth } from './index-entry';
import { fetchJson } from './request';

/** A reply can do without metadata, so it does not wait long for it. */
const TIMEOUT_SECONDS = 3;

const STATUS_OF_LEVEL = new Map([
  ['ps', 'PROPOSED STANDARD'],
  ['ds', 'DRAFT STANDARD'],
  ['std', 'INTERNET STANDARD'],
  ['bcp', 'BEST CURRENT PRACTICE'],
  ['inf', 'INFORMATIONAL'],
  ['exp', 'EXPERIMENTAL'],
  ['hist', 'HISTORIC'],
]);

// Older files pad their strings with spaces, and write "" for none.
const text = z
  .string()
  .nullish()
  .transform((value) => oneLine(value ?? ''));
const texts = z.array(text).transform((values) => values.filter(Boolean));

const RFC_JSON = z.object({
  title: text,
  status: text,
  abstract: text,
  draft: text,
  pub_date: text,
  authors: texts,
  keywords: texts,
  format: texts,
  obsoletes: texts,
  obsoleted_by: texts,
  updates: texts,
  updated_by: texts,
});

export interface UpstreamMetadata {
  entry: IndexEntry;
  /** False when only the Datatracker answered: it does not say what replaced or updated an RFC. */
  hasSuccessors: boolean;
}

export async function fetchMetadata(env: Env, number: number): Promise<UpstreamMetadata | undefined> {
  const jsonUrl = `https://www.rfc-editor.org/rfc/rfc${number}.json`;
  const trackerUrl = `${DATATRACKER}/api/v1/doc/document/rfc${number}/?format=json`;
  const [listed, tracked] = await Promise.all([
    ifAvailable('fetch rfcN.json', () => fetchJson(env, jsonUrl, RFC_JSON, TIMEOUT_SECONDS)),
    ifAvailable('fetch record', () => fetchJson(env, trackerUrl, TRACKED_DOCUMENT, TIMEOUT_SECONDS)),
  ]);
  if (!listed && !tracked) return undefined;
  const entry: IndexEntry = {
    number,
    title: listed?.title || oneLine(tracked?.title ?? ''),
    status: listed?.status || (STATUS_OF_LEVEL.get(tracked?.std_level ?? '') ?? 'UNKNOWN'),
    date: yearAndMonth(listed?.pub_date ?? ''),
    stream: streamName(tracked?.stream ?? ''),
    abstract: listed?.abstract || oneLine(tracked?.abstract ?? '') || undefined,
    draft: listed?.draft || undefined,
    authors: listed?.authors.map((name) => name.replace(/, Ed\.?$/, '')) ?? [],
    keywords: listed?.keywords ?? [],
    formats: formatNames(listed?.format ?? []),
    series: [],
    obsoletes: rfcNumbers(listed?.obsoletes ?? []),
    obsoletedBy: rfcNumbers(listed?.obsoleted_by ?? []),
    updates: rfcNumbers(listed?.updates ?? []),
    updatedBy: rfcNumbers(listed?.updated_by ?? []),
  };
  return { entry, hasSuccessors: listed !== undefined };
}
