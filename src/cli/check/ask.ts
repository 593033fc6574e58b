/** Has the Worker check what the files cite: each different citation once, and those of one RFC together. */
import pLimit from 'p-limit';
import type { Warning } from '../../platform/warnings';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation } from '../../rfc/citations/checked';
import type { DocumentName } from '../../rfc/document/id';
import { groupBy } from '../../rfc/support/collections';
import type { Admin } from '../admin-client';
import { ProgressBar } from '../progress';
import type { Answers, CitingFile } from './report';

/** Well within a request, and small enough for the progress bar to move. */
const BATCH = { bytes: 60_000, rfcs: 8 };
const AT_ONCE = 2;

export async function checkInWorker(admin: Admin, files: CitingFile[]): Promise<Answers> {
  const all = files.flatMap(({ path, found }) => found.map((each) => ({ path, found: each })));
  const distinct = new Map(all.map(({ found: { written } }) => [keyOf(written), written]));
  const batches = inBatches([...distinct.values()]);
  const results = new Map<string, CheckedCitation | null>();
  const bar = process.stderr.isTTY ? new ProgressBar(batches.length) : undefined;
  let done = 0;
  const warnings = new Map<string, Warning>();
  const ask = async (batch: WrittenCitation[]): Promise<void> => {
    const reply = await admin('citations', { citations: batch });
    for (const warning of reply.warnings) warnings.set(warning.text, warning);
    batch.forEach((written, at) => results.set(keyOf(written), reply.results[at] ?? null));
    bar?.draw(++done, () => 'groups of citations checked');
  };
  const limit = pLimit(AT_ONCE);
  await Promise.all(batches.map((batch) => limit(ask, batch)));

  const citations = all.flatMap((place) => {
    const checked = results.get(keyOf(place.found.written));
    return checked ? [{ ...place, checked }] : [];
  });
  // The RFC Editor's mirror has no drafts, so one that is out of reach gets a warning and fails nothing.
  const ofRfcs = all.filter(({ found }) => typeof found.written.rfc === 'number');
  const unchecked = ofRfcs.filter(({ found }) => !results.get(keyOf(found.written))).length;
  return { citations, unchecked, warnings: [...warnings.values()] };
}

function keyOf(written: WrittenCitation): string {
  return JSON.stringify(written);
}

function inBatches(citations: WrittenCitation[]): WrittenCitation[][] {
  const batches: WrittenCitation[][] = [];
  let [bytes, rfcs] = [Infinity, new Set<DocumentName>()];
  for (const citation of [...groupBy(citations, ({ rfc }) => rfc).values()].flat()) {
    const size = Buffer.byteLength(keyOf(citation)) + 1;
    if (bytes + size > BATCH.bytes || rfcs.add(citation.rfc).size > BATCH.rfcs) {
      batches.push([]);
      [bytes, rfcs] = [0, new Set([citation.rfc])];
    }
    bytes += size;
    batches.at(-1)?.push(citation);
  }
  return batches;
}
