/** Finds a document's file, in KV or upstream, XML before text, and analyses it. */
import { messageOf, Refusal, rethrowBug } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { log } from '../../platform/log';
import { type DocumentId, fileName } from '../../rfc/document/id';
import type { Document } from '../../rfc/document/document';
import type { Format } from '../../rfc/document/model';
import { forgetReadings } from '../catalog/updates';
import { UpstreamError, type Mode } from '../upstream/request';
import { fetchDocumentFile } from '../upstream/rfc-file';
import { explainAbsence } from './absence';
import { type RawFile, readInheritedFile, readRawFile, writeRawFile } from './raw-files';
import { awaitTurn } from '../../platform/lease';

interface Built {
  document: Document;
  tier: 'kv' | 'upstream';
  /** Why the XML could not be had, when text stands in for it. */
  xmlFailure?: Refusal;
}

/** Throws a Refusal, which says "no published RFC" only when every host answered 404 for both formats. */
export async function buildDocument(env: Env, id: DocumentId, mode: Mode): Promise<Built> {
  let failure: Refusal | undefined;
  for (const format of id.formats) {
    try {
      const built = await buildFrom(env, id, format, mode);
      if (built) return { ...built, xmlFailure: failure };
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

async function buildFrom(env: Env, id: DocumentId, format: Format, mode: Mode): Promise<Built | undefined> {
  const kept = await readRawFile(env, id, format);
  const analyse = async ({ bytes }: RawFile): Promise<Built> => {
    // Most isolates never read a file, so the readers are no part of the Worker's start-up.
    const { readDocument } = await import('../../rfc/analyse');
    await awaitTurn();
    return { document: readDocument(id, format, bytes), tier: 'kv' };
  };
  const keep = async (file: RawFile): Promise<Built> => {
    // Analysis is the last check: nothing that fails it is stored.
    const built = await analyse(file);
    // What another file was read to change in other RFCs, and they in it, has to be read again.
    if (id.rfc && mode !== 'fill' && !isSame(kept?.bytes, file.bytes)) await forgetReadings(env, id.rfc);
    await writeRawFile(env, id, format, file);
    return { ...built, tier: 'upstream' };
  };

  if (mode === 'fill') {
    const inherited = kept ? undefined : await readInheritedFile(env, id, format);
    const built = await ifAvailable('analyse a kept file', async () =>
      kept ? analyse(kept) : inherited && keep(inherited),
    );
    if (built) return built;
  }
  const usable = mode === 'revalidate' ? kept : undefined;
  const fetched = await fetchDocumentFile(env, id, format, usable?.etag);
  if (fetched.status === 'found') return keep({ bytes: fetched.value, etag: fetched.etag });
  return usable && analyse(usable);
}

function isSame(old: Uint8Array | undefined, bytes: Uint8Array): boolean {
  return old?.length === bytes.length && old.every((byte, at) => byte === bytes[at]);
}
