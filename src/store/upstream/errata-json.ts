/** errata.json, 12 MB in one array, read as a stream. */
import { JSONParser } from '@streamparser/json';
import { z } from 'zod';
import { messageOf } from '../../platform/errors';
import { type Erratum, ERRATUM_STATUSES } from '../../rfc/document/erratum';
import { rfcNumbers } from './index-entry';

const text = z
  .string()
  .nullish()
  .transform((value) => (value ?? '').replaceAll('\r\n', '\n').trimEnd());

const code = text.transform((value) => value.normalize('NFKC').trim().toLowerCase());

const IDENTIFIED = z.object({ errata_id: z.coerce.number().int() });
const RECORD = IDENTIFIED.extend({
  'doc-id': z.string(),
  errata_status_code: code,
  errata_type_code: code,
  section: text,
  orig_text: text,
  correct_text: text,
  notes: text,
});

/**
 * Throws when the JSON is broken or ends early, after yielding the errata before that point. `listed` gathers the
 * id of every record, also of one that is passed over.
 */
export async function* readErrataJson(
  chunks: AsyncIterable<Uint8Array>,
  listed = new Set<number>(),
): AsyncGenerator<Erratum> {
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false });
  const ready: Erratum[] = [];
  parser.onValue = ({ value }) => {
    const id = IDENTIFIED.safeParse(value).data?.errata_id;
    if (id !== undefined) listed.add(id);
    ready.push(...toErratum(value));
  };
  for await (const chunk of chunks) {
    try {
      parser.write(chunk);
    } catch (error) {
      throw new Error(`the list of errata is not valid JSON: ${messageOf(error)}`);
    }
    yield* ready.splice(0);
  }
  if (!parser.isEnded) throw new Error('the list of errata ends early');
}

/** One record of a shape or status that we do not know is passed over; it must not stop the other 8,000. */
function toErratum(value: unknown): Erratum[] {
  const record = RECORD.safeParse(value).data;
  // "Held for Document Update"
  const status = ERRATUM_STATUSES.find((name) => record?.errata_status_code.startsWith(name));
  if (!record || !status) return [];
  return rfcNumbers([record['doc-id']]).map((rfc) => ({
    id: record.errata_id,
    rfc,
    status,
    type: record.errata_type_code === 'editorial' ? 'editorial' : 'technical',
    section: record.section.trim(),
    original: record.orig_text,
    corrected: record.correct_text,
    notes: record.notes,
  }));
}
