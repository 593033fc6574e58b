import type { Env } from '../env';
import { Refusal } from '../platform/errors';
import { MemoryCache } from '../platform/memory-cache';
import { admit, type Caller } from '../platform/rate-limit';
import { type Document, parseDocument } from '../rfc/document/document';
import { DAY } from '../platform/time';
import { loaderOf, type Tier } from './loader';
import { type OpenedDocument, readStoredDocument } from './stored-documents';

/** Counted as JSON. Parsed and with its indexes, a document takes about three times that of the isolate's 128 MB. */
const MEMORY_BYTES = 10 * 1024 * 1024;

export interface Holding {
  document: Document;
  /** Text stands in for XML that was out of reach. */
  provisional: boolean;
  /** The length of its JSON. */
  size: number;
}

export const documentMemory = new MemoryCache<number, Holding>(MEMORY_BYTES);

/** One call's way to documents: the isolate's memory, then R2, then the RFC's loader. */
export class Library {
  /** The first RFC that the call asked for and where it was found, for the log. */
  first?: { rfc: number; tier?: Tier };

  constructor(
    private readonly env: Env,
    readonly caller: Caller,
  ) {}

  async get(rfc: number): Promise<Holding> {
    const use: NonNullable<Library['first']> = { rfc };
    this.first ??= use;
    const remembered = documentMemory.get(rfc);
    if (remembered) {
      use.tier = 'memory';
      return remembered;
    }
    const stored = await readStoredDocument(this.env, rfc);
    const { document, json, provisionalUntil, tier } = stored
      ? { ...stored, tier: 'r2' as const }
      : await this.#load(rfc);
    use.tier = tier;
    const holding = { document, provisional: provisionalUntil !== undefined, size: json.length };
    documentMemory.set(rfc, holding, provisionalUntil ? provisionalUntil - Date.now() : DAY, json.length);
    return holding;
  }

  async #load(rfc: number): Promise<OpenedDocument & { tier: Tier }> {
    await admit(this.env, this.caller, 'cold');
    const loaded = await loaderOf(this.env, rfc).load(rfc);
    if ('failure' in loaded) {
      const { kind, message, retryAfterSeconds } = loaded.failure;
      throw new Refusal(kind, message, retryAfterSeconds);
    }
    return { ...loaded, document: parseDocument(loaded.json) };
  }
}
