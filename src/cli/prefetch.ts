/** Loads RFCs, drafts and registries through /admin, and reports how it went. */
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf } from '../platform/errors';
import { SECOND } from '../platform/time';
import type { AdminClient, RefreshReply } from './admin-client';
import { ProgressBar } from './progress';
import type { PrefetchOutcome, PrefetchResult } from '../platform/local';

const MAX_WAIT_SECONDS = 120;
/** After this many failures in a row the upstream is down, and the other thousands need not be tried. */
const MAX_FAILURES_IN_A_ROW = 50;
const REASONS_SHOWN = 20;

export interface PrefetchPlan {
  rfcs: number[];
  /** Also every number in the index. */
  all: boolean;
  drafts: string[];
  /** Also the list of drafts, and the last revision of each that is active. */
  activeDrafts: boolean;
  registries: string[];
  allRegistries: boolean;
  concurrency: number;
  force: boolean;
}

interface PrefetchItem {
  label: string;
  load(): Promise<PrefetchResult>;
}

/** Returns the exit code. */
export async function prefetch(admin: AdminClient, plan: PrefetchPlan): Promise<number> {
  const { rfcs: series, ...refreshed } = await admin.refresh();
  const { list, drafts = [] } = plan.activeDrafts ? await admin.listDrafts() : {};
  const { registries = [] } = plan.allRegistries ? await admin.listRegistries() : {};
  const listings: Record<string, RefreshReply['index']> = { ...refreshed, ...(list && { drafts: list }) };
  for (const [name, { outcome, changed, reason }] of Object.entries(listings)) {
    console.log(
      `Catalogue ${name}: ${outcome}${changed === undefined ? '' : `, ${changed} changed`}${reason ? ` (${reason})` : ''}`,
    );
  }
  if (plan.all && series.length === 0)
    throw new Error('--all needs the index of RFCs, which could not be read. Name the RFCs with --range.');
  const named = (kind: 'draft' | 'registry', names: string[]): PrefetchItem[] =>
    [...new Set(names)].map((name) => ({
      label: name,
      load: () => admin.prefetchOne(kind, name, plan.force),
    }));
  const items: PrefetchItem[] = [
    ...named('registry', [...plan.registries, ...registries]),
    ...named('draft', [...plan.drafts, ...drafts]),
    // Newest first: an RFC's updaters are then stored by the time that they are read.
    ...[...new Set([...plan.rfcs, ...(plan.all ? series.toReversed() : [])])].map((rfc) => ({
      label: `RFC ${rfc}`,
      load: async () => (await admin.prefetch([rfc], plan.force)).results[0],
    })),
  ];
  const results = await loadAll(items, plan.concurrency);

  // Of a few, say why one was skipped too.
  const explained = results.filter(
    ({ outcome, reason }) => reason && (outcome === 'failed' || items.length <= REASONS_SHOWN),
  );
  for (const { label, outcome, reason } of explained.slice(0, REASONS_SHOWN))
    console.log(`${label} ${outcome}: ${reason}`);
  if (results.length < items.length)
    console.log(`Stopped after ${MAX_FAILURES_IN_A_ROW} failures in a row; run it again to go on.`);
  console.log(`Done: ${tally(results)}`);
  return [...results, ...Object.values(listings)].some(({ outcome }) => outcome === 'failed') ? 1 : 0;
}

function tally(results: PrefetchResult[]): string {
  const count = (outcome: PrefetchOutcome): string =>
    `${results.filter((result) => result.outcome === outcome).length} ${outcome}`;
  return [count('fetched'), count('skipped'), count('failed')].join(', ');
}

async function loadAll(
  items: PrefetchItem[],
  concurrency: number,
): Promise<(PrefetchResult & { label: string })[]> {
  const results: (PrefetchResult & { label: string })[] = [];
  const bar = new ProgressBar(items.length);
  let failuresInARow = 0;
  const loadOne = ({ load }: PrefetchItem): Promise<PrefetchResult> =>
    load().catch((error: unknown) => ({ outcome: 'failed', reason: messageOf(error) }));

  const step = async (item: PrefetchItem): Promise<void> => {
    if (failuresInARow >= MAX_FAILURES_IN_A_ROW) return;
    let loaded = await loadOne(item);
    if (loaded.retryAfterSeconds) {
      await sleep(Math.min(loaded.retryAfterSeconds, MAX_WAIT_SECONDS) * SECOND);
      loaded = await loadOne(item);
    }
    failuresInARow = loaded.outcome === 'failed' ? failuresInARow + 1 : 0;
    results.push({ ...loaded, label: item.label });
    bar.draw(results.length, () => tally(results));
  };
  const limit = pLimit(concurrency);
  await Promise.all(items.map((item) => limit(step, item)));
  return results;
}
