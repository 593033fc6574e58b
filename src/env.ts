import type { Refresher } from './catalog/refresher';
import type { Loader } from './library/loader';
import type { Session } from './mcp/session';
import type { PrefetchMessage } from './prefetch/nightly';

/** The bindings and variables of wrangler.toml, and those that only a local run sets. */
export interface Env {
  RAW_FILES: KVNamespace;
  DOCUMENTS: R2Bucket;
  CATALOG: D1Database;
  SESSIONS: DurableObjectNamespace<Session>;
  LOADERS: DurableObjectNamespace<Loader>;
  REFRESHER: DurableObjectNamespace<Refresher>;
  PREFETCH: Queue<PrefetchMessage>;

  // A local run has no rate limits.
  CALL_LIMIT?: RateLimit;
  COLD_LIMIT?: RateLimit;
  SHARED_CALL_LIMIT?: RateLimit;
  SHARED_COLD_LIMIT?: RateLimit;

  FILE_HOSTS: string;
  UPSTREAM_TIMEOUT_SECONDS: string;
  PREFETCH_RFCS: string;
  PREFETCH_BUDGET: string;
  SEARCH_INDEX_MB: string;
  SHARED_ADDRESSES: string;
  ADMIN_TOKEN?: string;

  /** Every request for https://HOST/PATH goes to this URL's /HOST/PATH. */
  RFCXML_UPSTREAM?: string;
  /** Set when a folder stands in for the network: a missing file is then no proof that no RFC exists. */
  RFCXML_MIRROR?: string;
  /** Set on a user's own machine, where foreign Host and Origin headers are refused. */
  RFCXML_LOCAL?: string;
  /** Serves the xml/ and text/ folders that the stdio rfcxml-mcp left in the cache directory. */
  INHERITED_FILES?: Fetcher;
}
