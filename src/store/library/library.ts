import { ifAvailable } from '../../platform/availability';
import { Refusal } from '../../platform/errors';
import { MemoryCache } from '../../platform/memory-cache';
import { enforceRateLimit, type Caller } from '../../platform/rate-limit';
import { collections } from '../../rfc/search/passages/collection';
import type { Document } from '../../rfc/document/document';
import { HOUR } from '../../platform/time';
import type { DocumentId, DocumentName } from '../../rfc/document/id';
import { Wait } from '../../platform/wait';
import { withRevision } from './drafts';
import { fetchDocument, type Tier } from './loader';
import { adoptPassageIndex, readPassageIndex } from './passage-indexes';

export interface LoadedDocument {
  document: Document;
  /** Text stands in for XML that was out of reach. */
  provisional: boolean;
  /** The length of its JSON. */
  size: number;
}

export const documentMemory = new MemoryCache<DocumentName, LoadedDocument>(HOUR);

/** Gets the documents of one call: from the isolate's memory, or else R2, or else the document's loader. */
export class Library {
  /** The first RFC that the call asked for and where it was found, for the log. */
  first?: { rfc: DocumentName; tier?: Tier };
  #isCounted = false;

  constructor(
    readonly env: Env,
    readonly caller: Caller,
    readonly wait = new Wait(),
  ) {}

  /** A draft's name alone becomes that of its last revision. */
  resolve(id: DocumentId): Promise<DocumentId> {
    return withRevision(this.env, id, () => enforceRateLimit(this.env, this.caller, 'cold'));
  }

  /** For a call that ranks its passages: their index is read beside the document. */
  async getIndexed(asked: DocumentId): Promise<LoadedDocument> {
    const id = await this.resolve(asked);
    const remembered = documentMemory.get(id.name);
    if (remembered && collections.has(remembered.document)) return this.get(id);
    const [loaded, index] = await Promise.all([this.get(id), readPassageIndex(this.env, id)]);
    await adoptPassageIndex(this.env, loaded.document, loaded.size, index);
    return loaded;
  }

  /** A document that the caller named. No answer can do without it, so only the upstream's timeouts end the wait. */
  get(id: DocumentId): Promise<LoadedDocument> {
    return this.wait.withProgress(id.label, this.#get(id, 'named'));
  }

  /** As `get`, but a document that has to be loaded comes without its blocks and its analysis. */
  getOutline(id: DocumentId): Promise<LoadedDocument> {
    return this.wait.withProgress(id.label, this.#get(id, 'outline'));
  }

  /** A document that the answer leads to, such as a grammar's import. It is refused when the call's time runs out. */
  async getDependency(id: DocumentId): Promise<LoadedDocument> {
    const loaded = await this.wait.for(id.label, this.#get(id, 'dependency'));
    if (!loaded) throw new Refusal('not_yet_known', `${id.label} is still being loaded.`);
    return loaded;
  }

  /** As getDependency, but undefined when it does not exist, or cannot be had now. */
  getIfAvailable(id: DocumentId): Promise<LoadedDocument | undefined> {
    return ifAvailable('open document', () => this.getDependency(id));
  }

  /** A call's dependencies count as one cold load, so that the limit does not cut an answer off halfway. */
  async #countColdLoad(isDependency: boolean): Promise<void> {
    if (isDependency && this.#isCounted && !this.caller.allowance) return;
    await enforceRateLimit(this.env, this.caller, 'cold');
    this.#isCounted = true;
  }

  async #get(asked: DocumentId, purpose: 'named' | 'outline' | 'dependency'): Promise<LoadedDocument> {
    const id = await this.resolve(asked);
    const use: NonNullable<Library['first']> = { rfc: id.name };
    this.first ??= use;
    const remembered = documentMemory.get(id.name);
    if (remembered) {
      use.tier = 'memory';
      return remembered;
    }
    const { document, json, provisionalUntil, tier, isOutline } = await fetchDocument(
      this.env,
      id,
      () => this.#countColdLoad(purpose === 'dependency'),
      purpose === 'outline',
    );
    use.tier = tier;
    const loaded = { document, provisional: provisionalUntil !== undefined, size: json.length };
    const ttl = provisionalUntil && Math.max(1, provisionalUntil - Date.now());
    if (!isOutline) documentMemory.set(id.name, loaded, { ttl, size: json.length });
    return loaded;
  }
}
