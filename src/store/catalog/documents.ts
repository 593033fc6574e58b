/** Which documents have been loaded, and which RFCs each cites. */
import { type Document, MODEL_VERSION } from '../../rfc/document/document';
import type { Reference } from '../../rfc/document/model';
import { linkedRegistries } from '../../rfc/registries/known';
import type { Citation } from '../upstream/datatracker';
import type { IndexEntry } from '../upstream/index-entry';
import { LIST, rowsOf, selectRows, inTransaction } from './database';
import { recordRevision } from './drafts/drafts';
import { recordRegistryIds } from './registries/refresh';
import { ENTRIES, entryOf } from './rfcs';

export function citationsIn<Source>(source: Source, references: Reference[]): Citation<Source>[] {
  return references.flatMap(({ rfcNumber, kind }) =>
    rfcNumber && rfcNumber !== source
      ? [{ source, target: rfcNumber, relationship: kind === 'normative' ? 'refnorm' : 'refinfo' }]
      : [],
  );
}

/** What the catalogue keeps of a document. */
type CatalogEntry = Pick<Document, 'id' | 'references'> & { title?: string; registries: string[] };

export function catalogEntryOf(document: Document): CatalogEntry {
  const { id, references, front } = document;
  return { id, references, title: front.title, registries: linkedRegistries(document) };
}

export async function recordDocument(
  env: Env,
  { id, references, title, registries }: CatalogEntry,
  provisional: boolean,
): Promise<void> {
  const { rfc, draft: { name, revision } = {} } = id;
  if (name && revision) await recordRevision(env, { name, revision, title });
  if (!rfc) return;
  const citations = citationsIn(rfc, references).map((each) => [rfc, each.target, each.relationship]);
  const record = 'INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, NULL)';
  await inTransaction(env, [
    ['DELETE FROM citations WHERE source = ?', rfc],
    [`INSERT OR IGNORE INTO citations ${rowsOf(3)}`, JSON.stringify(citations)],
    [record, rfc, MODEL_VERSION, Number(provisional), Date.now()],
  ]);
  await recordRegistryIds(env, registries);
}

/** The condition on a row of `documents` that has nothing left to do. */
export const IS_SETTLED = `(model_version = ${MODEL_VERSION} AND NOT provisional AND searchable IS NOT NULL)`;

/** The condition on a row of `rfcs` that can be loaded: a few early RFCs are PDF only. */
export const IS_READABLE = `(formats LIKE '%TXT%' OR formats LIKE '%XML%')`;

/** Its entry in the index, and whether its loading has nothing left to do. */
export async function findProgress(
  env: Env,
  rfc: number,
): Promise<{ entry?: IndexEntry; isSettled: boolean }> {
  const sql = `SELECT (${ENTRIES} (?1)) AS entry, EXISTS (SELECT 1 FROM documents WHERE rfc = ?1 AND ${IS_SETTLED}) AS settled`;
  const [row] = await selectRows<{ entry: string | null; settled: number }>(env, sql, rfc);
  return { entry: row?.entry ? entryOf({ entry: row.entry }) : undefined, isSettled: row?.settled === 1 };
}

/** The citations made by each of these RFCs that has been loaded. */
export async function findCitationsFrom(env: Env, sources: number[]): Promise<Map<number, Citation[]>> {
  const sql = `SELECT rfc AS source, target, relationship FROM documents LEFT JOIN citations ON source = rfc WHERE rfc IN ${LIST}`;
  const bySource = new Map<number, Citation[]>();
  for (const row of await selectRows<Citation>(env, sql, JSON.stringify(sources))) {
    bySource.set(row.source, [...(bySource.get(row.source) ?? []), ...(row.target ? [row] : [])]);
  }
  return bySource;
}

export function findCitationsOf(env: Env, target: number): Promise<Citation[]> {
  return selectRows(env, 'SELECT source, target, relationship FROM citations WHERE target = ?', target);
}

/** A handful of RFCs may be a night away, or unreadable, without sending every caller to the Datatracker. */
const SHARE_OF_SERIES = 0.995;

export async function hasWholeSeries(env: Env): Promise<boolean> {
  const sql = `SELECT 1 FROM listings WHERE name = 'index'
    AND (SELECT count(*) FROM documents) >= ${SHARE_OF_SERIES} * (SELECT count(*) FROM rfcs WHERE ${IS_READABLE})`;
  return (await selectRows(env, sql)).length > 0;
}
