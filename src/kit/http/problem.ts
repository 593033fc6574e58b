/** A refusal, as the status and the words that its caller may see. */
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type UserMessage, type Refusal, REFUSAL_STATUS, type RefusalCode } from '../../platform/errors';

export interface Problem extends UserMessage {
  status: ContentfulStatusCode;
  /** Absent where a guard refused the request. */
  code?: RefusalCode;
  headers: Record<string, string>;
}

export function problemOf(error: Refusal | HTTPException): Problem {
  if (error instanceof HTTPException) return { status: error.status, text: error.message, headers: {} };
  const { retryAfterSeconds: wait, ...failure } = error.failure;
  return {
    ...failure,
    status: REFUSAL_STATUS[error.kind],
    headers: wait ? { 'Retry-After': String(wait) } : {},
  };
}
