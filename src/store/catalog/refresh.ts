/** Brings the index, the errata or the list of drafts up to date. Only errata are ever removed. */
import { messageOf, rethrowBug } from '../../platform/errors';
import { readDraftList } from '../upstream/draft-list';
import { readErrataJson } from '../upstream/errata-json';
import { readIndexText } from '../upstream/index-text';
import { readIndexXml } from '../upstream/index-xml';
import { type Fetched, download, MEGABYTE, type Download } from '../upstream/request';
import { migrate, selectRows } from './database';
import { saveDrafts } from './drafts/drafts';
import { saveErrata } from './errata';
import { saveEntries } from './rfcs';
import type { Upserted } from './upsert';

const RFC_EDITOR = 'https://www.rfc-editor.org';
const TIMEOUT_SECONDS = 180;
const MAX_BYTES = 64 * MEGABYTE;
/** The text index is not streamed. */
const MAX_TEXT_INDEX_BYTES = 8 * MEGABYTE;

export type ListingName = 'index' | 'errata' | 'drafts';

/** A list that has been read whole at least once. */
export interface Listing {
  name: ListingName;
  etag: string | null;
  refreshedAt: number;
}

export type ListingOutcome =
  | ({ outcome: 'refreshed' } & Upserted)
  | { outcome: 'unchanged' | 'absent' }
  | { outcome: 'failed'; reason: string };

export const LISTINGS = 'SELECT name, etag, refreshed_at AS refreshedAt FROM listings';

/** Only a list that has changed is fetched. Its records are saved as they arrive, so that it is never in memory whole. */
async function fetchAndSave(env: Env, name: ListingName, known?: Listing): Promise<Fetched<Upserted>> {
  const get = (
    url: string,
    read: Download<Upserted>['read'],
    maxBytes = MAX_BYTES,
  ): Promise<Fetched<Upserted>> =>
    download(env, { url, read, maxBytes, etag: known?.etag ?? undefined, timeoutSeconds: TIMEOUT_SECONDS });
  if (name === 'drafts')
    return get('https://www.ietf.org/id/all_id2.txt', (chunks) => saveDrafts(env, readDraftList(chunks)));
  if (name === 'errata') {
    const listed = new Set<number>();
    return get(`${RFC_EDITOR}/api/v1/errata.json`, (chunks) =>
      saveErrata(env, readErrataJson(chunks, listed), listed),
    );
  }
  const [url, areNew] = [`${RFC_EDITOR}/rfc-index`, known !== undefined];
  const xml = await get(`${url}.xml`, (chunks) => saveEntries(env, readIndexXml(chunks), areNew));
  if (xml.status !== 'absent') return xml;
  return get(`${url}.txt`, (chunks) => saveEntries(env, readIndexText(chunks), areNew), MAX_TEXT_INDEX_BYTES);
}

export async function refreshListing(env: Env, name: ListingName): Promise<ListingOutcome> {
  try {
    await migrate(env);
    const [known] = await selectRows<Listing>(env, `${LISTINGS} WHERE name = ?`, name);
    const fetched = await fetchAndSave(env, name, known);
    if (fetched.status === 'absent') return { outcome: 'absent' };
    // The ETag is kept last: after half a list, the next run asks for all of it again.
    const etag = fetched.status === 'found' ? fetched.etag : known?.etag;
    await selectRows(env, 'INSERT OR REPLACE INTO listings VALUES (?, ?, ?)', name, etag ?? null, Date.now());
    return fetched.status === 'found' ? { outcome: 'refreshed', ...fetched.value } : { outcome: 'unchanged' };
  } catch (error) {
    rethrowBug(error);
    return { outcome: 'failed', reason: messageOf(error) };
  }
}
