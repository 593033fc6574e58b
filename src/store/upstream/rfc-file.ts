/** A document's own file, from whichever host first sends a valid one. */
import { withTimeout } from '../../platform/availability';
import { messageOf, rethrowBug } from '../../platform/errors';
import { SECOND } from '../../platform/time';
import type { DocumentId } from '../../rfc/document/id';
import type { Format } from '../../rfc/document/model';
import { assertIntact } from '../../rfc/read/integrity';
import { download, type Fetched, MEGABYTE, readBytes, UpstreamError } from './request';

/** The largest RFC takes 2.4 MB as XML, and about ten times that of the isolate's 128 while it is read. */
const MAX_FILE_BYTES = 4 * MEGABYTE;
/** The shortest RFC has several hundred bytes; "Service Unavailable" sent with a 200 has fewer than this. */
const MIN_FILE_BYTES = 80;
const EDGE_BYTES = 2048;
const SLOW_AFTER = 1.5 * SECOND;

const HTML = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b/i;
// "<h1>Down</h1>", "<?xml …?><Error>", '{"error": …'; but an RFC may open with a file name such as "<JOURNAL>31484".
const MARKUP = /^(?:<[!?]|<html|<[^]*<\/\w|\{\s*")/i;
// What even the shortest RFCs have, and "The RFC Editor's site is down for maintenance" has not.
const MARK_OF_RFC = /request\s+for\s+comments|working\s+group|internet.draft|\bRFC(?![ -]editor)\W|^1\.? /im;

/**
 * The hosts lead to one origin, so the next is asked only once the one before has failed or is slow; from then on
 * they race. Absent only when every host says so. Throws an UpstreamError when no host serves and one failed.
 */
export async function fetchDocumentFile(
  env: Env,
  id: DocumentId,
  format: Format,
  etag?: string,
): Promise<Fetched<Uint8Array>> {
  const losers = new AbortController();
  const read = async (chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> =>
    validateFile(id, format, await readBytes(chunks));
  const serve = async (url: string): Promise<Fetched<Uint8Array>> => {
    const fetched = await download(env, { url, etag, read, maxBytes: MAX_FILE_BYTES, signal: losers.signal });
    return fetched.status === 'absent' ? Promise.reject(undefined) : fetched;
  };
  const asked: Promise<Fetched<Uint8Array>>[] = [];
  const hosts = env.FILE_HOSTS.split(',').map((host) => host.trim());
  try {
    for (const url of id.fileUrls(format, hosts)) {
      asked.push(serve(url));
      const winner = await withTimeout(Promise.any(asked), SLOW_AFTER, () => undefined).catch(
        () => undefined,
      );
      if (winner) return winner;
    }
    return await Promise.any(asked);
  } catch (error) {
    const failures = (error as AggregateError).errors.filter(Boolean) as UpstreamError[];
    failures.forEach(rethrowBug);
    if (failures.length === 0) return { status: 'absent' };
    const wait = Math.max(...failures.map(({ retryAfterSeconds = 0 }) => retryAfterSeconds));
    throw new UpstreamError(failures.map(messageOf).join('; '), wait || undefined);
  } finally {
    losers.abort();
  }
}

/** So that no error page, part of a file or other document wins the race. The readers check the rest. */
export function validateFile(id: DocumentId, format: Format, bytes: Uint8Array): Uint8Array {
  if (bytes.length < MIN_FILE_BYTES) throw new Error('the body is empty, or too short for an RFC');
  // Without their NULs, the ends of a UTF-16 file read as ASCII.
  const ascii = (edge: Uint8Array): string =>
    new TextDecoder().decode(edge.filter((byte) => byte > 0 && byte < 128));
  const head = ascii(bytes.subarray(0, EDGE_BYTES)).trimStart();
  const isPage = format === 'text' ? !looksLikeText(head, bytes.length) : HTML.test(head);
  if (isPage) throw new Error('the body is an error page, not an RFC');
  if (format === 'xml' && !ascii(bytes.subarray(-EDGE_BYTES)).includes('</rfc>')) {
    throw new Error('the body is not a whole RFCXML document');
  }
  assertIntact(id, format, bytes);
  return bytes;
}

/** The text reader takes any prose, so a notice in plain words has to be stopped here. */
function looksLikeText(head: string, length: number): boolean {
  return !MARKUP.test(head) && (length > EDGE_BYTES || MARK_OF_RFC.test(head));
}
