import { Refusal } from './errors';
import { ifAvailable } from './availability';

/** The period of the limits in wrangler.toml. */
const PERIOD_SECONDS = 60;

/** Whom a request counts against. */
export interface Caller {
  /** An address; or, behind shared addresses, a session. A sessionless call from there has none. */
  key?: string;
  /** It came from addresses that many users share, which have one large allowance between them. */
  shared?: boolean;
  /** Names work that is counted apart from the caller's other work, against limits of the same size. */
  allowance?: 'graph';
}

const LIMITS = {
  call: { own: 'CALL_LIMIT', shared: 'SHARED_CALL_LIMIT', message: 'Too many requests.' },
  cold: {
    own: 'COLD_LIMIT',
    shared: 'SHARED_COLD_LIMIT',
    message: 'Too many RFCs or comparisons were asked for that are not cached yet; cached ones still answer.',
  },
  search: {
    own: 'SEARCH_LIMIT',
    shared: 'SHARED_SEARCH_LIMIT',
    message: 'Too many searches of the whole series; a search within one RFC still answers.',
  },
} as const;

/** Throws a Refusal when the caller is over the limit. A limiter that fails lets the request through. */
export async function enforceRateLimit(env: Env, caller: Caller, kind: keyof typeof LIMITS): Promise<void> {
  const { own, shared, message } = LIMITS[kind];
  // Own limit first: what it refuses does not use up the allowance of the caller's neighbours.
  const apart = caller.allowance ? `${caller.allowance} of ` : '';
  const isOver =
    (await exceeds(env[own], caller.key && apart + caller.key)) ||
    (await exceeds(env[shared], caller.shared ? `${apart}shared` : undefined));
  if (isOver)
    throw new Refusal('rate_limited', `${message} Try again in ${PERIOD_SECONDS} seconds.`, {
      retryAfterSeconds: PERIOD_SECONDS,
    });
}

/** A local run has no limiters. */
async function exceeds(limiter: RateLimit | undefined, key: string | undefined): Promise<boolean> {
  if (!limiter || !key) return false;
  return (await ifAvailable('rate limit', () => limiter.limit({ key })))?.success === false;
}
