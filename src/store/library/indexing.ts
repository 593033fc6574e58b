/** Search indexing waits for a loader's alarm, so that it does not slow the call that loaded the document. */
import { indexDocument } from '../catalog/search/index-document';
import { searchMemory } from '../catalog/search/memory';
import { ifAvailable } from '../../platform/availability';
import type { Document } from '../../rfc/document/document';
import { type DocumentId, documentId, type DocumentName } from '../../rfc/document/id';
import { ensurePassageIndex } from './passage-indexes';
import { readStoredDocument } from './stored-documents';
import { awaitTurn, Lease } from '../../platform/lease';

/** Long enough for the reply to have left. */
const DELAY_MS = 300;
const PENDING = 'index/';
const PENDING_PASSAGES = 'passages/';
const TRIES = 'tries/';
/** A second, since a deployment or the end of a local run may cut the first short. */
const MAX_TRIES = 2;

/** The loaders of an isolate would otherwise each hold a document. One that was asked for does not wait for updaters. */
const leases = { asked: new Lease(), other: new Lease() };

export async function indexNow(env: Env, rfc: number, document: Document): Promise<void> {
  await awaitTurn();
  await indexDocument(env, rfc, document);
  searchMemory.clear();
}

/** `isAsked` says that a caller wants the document, who may search it next. Most others are never searched. */
export async function indexLater(
  storage: DurableObjectStorage,
  id: DocumentId,
  isAsked: boolean,
): Promise<void> {
  if (id.rfc) storage.kv.put(PENDING + id.rfc, id.rfc);
  if (isAsked) storage.kv.put(PENDING_PASSAGES + id.name, id.name);
  await storage.setAlarm(Date.now() + DELAY_MS);
}

/** One that keeps failing is dropped: the catalogue shows it as unindexed, and the nightly run takes it. */
export async function indexPending(env: Env, storage: DurableObjectStorage): Promise<void> {
  const nextUnder = (prefix: string): DocumentName | undefined =>
    [...storage.kv.list<DocumentName>({ prefix, limit: 1 })][0]?.[1];
  const index = async (name: DocumentName): Promise<void> => {
    const isPending = (prefix: string): boolean => storage.kv.get(prefix + name) !== undefined;
    // Counted beforehand, since a document that exhausts the isolate throws nothing.
    const tries = (storage.kv.get<number>(TRIES + name) ?? 0) + 1;
    storage.kv.put(TRIES + name, tries);
    const stored = tries <= MAX_TRIES && (await readStoredDocument(env, documentId(name)));
    if (stored && isPending(PENDING_PASSAGES)) {
      await awaitTurn();
      await ensurePassageIndex(env, stored.document, stored.json.length);
    }
    if (stored && isPending(PENDING))
      await ifAvailable('index document', () => indexNow(env, Number(name), stored.document));
    for (const prefix of [PENDING, PENDING_PASSAGES, TRIES]) storage.kv.delete(prefix + name);
  };
  for (;;) {
    const asked = nextUnder(PENDING_PASSAGES);
    const name = asked ?? nextUnder(PENDING);
    if (name === undefined) return;
    await leases[asked === undefined ? 'other' : 'asked'].hold(() => index(name));
  }
}
