/** The cron trigger: refreshes the catalogue and queues the night's documents. It downloads none itself. */
import { longestUnchecked, toLoad } from '../catalog/backlog';
import { refreshNow } from '../catalog/refresher';
import { registryIds } from '../catalog/registries/refresh';
import { finishRun, recordQueued, startRun } from '../catalog/runs';
import { quoteValue } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { log } from '../../platform/log';
import { readRfcRange } from '../../rfc/document/numbers';
import { runsOf } from '../../rfc/support/collections';
import { DAY } from '../../platform/time';
import type { Mode } from '../upstream/request';

/** RFC 9720 lets an RFC be reissued. At this pace the whole series is checked in about a year. */
const REVALIDATED_EACH_NIGHT = 25;
const REVALIDATE_AFTER = 30 * DAY;
/** The most that sendBatch takes. */
const MESSAGES_PER_BATCH = 100;
/** Each registry is asked whether it has changed. Nearly all answer 304, which is not worth a message each. */
const REGISTRIES_PER_MESSAGE = 20;

export type PrefetchMessage = { run: number; rfc: number; mode: Mode } | { registries: string[] };

/** Everything is chosen from what the catalogue lacks, so a run that dies is made good by the next. */
export async function runNightly(env: Env, run: number): Promise<void> {
  await startRun(env, run);
  const problems = await refreshProblems(env);
  const wanted = readWanted(env.PREFETCH_RFCS, problems);
  const budget = readBudget(env.PREFETCH_BUDGET, problems);

  const fills = await toLoad(env, wanted, budget);
  const checks = await longestUnchecked(env, Date.now() - REVALIDATE_AFTER, REVALIDATED_EACH_NIGHT);
  const rfcs = [...new Set([...fills, ...checks])];
  await recordQueued(env, run, rfcs);
  const ids = await registryIds(env, wantsAllRegistries(env.PREFETCH_REGISTRIES, problems));
  const messages: PrefetchMessage[] = [
    ...rfcs.map((rfc): PrefetchMessage => ({ run, rfc, mode: fills.has(rfc) ? 'fill' : 'revalidate' })),
    ...inGroups(ids, REGISTRIES_PER_MESSAGE).map((registries) => ({ registries })),
  ];
  for (const batch of inGroups(messages, MESSAGES_PER_BATCH))
    await env.PREFETCH.sendBatch(batch.map((body) => ({ body })));
  const problem = problems.join(' ') || undefined;
  await finishRun(env, run, problem);
  log('nightly', { run, queued: rfcs.length, problem });
}

const inGroups = <Item>(items: Item[], size: number): Item[][] =>
  runsOf(items, (_, __, run) => run.length < size);

/** A failed refresh does not end the run: yesterday's index still says what to load. */
async function refreshProblems(env: Env): Promise<string[]> {
  const problems: string[] = [];
  for (const name of ['index', 'errata', 'drafts'] as const) {
    const label = name === 'drafts' ? 'list of drafts' : name;
    const listing = await ifAvailable('refresh', () => refreshNow(env, name));
    if (listing?.outcome === 'absent') problems.push(`The upstream has no ${label}.`);
    if (!listing || listing.outcome === 'failed')
      problems.push(
        `The ${label} could not be refreshed: ${listing?.reason ?? 'the refresher is out of reach'}.`,
      );
  }
  return problems;
}

/** "791, 9110-9114" */
function readWanted(setting: string, problems: string[]): number[] {
  const parts = setting.split(/[\s,]+/).filter(Boolean);
  const unread = parts.filter((part) => !readRfcRange(part));
  if (unread.length > 0)
    problems.push(
      `PREFETCH_RFCS holds ${quoteValue(unread)}; write numbers and ranges, such as 791,9110-9114.`,
    );
  return [...new Set(parts.flatMap((part) => readRfcRange(part) ?? []))];
}

function readBudget(setting: string, problems: string[]): number {
  if (/^\d+$/.test(setting)) return Number(setting);
  problems.push(`PREFETCH_BUDGET is ${quoteValue(setting)}; write a whole number.`);
  return 0;
}

function wantsAllRegistries(setting: string, problems: string[]): boolean {
  const choice = setting.trim().toLowerCase();
  if (choice !== 'all' && choice !== 'stored')
    problems.push(`PREFETCH_REGISTRIES is ${quoteValue(setting)}; write all or stored.`);
  return choice === 'all';
}
