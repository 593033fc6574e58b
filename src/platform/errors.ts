/** Why a call was refused, and the HTTP status that says the same. */
export const REFUSAL_STATUS = {
  argument: 400,
  absent: 404,
  limit: 429,
  unavailable: 503,
  internal: 500,
} as const;
export type RefusalKind = keyof typeof REFUSAL_STATUS;

/** An error that the caller is meant to read. Any other error is logged, and the caller gets no detail. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

const SHOWN_CHARACTERS = 80;

/** A rejected value, as an error repeats it. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
