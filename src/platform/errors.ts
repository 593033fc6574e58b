/** The kinds of error that a caller sees, and the HTTP status that says the same. */
export const REFUSAL_STATUS = {
  argument: 400,
  absent: 404,
  limit: 429,
  unavailable: 503,
  internal: 500,
} as const;
export type RefusalKind = keyof typeof REFUSAL_STATUS;

const KIND_OF_CODE = {
  bad_argument: 'argument',
  no_such_section: 'argument',
  no_such_role: 'argument',
  no_such_requirement: 'argument',
  no_such_rule: 'argument',
  no_such_file: 'absent',
  no_such_rfc: 'absent',
  no_such_draft: 'absent',
  no_such_registry: 'absent',
  pdf_only: 'absent',
  no_such_route: 'absent',
  rate_limited: 'limit',
  upstream_failed: 'unavailable',
  unreadable: 'unavailable',
  store_failed: 'unavailable',
  not_yet_known: 'unavailable',
  server_fault: 'internal',
} as const satisfies Record<string, RefusalKind>;
export type RefusalCode = keyof typeof KIND_OF_CODE;

export interface UserMessage {
  /** Whole sentences, for any reader. */
  text: string;
  /** What a model can do about it. It names tools and arguments, so pages leave it out. */
  advice?: string;
}

export function withAdvice({ text, advice }: UserMessage): string {
  return advice ? `${text} ${advice}` : text;
}

/** A Refusal as data: an error loses its class on the way out of a Durable Object. */
export interface Failure extends UserMessage {
  code: RefusalCode;
  retryAfterSeconds?: number;
}

/** An error that the caller is meant to read. Any other error is logged, and the caller gets no detail. */
export class Refusal extends Error {
  readonly kind: RefusalKind;
  readonly failure: Failure;

  constructor(code: RefusalCode, text: string, more: Omit<Failure, 'code' | 'text'> = {}) {
    super(withAdvice({ ...more, text }));
    this.kind = KIND_OF_CODE[code];
    this.failure = { ...more, code, text };
  }
}

export function refusalOf(failure: Failure): Refusal {
  return new Refusal(failure.code, failure.text, failure);
}

const SHOWN_CHARACTERS = 80;

/** A rejected value, as an error repeats it. */
export function quoteValue(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The first line of a `catch` that is meant for a store's or the network's failure. The language itself throws these
 * errors at wrong code; stores and downloads fail with others.
 */
export function rethrowBug(error: unknown): void {
  if (error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError)
    throw error;
}

export function unlessThrown<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
