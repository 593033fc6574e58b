import { findEntries, highestNumber } from '../catalog/rfcs';
import type { Env } from '../env';
import { Refusal } from '../platform/errors';
import { attempt } from '../platform/log';
import { hasReadableFile, type IndexEntry } from '../upstream/index-entry';
import { fetchMetadata } from '../upstream/metadata';

/** Says why an RFC has neither XML nor text at any host. */
export async function explainAbsence(env: Env, rfc: number): Promise<Refusal> {
  const entry = await listedEntry(env, rfc);
  if (entry?.formats.includes('PDF') && !hasReadableFile(entry)) {
    return new Refusal(
      'absent',
      `RFC ${rfc} exists only as a PDF, which this server cannot read: https://www.rfc-editor.org/rfc/rfc${rfc}.pdf`,
    );
  }
  if (entry) {
    const place = env.RFCXML_MIRROR ? 'in the mirror folder' : 'at the RFC Editor yet';
    return new Refusal(
      'unavailable',
      `RFC ${rfc} is in the index, but neither its XML nor its text is ${place}.`,
    );
  }
  const where = env.RFCXML_MIRROR ? ' in the mirror folder' : '';
  return new Refusal(
    'absent',
    `There is no published RFC with that number${where}: ${rfc}. To find one by its subject, use search_rfcs.`,
  );
}

async function listedEntry(env: Env, rfc: number): Promise<IndexEntry | undefined> {
  const listed = await attempt('read index', async () =>
    (await highestNumber(env)) ? findEntries(env, [rfc]) : undefined,
  );
  return listed ? listed[0] : (await fetchMetadata(env, rfc))?.entry;
}
