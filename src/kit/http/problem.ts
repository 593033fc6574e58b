/** Any error, as the status and the words that its caller may see. */
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Message, messageOf, Refusal, REFUSAL_STATUS, type RefusalCode } from '../../platform/errors';
import { log } from '../../platform/log';

export interface Problem extends Message {
  status: ContentfulStatusCode;
  /** Absent where a guard refused the request. */
  code?: RefusalCode;
  headers: Record<string, string>;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) {
    const { retryAfterSeconds: wait, ...failure } = error.failure;
    return {
      ...failure,
      status: REFUSAL_STATUS[error.kind],
      headers: wait ? { 'Retry-After': String(wait) } : {},
    };
  }
  if (error instanceof HTTPException) return { status: error.status, text: error.message, headers: {} };
  log('fault', { step: 'request', error: messageOf(error) });
  return problemOf(
    new Refusal('server_fault', 'The request failed because of a fault in the server. Try again.'),
  );
}
