/** Finds a document's file, in KV or upstream, XML before text, and reads it. */
import { messageOf, Refusal, rethrowBug } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { log } from '../../platform/log';
import { type DocumentId, fileName } from '../../rfc/document/id';
import type { ReadFile } from '../../rfc/analyse';
import type { Format } from '../../rfc/document/model';
import { forgetReadings } from '../catalog/updates';
import { UpstreamError, type Mode } from '../upstream/request';
import { fetchDocumentFile } from '../upstream/rfc-file';
import { explainAbsence } from './absence';
import { type RawFile, readInheritedFile, readRawFile, writeRawFile } from './raw-files';
import { awaitTurn } from '../../platform/lease';

export interface FoundFile {
  read: ReadFile;
  tier: 'kv' | 'upstream';
  /** Why the XML could not be had, when text stands in for it. */
  xmlFailure?: Refusal;
}

/** Throws a Refusal, which says "no published RFC" only when every host answered 404 for both formats. */
export async function findFile(env: Env, id: DocumentId, mode: Mode): Promise<FoundFile> {
  let failure: Refusal | undefined;
  for (const format of id.formats) {
    try {
      const found = await findIn(env, id, format, mode);
      if (found) return { ...found, xmlFailure: failure };
    } catch (error) {
      rethrowBug(error);
      log('fault', { step: `load ${format}`, rfc: id.name, error: messageOf(error) });
      failure = explainFailure(env, id, format, error);
      // Only a first load falls back: a good document made from XML must not be replaced by text.
      if (format === 'text' || mode !== 'fill') break;
    }
  }
  throw failure ?? (await explainAbsence(env, id));
}

function explainFailure(env: Env, id: DocumentId, format: Format, error: unknown): Refusal {
  if (error instanceof UpstreamError && env.RFCXML_MIRROR) {
    const cause = error.message.replace('the mirror folder: ', '');
    return new Refusal(
      'upstream_failed',
      `${fileName(id, format)} in the mirror folder cannot be used (${cause}). Replace that file.`,
    );
  }
  if (error instanceof UpstreamError) {
    const message = `${id.label} could not be fetched as ${format} (${error.message}). This is probably temporary; try again in a minute.`;
    return new Refusal('upstream_failed', message, { retryAfterSeconds: error.retryAfterSeconds });
  }
  return new Refusal('unreadable', `The ${format} of ${id.label} could not be read: ${messageOf(error)}`);
}

async function findIn(env: Env, id: DocumentId, format: Format, mode: Mode): Promise<FoundFile | undefined> {
  const kept = await readRawFile(env, id, format);
  const read = async ({ bytes }: RawFile): Promise<FoundFile> => {
    // Most isolates never read a file, so the readers are no part of the Worker's start-up.
    const { readFile } = await import('../../rfc/analyse');
    await awaitTurn();
    return { read: readFile(id, format, bytes), tier: 'kv' };
  };
  const keep = async (file: RawFile): Promise<FoundFile> => {
    // Reading is the last check: nothing that fails it is stored.
    const found = await read(file);
    // What another file was read to change in other RFCs, and they in it, has to be read again.
    if (id.rfc && mode !== 'fill' && !isSame(kept?.bytes, file.bytes)) await forgetReadings(env, id.rfc);
    await writeRawFile(env, id, format, file);
    return { ...found, tier: 'upstream' };
  };

  if (mode === 'fill') {
    const inherited = kept ? undefined : await readInheritedFile(env, id, format);
    const found = await ifAvailable('read a kept file', async () =>
      kept ? read(kept) : inherited && keep(inherited),
    );
    if (found) return found;
  }
  const usable = mode === 'revalidate' ? kept : undefined;
  const fetched = await fetchDocumentFile(env, id, format, usable?.etag);
  if (fetched.status === 'found') return keep({ bytes: fetched.value, etag: fetched.etag });
  return usable && read(usable);
}

function isSame(old: Uint8Array | undefined, bytes: Uint8Array): boolean {
  return old?.length === bytes.length && old.every((byte, at) => byte === bytes[at]);
}
