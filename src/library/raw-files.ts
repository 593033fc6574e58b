/** KV: each RFC's file as it was downloaded, so that a new parser needs no new download. */
import type { Env } from '../env';
import { attempt } from '../platform/log';
import type { Format } from '../rfc/document/model';
import { checked, fileName } from '../upstream/rfc-file';

export interface RawFile {
  bytes: Uint8Array;
  etag?: string;
}

interface RawMetadata {
  etag?: string;
  /** Half of a text file still parses; only this tells that it is damaged. */
  sha256?: string;
}

function keyOf(rfc: number, format: Format): string {
  return `${format}/${fileName(rfc, format)}`;
}

async function sha256(bytes: Uint8Array): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))));
}

/** A damaged entry is a miss, and so is a KV that fails. */
export function readRawFile(env: Env, rfc: number, format: Format): Promise<RawFile | undefined> {
  return attempt('read KV', async () => {
    const { value, metadata } = await env.RAW_FILES.getWithMetadata<RawMetadata>(
      keyOf(rfc, format),
      'arrayBuffer',
    );
    if (!value) return undefined;
    const bytes = new Uint8Array(value);
    if (metadata?.sha256 !== (await sha256(bytes))) throw new Error(`${keyOf(rfc, format)} is damaged`);
    return { bytes, etag: metadata.etag };
  });
}

export async function writeRawFile(
  env: Env,
  rfc: number,
  format: Format,
  { bytes, etag }: RawFile,
): Promise<void> {
  const metadata: RawMetadata = { etag, sha256: await sha256(bytes) };
  await attempt('write KV', () => env.RAW_FILES.put(keyOf(rfc, format), bytes, { metadata }));
}

/** The stdio rfcxml-mcp kept its files under the same names. */
export function readInheritedFile(env: Env, rfc: number, format: Format): Promise<RawFile | undefined> {
  return attempt('read inherited file', async () => {
    const response = await env.INHERITED_FILES?.fetch(`http://cache/${keyOf(rfc, format)}`);
    return response?.ok ? { bytes: checked(await response.bytes(), format) } : undefined;
  });
}
