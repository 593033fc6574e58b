/** What has to go when a document is downloaded again and turns out to be another file. */
import { forgetReadings } from '../catalog/updates';
import type { DocumentId } from '../../rfc/document/id';
import type { Format } from '../../rfc/document/model';
import { type RawFile, readRawFile } from './raw-files';

/** What it was read to change in other RFCs, and they in it, is read again. Call it before the new file is kept. */
export async function forgetIfReplaced(
  env: Env,
  id: DocumentId,
  format: Format,
  { bytes }: RawFile,
): Promise<void> {
  const old = (await readRawFile(env, id, format))?.bytes;
  const isSame = old?.length === bytes.length && old.every((byte, at) => byte === bytes[at]);
  if (id.rfc && !isSame) await forgetReadings(env, id.rfc);
}
