/** KV: each document's file as it was downloaded, so that a new parser needs no new download. */
import { ifAvailable } from '../../platform/availability';
import { reportStoreFailure } from '../../platform/cache-directory';
import type { DocumentId } from '../../rfc/document/id';
import type { Format } from '../../rfc/document/model';
import { validateFile } from '../upstream/rfc-file';

export interface RawFile {
  bytes: Uint8Array;
  etag?: string;
}

interface RawMetadata {
  etag?: string;
  /** Half of a text file still parses; only this tells that it is damaged. */
  sha256?: string;
}

async function sha256(bytes: Uint8Array): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))));
}

/** A damaged entry is a miss, and so is a KV that fails. */
export function readRawFile(env: Env, id: DocumentId, format: Format): Promise<RawFile | undefined> {
  return ifAvailable('read KV', async () => {
    const { value, metadata } = await env.RAW_FILES.getWithMetadata<RawMetadata>(
      id.rawKey(format),
      'arrayBuffer',
    ).catch(reportStoreFailure(env));
    if (!value) return undefined;
    const bytes = new Uint8Array(value);
    if (metadata?.sha256 !== (await sha256(bytes))) throw new Error(`${id.rawKey(format)} is damaged`);
    // An earlier release kept what a mirror gave it, whole or not.
    return { bytes: validateFile(id, format, bytes), etag: metadata.etag };
  });
}

export async function writeRawFile(
  env: Env,
  id: DocumentId,
  format: Format,
  { bytes, etag }: RawFile,
): Promise<void> {
  const metadata: RawMetadata = { etag, sha256: await sha256(bytes) };
  await ifAvailable('write KV', () =>
    env.RAW_FILES.put(id.rawKey(format), bytes, { metadata }).catch(reportStoreFailure(env)),
  );
}

/** The stdio rfcxml-mcp kept its files under the same names. */
export function readInheritedFile(env: Env, id: DocumentId, format: Format): Promise<RawFile | undefined> {
  return ifAvailable('read inherited file', async () => {
    const response = await env.INHERITED_FILES?.fetch(`http://cache/${id.rawKey(format)}`);
    return response?.ok ? { bytes: validateFile(id, format, await response.bytes()) } : undefined;
  });
}
