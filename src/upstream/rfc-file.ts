/** A document's own file, from whichever host first sends a valid one. */
import { messageOf } from '../platform/errors';
import type { DocumentId } from '../rfc/document/id';
import type { Format } from '../rfc/document/model';
import { download, type Fetched, fileHosts, MEGABYTE, readBytes, UpstreamError } from './request';

/** The largest RFC takes 2.4 MB as XML, and its DOM 46 MB of the isolate's 128. */
const MAX_FILE_BYTES = 4 * MEGABYTE;
/** The shortest RFC has several hundred bytes; "Service Unavailable" sent with a 200 has fewer than this. */
const MIN_FILE_BYTES = 80;
const EDGE_BYTES = 2048;

const HTML = /^(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b/i;
// "<h1>Down</h1>", "<?xml …?><Error>", '{"error": …'; but an RFC may open with a file name such as "<JOURNAL>31484".
const MARKUP = /^(?:<[!?]|<html|<[^]*<\/\w|\{\s*")/i;
// What even the shortest RFCs have, and "The RFC Editor's site is down for maintenance" has not.
const MARK_OF_RFC = /request\s+for\s+comments|working\s+group|internet.draft|\bRFC(?![ -]editor)\W|^1\.? /im;

/** Absent only when every host says so. Throws an UpstreamError when no host serves and one failed. */
export async function fetchDocumentFile(
  env: Env,
  id: DocumentId,
  format: Format,
  etag?: string,
): Promise<Fetched<Uint8Array>> {
  const failures: unknown[] = [];
  const racers = id.fileUrls(format, fileHosts(env)).map((url) => ({ url, abort: new AbortController() }));
  const running = new Set(racers);
  const winner = await new Promise<Fetched<Uint8Array> | undefined>((resolve) => {
    for (const racer of racers) {
      const read = async (chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> =>
        checked(await readBytes(chunks), format);
      void download(env, { url: racer.url, etag, read, maxBytes: MAX_FILE_BYTES, signal: racer.abort.signal })
        .catch((error: unknown) => void failures.push(error))
        .then((fetched) => {
          running.delete(racer);
          if (fetched && fetched.status !== 'absent') resolve(fetched);
          else if (running.size === 0) resolve(undefined);
        });
    }
  });
  for (const loser of running) loser.abort.abort();
  if (winner) return winner;
  if (failures.length === 0) return { status: 'absent' };
  const waits = failures.map(
    (failure) => (failure instanceof UpstreamError && failure.retryAfterSeconds) || 0,
  );
  throw new UpstreamError(failures.map(messageOf).join('; '), Math.max(...waits) || undefined);
}

/** A quick look at both ends, so that an error page cannot win the race. The readers check the rest. */
export function checked(bytes: Uint8Array, format: Format): Uint8Array {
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
  return bytes;
}

/** The text reader takes any prose, so a notice in plain words has to be stopped here. */
function looksLikeText(head: string, length: number): boolean {
  return !MARKUP.test(head) && (length > EDGE_BYTES || MARK_OF_RFC.test(head));
}
