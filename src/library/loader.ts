import { DurableObject } from 'cloudflare:workers';
import { isSettled, mentionsIn, recordDocument } from '../catalog/documents';
import type { Env } from '../env';
import { messageOf, Refusal, type RefusalKind } from '../platform/errors';
import { attempt } from '../platform/log';
import { MemoryCache } from '../platform/memory-cache';
import { MINUTE } from '../platform/time';
import { buildDocument, type Mode } from './build';
import { forgetFacts } from './facts';
import {
  hasStoredDocument,
  type OpenedDocument,
  readStoredDocument,
  type StoredDocument,
  writeStoredDocument,
} from './stored-documents';
import { indexLater, indexNow, indexPending } from './indexing';

/** An object for each RFC takes six times the memory, and a file descriptor each in a local run. */
const LOADERS = 16;
/** Within the hour, with room for the clocks of two data centres. */
const PROVISIONAL_FOR = 50 * MINUTE;
const ABSENT_FOR = 5 * MINUTE;
const ABSENCES_KEPT = 2000;

export type Tier = 'memory' | 'r2' | 'kv' | 'upstream';

/** An error loses its class on the way out of a Durable Object, so a Refusal travels as data. */
export interface Failure {
  failure: { kind: RefusalKind; message: string; retryAfterSeconds?: number };
}

interface Loaded extends OpenedDocument {
  tier: Tier;
  /** What keeps this load from being final: text in place of XML, or a store that failed. */
  shortfall?: Refusal;
}

/** Does every cold load of its RFCs, so that concurrent callers anywhere share one fetch and one parse. */
export class Loader extends DurableObject<Env> {
  readonly #inFlight = new Map<number, Promise<Loaded>>();
  readonly #absent = new MemoryCache<number, Failure>(ABSENCES_KEPT);

  /** For a caller who is waiting. */
  async load(rfc: number): Promise<(StoredDocument & { tier: Tier }) | Failure> {
    const absent = this.#absent.get(rfc);
    if (absent) return absent;
    try {
      const { json, provisionalUntil, tier } = await this.#once(rfc, async () => {
        // Another load may have ended since the caller looked.
        const stored = await readStoredDocument(this.env, rfc);
        if (stored) return { ...stored, tier: 'r2' };
        const loaded = await this.#build(rfc, 'fill');
        await attempt('schedule indexing', () => indexLater(this.ctx.storage, rfc));
        return loaded;
      });
      return { json, provisionalUntil, tier };
    } catch (error) {
      const failure = toFailure(error);
      if (failure.failure.kind === 'absent') this.#absent.set(rfc, failure, ABSENT_FOR);
      return failure;
    }
  }

  /** Succeeds only once the document is in R2, in the catalogue and in the search index. */
  async prefetch(rfc: number, mode: Mode): Promise<{ outcome: 'fetched' | 'skipped' } | Failure> {
    try {
      if (mode === 'fill' && (await isSettled(this.env, rfc)) && (await hasStoredDocument(this.env, rfc))) {
        return { outcome: 'skipped' };
      }
      const { document, tier, shortfall } = await this.#once(rfc, () => this.#build(rfc, mode));
      this.#absent.delete(rfc);
      if (shortfall) throw shortfall;
      await indexNow(this.env, document);
      return { outcome: tier === 'upstream' ? 'fetched' : 'skipped' };
    } catch (error) {
      return toFailure(error);
    }
  }

  override alarm(): Promise<void> {
    return indexPending(this.env, this.ctx.storage);
  }

  #once(rfc: number, load: () => Promise<Loaded>): Promise<Loaded> {
    const loading = this.#inFlight.get(rfc) ?? load().finally(() => this.#inFlight.delete(rfc));
    this.#inFlight.set(rfc, loading);
    return loading;
  }

  async #build(rfc: number, mode: Mode): Promise<Loaded> {
    const { document, tier, xmlFailure } = await buildDocument(this.env, rfc, mode);
    const stored = {
      json: JSON.stringify(document),
      provisionalUntil: xmlFailure && Date.now() + PROVISIONAL_FOR,
    };
    const writes = await Promise.all([
      attempt('write R2', () => writeStoredDocument(this.env, rfc, stored).then(() => true)),
      attempt('record document', () =>
        recordDocument(this.env, document, xmlFailure !== undefined).then(() => true),
      ),
    ]);
    forgetFacts(mentionsIn(document).map(({ target }) => target));
    const unsaved = writes.every(Boolean)
      ? undefined
      : new Refusal('unavailable', `RFC ${rfc} could not be saved.`);
    return { ...stored, document, tier, shortfall: xmlFailure ?? unsaved };
  }
}

function toFailure(error: unknown): Failure {
  const { kind, message, retryAfterSeconds } =
    error instanceof Refusal ? error : new Refusal('unavailable', messageOf(error));
  return { failure: { kind, message, retryAfterSeconds } };
}

export function loaderOf(env: Env, rfc: number): DurableObjectStub<Loader> {
  return env.LOADERS.getByName(String(rfc % LOADERS));
}
