/** What the commands and the Worker tell each other. */

/** In a local run, the command sets this header to say why a request did not get through the user's proxy. */
export const PROXY_FAILURE_HEADER = 'X-Rfcxml-Proxy-Failure';

export type PrefetchOutcome = 'fetched' | 'skipped' | 'failed';

export interface PrefetchResult {
  outcome: PrefetchOutcome;
  reason?: string;
  retryAfterSeconds?: number;
}
