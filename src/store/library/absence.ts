import { findEntries, highestNumber } from '../catalog/rfcs';
import { Refusal } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { type DocumentId, pdfUrl } from '../../rfc/document/id';
import { hasReadableFile, type IndexEntry } from '../upstream/index-entry';
import { fetchMetadata } from '../upstream/metadata';
import { explainMissingRevision } from './drafts';

/** Says why a document has neither XML nor text at any host. */
export async function explainAbsence(env: Env, id: DocumentId): Promise<Refusal> {
  if (id.draft) return explainMissingRevision(env, id.draft);
  const entry = id.rfc === undefined ? undefined : await listedEntry(env, id.rfc);
  if (entry?.formats.includes('PDF') && !hasReadableFile(entry)) {
    const text = `${id.label} exists only as a PDF, which this server cannot read.`;
    return new Refusal('pdf_only', text, { advice: `It is at ${pdfUrl(id)}` });
  }
  if (entry) {
    const place = env.RFCXML_MIRROR ? 'in the mirror folder' : 'at the RFC Editor yet';
    return new Refusal(
      'upstream_failed',
      `${id.label} is in the index, but neither its XML nor its text is ${place}.`,
    );
  }
  const where = env.RFCXML_MIRROR ? ' in the mirror folder' : '';
  return new Refusal('no_such_rfc', `There is no published RFC with that number${where}: ${id.name}.`, {
    advice: 'To find one by its subject, use search_rfcs.',
  });
}

async function listedEntry(env: Env, rfc: number): Promise<IndexEntry | undefined> {
  const listed = await ifAvailable('read index', async () =>
    (await highestNumber(env)) ? findEntries(env, [rfc]) : undefined,
  );
  return listed ? listed[0] : (await fetchMetadata(env, rfc))?.entry;
}
