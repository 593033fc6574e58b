/** One GET to the RFC Editor, the IETF or IANA: who we are, where it goes, and how long and large it may be. */
import type { z } from 'zod';
import { messageOf, rethrowBug } from '../../platform/errors';
import { PROXY_FAILURE_HEADER } from '../../platform/local';
import { NAME, VERSION } from '../../platform/version';

const USER_AGENT = `${NAME}/${VERSION} (an MCP server that caches RFCs)`;
export const MEGABYTE = 1024 * 1024;

/** The upstream did not answer properly. This never means that the file does not exist. */
export class UpstreamError extends Error {
  constructor(
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** What tells the upstream which copy we have. IANA sends no ETag. */
export interface Validators {
  etag?: string;
  lastModified?: string;
}

/** fill: use any copy at hand. revalidate: ask whether that copy has changed. force: download again. */
export type Mode = 'fill' | 'revalidate' | 'force';

export type Fetched<T> =
  ({ status: 'found'; value: T } & Validators) | { status: 'unchanged' } | { status: 'absent' };

export interface Download<T> extends Validators {
  url: string;
  maxBytes: number;
  /** Reads the body, and throws if it is not what was asked for. */
  read: (chunks: AsyncIterable<Uint8Array>) => Promise<T>;
  timeoutSeconds?: number;
  signal?: AbortSignal;
}

export async function download<T>(env: Env, request: Download<T>): Promise<Fetched<T>> {
  const { host, pathname, search } = new URL(request.url);
  const url = env.RFCXML_UPSTREAM
    ? `${env.RFCXML_UPSTREAM.replace(/\/$/, '')}/${host}${pathname}${search}`
    : request.url;
  const usualSeconds = Number(env.UPSTREAM_TIMEOUT_SECONDS);
  const { timeoutSeconds = usualSeconds } = request;
  const timeout = new AbortController();
  // AbortSignal.timeout() cannot be cleared, and a pending timer keeps a Durable Object awake and billed.
  const abortAfter = (seconds: number): ReturnType<typeof setTimeout> =>
    setTimeout(() => timeout.abort(`no answer within ${seconds} s`), seconds * 1000);
  // A large body may take long, but a host that sends no headers is out of reach.
  const [forHeaders, forAll] = [abortAfter(usualSeconds), abortAfter(timeoutSeconds)];
  try {
    const response = await fetch(url, {
      headers: {
        'User-Agent': USER_AGENT,
        ...(request.etag && { 'If-None-Match': request.etag }),
        ...(request.lastModified && { 'If-Modified-Since': request.lastModified }),
      },
      signal: AbortSignal.any([timeout.signal, ...(request.signal ? [request.signal] : [])]),
    }).catch(throwAsNetworkError);
    clearTimeout(forHeaders);
    return await readResponse(response, request);
  } catch (error) {
    rethrowBug(error);
    const cause = messageOf(timeout.signal.reason ?? error);
    throw new UpstreamError(
      `${env.RFCXML_MIRROR ? 'the mirror folder' : host}: ${cause}`,
      error instanceof UpstreamError ? error.retryAfterSeconds : undefined,
    );
  } finally {
    for (const timer of [forHeaders, forAll]) clearTimeout(timer);
  }
}

/** fetch and its body fail with a TypeError, as the standard says. That is no bug of ours. */
function throwAsNetworkError(error: unknown): never {
  throw new UpstreamError(messageOf(error));
}

async function readResponse<T>(response: Response, request: Download<T>): Promise<Fetched<T>> {
  if (response.status === 200) {
    const value = await request.read(boundedChunks(response, request.maxBytes));
    const [etag, lastModified] = ['ETag', 'Last-Modified'].map(
      (name) => response.headers.get(name) ?? undefined,
    );
    return { status: 'found', value, etag, lastModified };
  }
  await response.body?.cancel();
  if (response.status === 404) return { status: 'absent' };
  if (response.status === 304 && (request.etag ?? request.lastModified)) return { status: 'unchanged' };
  const viaProxy = response.headers.get(PROXY_FAILURE_HEADER);
  if (viaProxy) throw new UpstreamError(`the proxy could not be used: ${viaProxy}`);
  throw new UpstreamError(`HTTP ${response.status}`, retryAfterSeconds(response.headers.get('Retry-After')));
}

async function* boundedChunks(response: Response, maxBytes: number): AsyncGenerator<Uint8Array> {
  let received = 0;
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      received += chunk.length;
      if (received > maxBytes) throw new Error(`the body is larger than ${maxBytes / MEGABYTE} MB`);
      yield chunk;
    }
  } catch (error) {
    throwAsNetworkError(error);
  }
  // A compressed body announces its compressed length.
  const announced = response.headers.has('Content-Encoding')
    ? 0
    : Number(response.headers.get('Content-Length'));
  if (received < announced) throw new Error('the body was cut short');
}

/** "120", or "Fri, 31 Dec 2027 23:59:59 GMT" (RFC 9110, Section 10.2.3). */
function retryAfterSeconds(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return seconds > 0 ? seconds : undefined;
}

export async function readBytes(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks) parts.push(chunk);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** A small JSON file. Undefined when there is none at that address. */
export async function fetchJson<T>(
  env: Env,
  url: string,
  schema: z.ZodType<T>,
  timeoutSeconds?: number,
): Promise<T | undefined> {
  const read = async (chunks: AsyncIterable<Uint8Array>): Promise<T> => {
    const parsed = schema.safeParse(JSON.parse(new TextDecoder().decode(await readBytes(chunks))));
    if (!parsed.success) throw new Error('the reply has an unknown shape');
    return parsed.data;
  };
  const fetched = await download(env, { url, maxBytes: 2 * MEGABYTE, read, timeoutSeconds });
  return fetched.status === 'found' ? fetched.value : undefined;
}
