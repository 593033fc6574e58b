import { DurableObject } from 'cloudflare:workers';
import { recordDocument } from '../catalog/documents';
import { recordRevision } from '../catalog/drafts/drafts';
import { recordRegistryIds } from '../catalog/registries/refresh';
import { type Failure, messageOf, Refusal, refusalOf } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { callObject } from '../../platform/objects';
import { MINUTE } from '../../platform/time';
import type { Document } from '../../rfc/document/document';
import { type DocumentId, documentId, type DocumentName } from '../../rfc/document/id';
import { linkedRegistries } from '../../rfc/registries/linked-registries';
import { parseDocument, printDocument } from '../../rfc/document/stored';
import { buildDocument, type Mode } from './build';
import { factsMemory } from './facts-memory';
import {
  hasStoredDocument,
  type ParsedDocument,
  readStoredDocument,
  removeOutdated,
  type StoredDocument,
  writeStoredDocument,
} from './stored-documents';
import { indexLater, indexNow, indexPending } from './indexing';
import { type Reader, readUpdaters } from './updaters';

/** An object for each RFC takes six times the memory, and a file descriptor each in a local run. */
const LOADERS = 16;
/** Within the hour, with room for the clocks of two data centres. */
const PROVISIONAL_FOR = 50 * MINUTE;
const ABSENT_FOR = 5 * MINUTE;
const BEHIND_A_CALL = { atOnce: 3 };
/** The prefix of the keys of the RFCs whose updaters wait to be read. */
const UNREAD = 'updaters/';

export type Tier = 'memory' | 'r2' | 'kv' | 'upstream';

interface Loaded extends ParsedDocument {
  tier: Tier;
  /** What keeps this load from being final: text in place of XML, or a store that failed. */
  shortfall?: Refusal;
}

/** Does every cold load of its documents, so that concurrent callers anywhere share one fetch and one parse. */
export class Loader extends DurableObject<Env> {
  readonly #inFlight = new Map<DocumentName, Promise<Loaded>>();
  readonly #absent = new MemoryCache<DocumentName, Failure>(ABSENT_FOR);

  /** For a caller who is waiting, or else for the reading of updaters. */
  async load(name: DocumentName, isAsked: boolean): Promise<(StoredDocument & { tier: Tier }) | Failure> {
    const absent = this.#absent.get(name);
    if (absent) return absent;
    const id = documentId(name);
    try {
      const { json, provisionalUntil, tier } = await this.#once(id, async () => {
        // Another load may have ended since the caller looked.
        const stored = await readStoredDocument(this.env, id);
        if (stored) return { ...stored, tier: 'r2' };
        const loaded = await this.#build(id, 'fill');
        await ifAvailable('schedule indexing', () => indexLater(this.ctx.storage, id, isAsked));
        return loaded;
      });
      return { json, provisionalUntil, tier };
    } catch (error) {
      const { kind, failure } = asRefusal(error);
      if (kind === 'absent') this.#absent.set(name, failure);
      return failure;
    }
  }

  /** Succeeds only once the RFC is in R2, in the catalogue and in the search index. An updater that fails waits for the next run. */
  async prefetch(
    rfc: number,
    mode: Mode,
    { isSettled, updaters }: { isSettled: boolean; updaters: number[] },
  ): Promise<{ outcome: 'fetched' | 'skipped' } | Failure> {
    try {
      const isDone = mode === 'fill' && isSettled && (await hasStoredDocument(this.env, documentId(rfc)));
      const loaded = isDone ? undefined : await this.#settle(rfc, mode);
      // One at a time, since the caller already has several RFCs under way.
      if (updaters.length > 0) await this.#readUpdaters(rfc, updaters, { atOnce: 1 }, loaded?.document);
      return { outcome: loaded?.tier === 'upstream' ? 'fetched' : 'skipped' };
    } catch (error) {
      return asRefusal(error).failure;
    }
  }

  /** Succeeds only once the revision is in R2. A revision never changes, so one that is stored is skipped. */
  async prefetchDraft(name: string, force: boolean): Promise<{ outcome: 'fetched' | 'skipped' } | Failure> {
    const id = documentId(name);
    try {
      if (!force && (await hasStoredDocument(this.env, id))) return { outcome: 'skipped' };
      const { tier, shortfall } = await this.#once(id, () => this.#build(id, force ? 'force' : 'fill'));
      this.#absent.delete(name);
      return shortfall?.failure ?? { outcome: tier === 'upstream' ? 'fetched' : 'skipped' };
    } catch (error) {
      return asRefusal(error).failure;
    }
  }

  /** Returns at once: the reading is left to the alarm. */
  async readUpdatersSoon(rfc: number, updaters: number[]): Promise<void> {
    if (this.ctx.storage.kv.get(UNREAD + rfc)) return;
    this.ctx.storage.kv.put(UNREAD + rfc, { rfc, updaters });
    await this.ctx.storage.setAlarm(Date.now());
  }

  override async alarm(): Promise<void> {
    const { storage } = this.ctx;
    for (const [key, { rfc, updaters }] of [
      ...storage.kv.list<{ rfc: number; updaters: number[] }>({ prefix: UNREAD }),
    ]) {
      await ifAvailable('read updaters', () => this.#readUpdaters(rfc, updaters, BEHIND_A_CALL));
      storage.kv.delete(key);
    }
    await indexPending(this.env, storage);
  }

  #readUpdaters(
    rfc: number,
    updaters: number[],
    pace: Pick<Reader, 'atOnce'>,
    inHand?: Document,
  ): Promise<void> {
    const open = async (name: number): Promise<Document> =>
      name === inHand?.id.rfc ? inHand : (await fetchDocument(this.env, documentId(name))).document;
    return readUpdaters(this.env, rfc, updaters, {
      ...pace,
      open,
      onProgress: () => factsMemory.delete(rfc),
    });
  }

  async #settle(rfc: number, mode: Mode): Promise<Loaded> {
    const id = documentId(rfc);
    const loaded = await this.#once(id, () => this.#build(id, mode));
    this.#absent.delete(rfc);
    if (loaded.shortfall) throw loaded.shortfall;
    await indexNow(this.env, rfc, loaded.document);
    return loaded;
  }

  #once({ name }: DocumentId, load: () => Promise<Loaded>): Promise<Loaded> {
    const loading = this.#inFlight.get(name) ?? load().finally(() => this.#inFlight.delete(name));
    this.#inFlight.set(name, loading);
    return loading;
  }

  async #build(id: DocumentId, mode: Mode): Promise<Loaded> {
    const { document, tier, xmlFailure } = await buildDocument(this.env, id, mode);
    const stored = {
      json: printDocument(document),
      provisionalUntil: xmlFailure && Date.now() + PROVISIONAL_FOR,
    };
    const isFirstLoad = tier === 'upstream' && mode === 'fill';
    const write = async (): Promise<true> => {
      await writeStoredDocument(this.env, id, stored);
      if (!isFirstLoad) await removeOutdated(this.env, id);
      return true;
    };
    const writes = await Promise.all([
      ifAvailable('write R2', write),
      ifAvailable('record document', () => this.#record(document, xmlFailure !== undefined).then(() => true)),
    ]);
    const unsaved = writes.every(Boolean)
      ? undefined
      : new Refusal('store_failed', `${id.label} could not be saved.`);
    return { ...stored, document, tier, shortfall: xmlFailure ?? unsaved };
  }

  async #record(document: Document, provisional: boolean): Promise<void> {
    const { rfc, draft: { name, revision } = {} } = document.id;
    if (rfc) await recordDocument(this.env, rfc, document, provisional);
    if (rfc) await recordRegistryIds(this.env, linkedRegistries(document));
    if (name && revision) await recordRevision(this.env, { name, revision, title: document.front.title });
  }
}

function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal('store_failed', messageOf(error));
}

/** From R2, or else from its loader. A load for a caller has `beforeLoading`, which may refuse it. */
export async function fetchDocument(
  env: Env,
  id: DocumentId,
  beforeLoading?: () => Promise<void>,
): Promise<ParsedDocument & { tier: Tier }> {
  const stored = await readStoredDocument(env, id);
  if (stored) return { ...stored, tier: 'r2' };
  await beforeLoading?.();
  const loaded = await askLoader(env, id, async (loader) =>
    loader.load(id.name, beforeLoading !== undefined),
  );
  if ('code' in loaded) throw refusalOf(loaded);
  return { ...loaded, document: parseDocument(loaded.json) };
}

export function askLoader<T>(
  env: Env,
  { hash }: DocumentId,
  ask: (loader: DurableObjectStub<Loader>) => Promise<T>,
): Promise<T> {
  return callObject(() => ask(env.LOADERS.getByName(String(hash % LOADERS))));
}
