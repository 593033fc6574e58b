/** Loads a list of RFCs through /admin/prefetch, and reports how it went. */
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf } from '../platform/errors';
import { SECOND } from '../platform/time';
import type { AdminClient, Outcome, Result } from './admin-client';
import { ProgressBar } from './progress';

const MAX_WAIT_SECONDS = 120;
/** After this many failures in a row the upstream is down, and the other thousands need not be tried. */
const MAX_FAILURES_IN_A_ROW = 50;
const REASONS_SHOWN = 20;

export interface PrefetchPlan {
  rfcs: number[];
  /** Also every number in the index. */
  all: boolean;
  concurrency: number;
  force: boolean;
}

/** Returns the exit code. */
export async function prefetch(admin: AdminClient, plan: PrefetchPlan): Promise<number> {
  const { rfcs: series, ...listings } = await admin.refresh();
  for (const [name, { outcome, changed, reason }] of Object.entries(listings)) {
    console.log(
      `Catalogue ${name}: ${outcome}${changed === undefined ? '' : `, ${changed} changed`}${reason ? ` (${reason})` : ''}`,
    );
  }
  if (plan.all && series.length === 0)
    throw new Error('--all needs the index of RFCs, which could not be read. Name the RFCs with --range.');
  const rfcs = [...new Set([...plan.rfcs, ...(plan.all ? series : [])])];
  const results = await loadAll(admin, rfcs, plan);

  // Of a few RFCs, say why one was skipped too.
  const explained = results.filter(
    ({ outcome, reason }) => reason && (outcome === 'failed' || rfcs.length <= REASONS_SHOWN),
  );
  for (const { rfc, outcome, reason } of explained.slice(0, REASONS_SHOWN))
    console.log(`RFC ${rfc} ${outcome}: ${reason}`);
  if (results.length < rfcs.length)
    console.log(`Stopped after ${MAX_FAILURES_IN_A_ROW} failures in a row; run it again to go on.`);
  console.log(`Done: ${tally(results)}`);
  return [...results, ...Object.values(listings)].some(({ outcome }) => outcome === 'failed') ? 1 : 0;
}

function tally(results: Result[]): string {
  const count = (outcome: Outcome): string =>
    `${results.filter((result) => result.outcome === outcome).length} ${outcome}`;
  return [count('fetched'), count('skipped'), count('failed')].join(', ');
}

async function loadAll(
  admin: AdminClient,
  rfcs: number[],
  { concurrency, force }: PrefetchPlan,
): Promise<Result[]> {
  const results: Result[] = [];
  const bar = new ProgressBar(rfcs.length);
  let failuresInARow = 0;
  const loadOne = (rfc: number): Promise<Result[]> =>
    admin.prefetch([rfc], force).then(
      (reply) => reply.results,
      (error: unknown) => [{ rfc, outcome: 'failed', reason: messageOf(error) }],
    );

  const step = async (rfc: number): Promise<void> => {
    if (failuresInARow >= MAX_FAILURES_IN_A_ROW) return;
    let loaded = await loadOne(rfc);
    const wait = loaded[0]?.retryAfterSeconds;
    if (wait) {
      await sleep(Math.min(wait, MAX_WAIT_SECONDS) * SECOND);
      loaded = await loadOne(rfc);
    }
    failuresInARow = loaded[0]?.outcome === 'failed' ? failuresInARow + 1 : 0;
    results.push(...loaded);
    bar.draw(results.length, () => tally(results));
  };
  const limit = pLimit(concurrency);
  await Promise.all(rfcs.map((rfc) => limit(step, rfc)));
  return results;
}
