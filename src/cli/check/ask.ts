/** Has the Worker check what the files cite: each different citation once, and those of one RFC together. */
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { SECOND } from '../../platform/time';
import type { Warning } from '../../platform/warnings';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation } from '../../rfc/citations/checked';
import type { AdminClient } from '../admin-client';
import { ProgressBar } from '../progress';
import type { Answers, CitingFile } from './report';

/** A request holds 64 KB. */
const BATCH = { bytes: 60_000, rfcs: 8 };
const AT_ONCE = 2;
/** Updating RFCs are read behind the first answer, and the Worker keeps an incomplete one for two seconds. */
const UNREAD_UPDATES = { tries: 4, wait: 2.1 * SECOND };

interface Batch {
  citations: WrittenCitation[];
  warnings: Warning[];
}

export async function checkInWorker(admin: AdminClient, files: CitingFile[]): Promise<Answers> {
  const all = files.flatMap(({ path, found }) => found.map((each) => ({ path, found: each })));
  const batches = inBatches([
    ...new Map(all.map(({ found }) => [keyOf(found.written), found.written])).values(),
  ]);
  const results = new Map<string, CheckedCitation | null>();
  const bar = process.stderr.isTTY ? new ProgressBar(batches.length) : undefined;
  let done = 0;
  const ask = async (batch: Batch): Promise<void> => {
    const reply = await admin.checkCitations(batch.citations);
    batch.warnings = reply.warnings;
    batch.citations.forEach((written, at) => results.set(keyOf(written), reply.results[at] ?? null));
    if (++done <= batches.length) bar?.draw(done, () => 'groups of citations checked');
  };
  const limit = pLimit(AT_ONCE);
  const askAll = (some: Batch[]): Promise<unknown> => Promise.all(some.map((batch) => limit(ask, batch)));

  // A call waits only a few seconds for the index; a verdict here must not depend on who was quicker.
  if (batches.length > 0 && !(await admin.checkCitations([])).hasCatalog) await admin.refresh();
  await askAll(batches);
  for (let tried = 1; tried < UNREAD_UPDATES.tries && batches.some(awaitsUpdates); tried++) {
    await sleep(UNREAD_UPDATES.wait);
    await askAll(batches.filter(awaitsUpdates));
  }

  const citations = all.flatMap((place) => {
    const checked = results.get(keyOf(place.found.written));
    return checked ? [{ ...place, checked }] : [];
  });
  const warnings = new Map(batches.flatMap((batch) => batch.warnings).map((each) => [each.text, each]));
  return { citations, unchecked: all.length - citations.length, warnings: [...warnings.values()] };
}

function keyOf(written: WrittenCitation): string {
  return JSON.stringify(written);
}

function awaitsUpdates({ warnings }: Batch): boolean {
  return warnings.some(({ code }) => code === 'updates_unknown');
}

function inBatches(citations: WrittenCitation[]): Batch[] {
  const batches: Batch[] = [];
  let [bytes, rfcs] = [Infinity, new Set<number>()];
  for (const citation of citations.sort((a, b) => a.rfc - b.rfc)) {
    const size = Buffer.byteLength(keyOf(citation)) + 1;
    if (bytes + size > BATCH.bytes || rfcs.add(citation.rfc).size > BATCH.rfcs) {
      batches.push({ citations: [], warnings: [] });
      [bytes, rfcs] = [0, new Set([citation.rfc])];
    }
    bytes += size;
    batches.at(-1)?.citations.push(citation);
  }
  return batches;
}
