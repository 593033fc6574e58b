/** `rfcxml-prefetch`: loads RFCs, drafts and registries through /admin, and reports how it went. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { messageOf } from '../platform/errors';
import type { PrefetchResult } from '../platform/local';
import { SECOND } from '../platform/time';
import { readDraftName } from '../rfc/document/draft';
import { HIGHEST_RFC_NUMBER, readRfcRange } from '../rfc/document/numbers';
import { readRegistryName } from '../rfc/registries/known';
import { type Admin, localAdmin, remoteAdmin } from './admin-client';
import {
  COMMON_FLAGS,
  COMMON_HELP,
  readInteger,
  readRuntimeOptions,
  readUrl,
  refuseFlag,
  runCommand,
  printAbout,
} from './options';
import { ProgressBar } from './progress';
import { Runtime } from './runtime';

const MAX_CONCURRENCY = 16;
const MAX_WAIT_SECONDS = 120;
/** After this many failures in a row the upstream is down, and the other thousands need not be tried. */
const MAX_FAILURES_IN_A_ROW = 50;
const REASONS_SHOWN = 20;

type Load = () => Promise<PrefetchResult>;

const HELP = `Usage: rfcxml-prefetch [--rfc N]... [--range A-B]... [--all] [--drafts] [--registries] [options]

Refreshes the catalogue and fills the cache. What is cached is skipped, so a run that was cut short can be repeated.

Options:
  --rfc N            One RFC; may be repeated
  --range A-B        The RFCs from A to B; may be repeated
  --all              The whole series
  --draft NAME       One Internet-Draft, or one revision of it; may be repeated
  --drafts           The list of drafts, and the last revision of each active one
  --registry ID      One of IANA's registries; may be repeated
  --registries       All of them; those that are cached are checked for changes
  --concurrency N    Loads at a time (default 3, at most ${MAX_CONCURRENCY})
  --force            Download again what is cached
  --url WORKER       Fill a deployed Worker instead; needs ADMIN_TOKEN
${COMMON_HELP}`;

const FLAGS = {
  ...COMMON_FLAGS,
  rfc: { type: 'string', multiple: true },
  range: { type: 'string', multiple: true },
  all: { type: 'boolean', default: false },
  draft: { type: 'string', multiple: true },
  drafts: { type: 'boolean', default: false },
  registry: { type: 'string', multiple: true },
  registries: { type: 'boolean', default: false },
  concurrency: { type: 'string', default: '3' },
  force: { type: 'boolean', default: false },
  url: { type: 'string' },
} as const;
const SELECTING_FLAGS = ['rfc', 'range', 'all', 'draft', 'drafts', 'registry', 'registries'] as const;

const readRange = (written: string): number[] =>
  readRfcRange(written) ?? refuseFlag('--range', written, 'two numbers, the lower first, such as 9110-9114');
const readDraft = (written: string): string =>
  readDraftName(written) ?? refuseFlag('--draft', written, 'a name such as draft-ietf-oauth-v2-1');
const readRegistry = (written: string): string =>
  readRegistryName(written.trim())?.id ??
  refuseFlag('--registry', written, 'an id such as http-status-codes');

runCommand('rfcxml-prefetch', async () => {
  const { values } = parseArgs({ options: FLAGS });
  if (printAbout(values, HELP)) return 0;
  const rfcs = [
    ...(values.rfc ?? []).map((written) => readInteger('--rfc', written, 1, HIGHEST_RFC_NUMBER)),
    ...(values.range ?? []).flatMap(readRange),
  ];
  const namedDrafts = (values.draft ?? []).map(readDraft);
  const namedRegistries = (values.registry ?? []).map(readRegistry);
  const concurrency = readInteger('--concurrency', values.concurrency, 1, MAX_CONCURRENCY);
  if (!SELECTING_FLAGS.some((flag) => values[flag]))
    throw new Error(
      'Name the RFCs with --rfc, --range or --all, or ask for --drafts or --registries; see --help.',
    );

  const prefetch = async (admin: Admin, force: boolean): Promise<number> => {
    const { rfcs: series, ...refreshed } = await admin('refresh');
    const { list, drafts = [] } = values.drafts ? await admin('drafts') : {};
    const { registries = [] } = values.registries ? await admin('registries') : {};
    const listings = Object.entries({ ...refreshed, ...(list && { drafts: list }) });
    for (const [name, { outcome, changed, reason }] of listings) {
      const count = changed === undefined ? '' : `, ${changed} changed`;
      console.log(`Catalogue ${name}: ${outcome}${count}${reason ? ` (${reason})` : ''}`);
    }
    if (values.all && series.length === 0)
      throw new Error('--all needs the index of RFCs, which could not be read. Name the RFCs with --range.');
    const loads = new Map<string, Load>();
    for (const name of [...namedRegistries, ...registries])
      loads.set(name, () => admin('registry', { name, force }));
    for (const name of [...namedDrafts, ...drafts]) loads.set(name, () => admin('draft', { name, force }));
    // Newest first: an RFC's updaters are then stored by the time that they are read.
    for (const rfc of [...rfcs, ...(values.all ? series.toReversed() : [])])
      loads.set(`RFC ${rfc}`, async () => (await admin('prefetch', { rfcs: [rfc], force })).results[0]);
    const failed = await loadAll(loads, concurrency);
    return failed > 0 || listings.some(([, { outcome }]) => outcome === 'failed') ? 1 : 0;
  };

  if (values.url !== undefined) {
    const url = readUrl('--url', values.url);
    if (values['cache-dir'] ?? values.upstream ?? values.mirror)
      throw new Error('--url fills a deployed Worker, which has its own cache and upstream.');
    if (!process.env.ADMIN_TOKEN) throw new Error("--url needs the Worker's ADMIN_TOKEN in the environment.");
    return prefetch(remoteAdmin(url, process.env.ADMIN_TOKEN), values.force);
  }
  const runtime = new Runtime(readRuntimeOptions(values), 'nowhere');
  try {
    await runtime.owner();
    return await prefetch(localAdmin(runtime), values.force);
  } finally {
    await runtime.stop();
  }
});

/** `loads` are by their labels. Returns how many failed. */
async function loadAll(loads: Map<string, Load>, concurrency: number): Promise<number> {
  const counts = { fetched: 0, skipped: 0, failed: 0 };
  const tally = (): string => `${counts.fetched} fetched, ${counts.skipped} skipped, ${counts.failed} failed`;
  const reasons: string[] = [];
  const bar = new ProgressBar(loads.size);
  let [done, failuresInARow] = [0, 0];
  const failure = (error: unknown): PrefetchResult => ({ outcome: 'failed', reason: messageOf(error) });

  const step = async ([label, load]: [string, Load]): Promise<void> => {
    if (failuresInARow >= MAX_FAILURES_IN_A_ROW) return;
    let result = await load().catch(failure);
    if (result.retryAfterSeconds) {
      await sleep(Math.min(result.retryAfterSeconds, MAX_WAIT_SECONDS) * SECOND);
      result = await load().catch(failure);
    }
    const { outcome, reason } = result;
    failuresInARow = outcome === 'failed' ? failuresInARow + 1 : 0;
    counts[outcome]++;
    // Of a few, say why one was skipped too.
    if (reason && (outcome === 'failed' || loads.size <= REASONS_SHOWN))
      reasons.push(`${label} ${outcome}: ${reason}`);
    bar.draw(++done, tally);
  };
  const limit = pLimit(concurrency);
  await Promise.all([...loads].map((entry) => limit(step, entry)));

  for (const reason of reasons.slice(0, REASONS_SHOWN)) console.log(reason);
  if (done < loads.size)
    console.log(`Stopped after ${MAX_FAILURES_IN_A_ROW} failures in a row; run it again to go on.`);
  console.log(`Done: ${tally()}`);
  return counts.failed;
}
