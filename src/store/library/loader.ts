import { DurableObject } from 'cloudflare:workers';
import { ifAvailable } from '../../platform/availability';
import { reportStoreFailure } from '../../platform/cache-directory';
import { callObject, InFlight } from '../../platform/durable-objects';
import { type Failure, messageOf, Refusal, refusalOf, rethrowBug } from '../../platform/errors';
import { MemoryCache } from '../../platform/memory-cache';
import { MINUTE } from '../../platform/time';
import type { Document } from '../../rfc/document/document';
import { type DocumentId, documentId, type DocumentName } from '../../rfc/document/id';
import { parseDocument, printDocument, printOutline } from '../../rfc/document/stored';
import { catalogEntryOf, recordDocument } from '../catalog/documents';
import { findFile, type FoundFile } from './find-file';
import { indexLater, indexNow, indexPending } from './indexing';
import {
  hasStoredDocument,
  type ParsedDocument,
  readStoredDocument,
  removeOutdated,
  type StoredDocument,
  writeStoredDocument,
} from './stored-documents';
import { type ReadingPace, readUpdaters } from './updaters';
import type { Mode } from '../upstream/request';

/** An object for each RFC takes six times the memory, and a file descriptor each in a local run. */
const LOADERS = 16;
/** Within the hour, with room for the clocks of two data centres. */
const PROVISIONAL_FOR = 50 * MINUTE;
/** No more are downloaded, or in memory, for one RFC at a time. */
const UPDATERS_AT_ONCE = 4;
/** Long enough for the reply with an outline to have left, before the analysis takes the thread. */
const OUTLINE_HEAD_START_MS = 25;

export type Tier = 'memory' | 'r2' | 'kv' | 'upstream';

interface Analysed extends Pick<FoundFile, 'xmlFailure'> {
  document: Document;
  tier: Tier;
}

interface LoadResult extends StoredDocument {
  tier: Tier;
  /** What keeps this load from being final: text in place of XML, or a store that failed. */
  shortfall?: Refusal;
}

type OnRead = (found: FoundFile) => Promise<void>;
type Answer = (StoredDocument & { tier: Tier; isOutline?: true }) | Failure;

/** Does every cold load of its documents, so that concurrent callers anywhere share one fetch and one parse. */
export class Loader extends DurableObject<Env> {
  readonly #loads = new InFlight<DocumentName, LoadResult>();
  readonly #readings = new Map<number, Promise<void>>();
  readonly #absent = new MemoryCache<DocumentName, Failure>(5 * MINUTE);

  /** `isAsked` is false for a document that is only read as an updater. */
  load(name: DocumentName, isAsked: boolean): Promise<Answer> {
    return this.#load(name, isAsked);
  }

  /** Answers once the file is read and in KV. The rest of the load outlives this call. */
  loadOutline(name: DocumentName): Promise<Answer> {
    return new Promise((answer, fail) => {
      this.#load(name, true, ({ read, tier, xmlFailure }) => {
        const json = printOutline(read.id, read.format, read.parsed);
        answer({ json, provisionalUntil: provisionalEnd(xmlFailure), tier, isOutline: true });
        return scheduler.wait(OUTLINE_HEAD_START_MS);
      }).then(answer, fail);
    });
  }

  async #load(name: DocumentName, isAsked: boolean, onRead?: OnRead): Promise<Answer> {
    const absent = this.#absent.get(name);
    if (absent) return absent;
    const id = documentId(name);
    try {
      const { json, provisionalUntil, tier } = await this.#loads.join(name, async () => {
        // Another load may have ended since the caller looked.
        const stored = await readStoredDocument(this.env, id);
        if (stored) return { json: stored.json, provisionalUntil: stored.provisionalUntil, tier: 'r2' };
        const loaded = await this.#analyse(id, 'fill', onRead).then((each) => this.#save(each, 'fill'));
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

  /** Succeeds only once the document is in R2, the catalogue and the search index. An updater that fails waits for the next run. */
  async prefetch(
    name: DocumentName,
    mode: Mode,
    { isSettled = true, updaters = [] as number[] },
  ): Promise<{ outcome: 'fetched' | 'skipped' } | Failure> {
    const id = documentId(name);
    try {
      const isDone = mode === 'fill' && isSettled && (await hasStoredDocument(this.env, id));
      const loaded = isDone ? undefined : await this.#loadAndIndex(id, mode);
      // One at a time, since the caller already has several RFCs under way.
      if (id.rfc && updaters.length > 0)
        await this.#readUpdaters(id.rfc, updaters, { atOnce: 1 }, loaded?.document);
      return { outcome: loaded?.tier === 'upstream' ? 'fetched' : 'skipped' };
    } catch (error) {
      return asRefusal(error).failure;
    }
  }

  /**
   * Callers share one reading, which outlives them. This returns once it has ended, or a download has
   * timed out. If the object is reset, the next call starts it again.
   */
  readUpdaters(rfc: number, updaters: number[]): Promise<void> {
    const reading =
      this.#readings.get(rfc) ??
      new Promise<void>((endWait, fail) => {
        void this.#readUpdaters(rfc, updaters, { atOnce: UPDATERS_AT_ONCE, onTimeout: endWait })
          .finally(() => this.#readings.delete(rfc))
          .then(endWait, fail);
      });
    this.#readings.set(rfc, reading);
    return reading;
  }

  override alarm(): Promise<void> {
    return indexPending(this.env, this.ctx.storage);
  }

  #readUpdaters(rfc: number, updaters: number[], pace: ReadingPace, inHand?: Document): Promise<void> {
    const open = async (name: number): Promise<Document> =>
      name === inHand?.id.rfc ? inHand : (await fetchDocument(this.env, documentId(name))).document;
    return readUpdaters(this.env, rfc, updaters, open, pace);
  }

  async #loadAndIndex(id: DocumentId, mode: Mode): Promise<Analysed> {
    let analysed: Analysed | undefined;
    // The load under way may be using the very copy that is to be replaced.
    const loaded = await this.#loads[mode === 'fill' ? 'join' : 'enqueue'](id.name, async () =>
      this.#save((analysed = await this.#analyse(id, mode)), mode),
    );
    this.#absent.delete(id.name);
    if (loaded.shortfall) throw loaded.shortfall;
    const document = analysed?.document ?? parseDocument(loaded.json);
    if (id.rfc) await indexNow(this.env, id.rfc, document);
    return { document, tier: loaded.tier };
  }

  async #analyse(id: DocumentId, mode: Mode, onRead?: OnRead): Promise<Analysed> {
    const found = await findFile(this.env, id, mode);
    await onRead?.(found);
    const { analyse } = await import('../../rfc/analyse');
    // Reading it took its turn. To wait for another would keep every file that was read in memory at once.
    return { document: analyse(found.read), tier: found.tier, xmlFailure: found.xmlFailure };
  }

  /** Not async, so that it does not hold the document, which takes several times the room of its JSON, while it waits. */
  #save({ document, tier, xmlFailure }: Analysed, mode: Mode): Promise<LoadResult> {
    const { id } = document;
    const stored = { json: printDocument(document), provisionalUntil: provisionalEnd(xmlFailure) };
    const entry = catalogEntryOf(document);
    const isFirstLoad = tier === 'upstream' && mode === 'fill';
    const write = async (): Promise<true> => {
      await writeStoredDocument(this.env, id, stored).catch(reportStoreFailure(this.env));
      if (!isFirstLoad) await removeOutdated(this.env, id);
      return true;
    };
    const record = (): Promise<true> => recordDocument(this.env, entry, Boolean(xmlFailure)).then(() => true);
    return Promise.all([ifAvailable('write R2', write), ifAvailable('record document', record)]).then(
      (writes) => {
        const unsaved = writes.every(Boolean)
          ? undefined
          : new Refusal('store_failed', `${id.label} could not be saved.`);
        return { ...stored, tier, shortfall: xmlFailure ?? unsaved };
      },
    );
  }
}

function provisionalEnd(xmlFailure?: Refusal): number | undefined {
  return xmlFailure && Date.now() + PROVISIONAL_FOR;
}

function asRefusal(error: unknown): Refusal {
  rethrowBug(error);
  return error instanceof Refusal ? error : new Refusal('store_failed', messageOf(error));
}

/** From R2, or else from its loader. A load for a caller has `beforeLoading`, which may refuse it. */
export async function fetchDocument(
  env: Env,
  id: DocumentId,
  beforeLoading?: () => Promise<void>,
  outlineSuffices = false,
): Promise<ParsedDocument & { tier: Tier; isOutline?: true }> {
  const stored = await readStoredDocument(env, id);
  if (stored) return { ...stored, tier: 'r2' };
  await beforeLoading?.();
  const loaded = await askLoader(env, id, async (loader) =>
    outlineSuffices ? loader.loadOutline(id.name) : loader.load(id.name, Boolean(beforeLoading)),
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
