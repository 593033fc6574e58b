/** Search indexing waits for a loader's alarm, so that it does not slow the call that loaded the document. */
import { recordSearchable } from '../catalog/documents';
import { indexDocument } from '../catalog/search/index-document';
import { searchMemory } from '../catalog/search/memory';
import { attempt } from '../platform/log';
import type { Document } from '../rfc/document/document';
import { documentId } from '../rfc/document/id';
import { writePassageIndex } from './passage-indexes';
import { readStoredDocument } from './stored-documents';
import { awaitTurn } from './turns';

/** Long enough for the reply to have left. */
const DELAY_MS = 300;
const PENDING = 'index/';

export async function indexNow(env: Env, rfc: number, document: Document): Promise<void> {
  await awaitTurn();
  await recordSearchable(env, rfc, await indexDocument(env, rfc, document));
  searchMemory.clear();
}

export async function indexLater(storage: DurableObjectStorage, rfc: number): Promise<void> {
  storage.kv.put(PENDING + rfc, rfc);
  await storage.setAlarm(Date.now() + DELAY_MS);
}

/** One that fails is not tried again here: the catalogue shows it as unindexed, and the nightly run takes it. */
export async function indexPending(env: Env, storage: DurableObjectStorage): Promise<void> {
  for (const [key, rfc] of [...storage.kv.list<number>({ prefix: PENDING })]) {
    const stored = await readStoredDocument(env, documentId(rfc));
    if (stored) {
      // Someone is asking about it. One that is prefetched gets this on its first search, since most never have one.
      await awaitTurn();
      await writePassageIndex(env, stored.document, stored.json.length);
      await attempt('index document', () => indexNow(env, rfc, stored.document));
    }
    storage.kv.delete(key);
  }
}
