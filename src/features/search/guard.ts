/** D1 runs one query at a time, and every call on a new isolate needs it. So searches of the series must not crowd it. */
import { type IndexCoverage, NO_COVERAGE } from './series/filters';
import { awaitCatalog } from '../../store/catalog/refresher';
import { searchMemory } from '../../store/catalog/search/memory';
import type { Library } from '../../store/library/library';
import { Lease } from '../../platform/lease';
import { ifAvailable } from '../../platform/availability';
import { enforceRateLimit } from '../../platform/rate-limit';
import { SECOND } from '../../platform/time';
import { isTemporary, type Warning, warning } from '../../platform/warnings';

export interface SeriesFindings<Result> {
  results: Result[];
  coverage: IndexCoverage;
  warnings: Warning[];
}

/** With the wait for other searches. */
const PATIENCE = 15 * SECOND;

const OUT_OF_REACH = warning(
  'index_not_loaded',
  'Nothing was searched: the search index is out of reach, or busy. Try again in a minute.',
  'Or send rfc to search one RFC, which needs no index.',
);

const searching = new Lease();

/** A search that is not remembered counts against its own limit, and waits for the list of RFCs and then for its turn. */
export async function guardedSearch<Result>(
  { env, caller, wait }: Library,
  asked: object,
  search: (isListed: boolean) => Promise<SeriesFindings<Result>>,
): Promise<SeriesFindings<Result>> {
  const key = JSON.stringify(asked);
  const remembered = searchMemory.get(key) as SeriesFindings<Result> | undefined;
  if (remembered) return remembered;
  await enforceRateLimit(env, caller, 'search');
  const catalog = await wait.for('the index of RFCs', awaitCatalog(env, wait));
  const until = Date.now() + PATIENCE;
  const searchUnlessLate = async (): Promise<SeriesFindings<Result> | undefined> =>
    Date.now() < until ? search(catalog?.index ?? false) : undefined;
  const findings = await ifAvailable('search', () => searching.hold(searchUnlessLate), PATIENCE);
  if (!findings) return { results: [], coverage: NO_COVERAGE, warnings: [OUT_OF_REACH] };
  if (!findings.warnings.some(isTemporary)) searchMemory.set(key, findings);
  return findings;
}
