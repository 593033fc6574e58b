/** D1 runs one query at a time, and every call on a new isolate needs it. So searches of the series must not crowd it. */
import { type Coverage, findCoverage } from '../catalog/search/leads';
import type { Library } from '../library/library';
import { Lease } from '../library/turns';
import { memoryCache } from '../platform/memory-cache';
import { attemptBriefly } from '../platform/patience';
import { admit } from '../platform/rate-limit';
import { MINUTE, SECOND } from '../platform/time';
import { isTemporary, type Warning, warning } from '../platform/warnings';

export interface SeriesFindings<Result> {
  results: Result[];
  coverage: Coverage;
  warnings: Warning[];
}

const REMEMBERED_CHARACTERS = 1024 * 1024;
/** With the wait for other searches, and for a catalogue that is being filled. */
const PATIENCE = 15 * SECOND;

const OUT_OF_REACH = warning(
  'index_not_loaded',
  'Nothing was searched: the search index is out of reach, or busy. Try again in a minute.',
  'Or send rfc to search one RFC, which needs no index.',
);

export const searchMemory = memoryCache<string, SeriesFindings<unknown>>(REMEMBERED_CHARACTERS, 5 * MINUTE);
const searching = new Lease();

/** An answer is kept while no document is added. A new search counts against its own limit, and waits for its turn. */
export async function guardedSearch<Result>(
  { env, caller }: Library,
  asked: object,
  search: () => Promise<SeriesFindings<Result>>,
): Promise<SeriesFindings<Result>> {
  const key = JSON.stringify(asked);
  const remembered = searchMemory.get(key) as SeriesFindings<Result> | undefined;
  if (remembered) {
    const now = (await attemptBriefly('read coverage', () => findCoverage(env))) ?? remembered.coverage;
    if (now.documents === remembered.coverage.documents && now.fullText === remembered.coverage.fullText)
      return remembered;
  }
  await admit(env, caller, 'search');
  const until = Date.now() + PATIENCE;
  const searchUnlessLate = async (): Promise<SeriesFindings<Result> | undefined> =>
    Date.now() < until ? search() : undefined;
  const findings = await attemptBriefly('search', () => searching.hold(searchUnlessLate), PATIENCE);
  if (!findings) return { results: [], coverage: { documents: 0, fullText: 0 }, warnings: [OUT_OF_REACH] };
  if (!findings.warnings.some(isTemporary))
    searchMemory.set(key, findings, { size: JSON.stringify(findings).length });
  return findings;
}
