/** Any error, as the status and the words that its caller may see. */
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { messageOf, Refusal, REFUSAL_STATUS } from '../platform/errors';
import { log } from '../platform/log';

export interface Problem {
  status: ContentfulStatusCode;
  message: string;
  headers: Record<string, string>;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) {
    const headers: Problem['headers'] = error.retryAfterSeconds
      ? { 'Retry-After': String(error.retryAfterSeconds) }
      : {};
    return { status: REFUSAL_STATUS[error.kind], message: error.message, headers };
  }
  if (error instanceof HTTPException) return { status: error.status, message: error.message, headers: {} };
  log('fault', { step: 'request', error: messageOf(error) });
  return {
    status: 500,
    message: 'The request failed because of a fault in the server. Try again.',
    headers: {},
  };
}
