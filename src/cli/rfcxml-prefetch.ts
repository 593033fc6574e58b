#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { shown } from '../platform/errors';
import { readDraftName } from '../rfc/document/draft';
import { HIGHEST_RFC_NUMBER, readRfcRange } from '../rfc/document/numbers';
import { VERSION } from '../platform/version';
import { readRegistryName } from '../rfc/registries/known';
import { localAdmin, remoteAdmin } from './admin-client';
import { COMMON_FLAGS, COMMON_HELP, readInteger, readRuntimeOptions, readUrl, runCommand } from './options';
import { prefetch } from './prefetch';
import { Runtime } from './runtime';

const MAX_CONCURRENCY = 16;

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

function readRange(written: string): number[] {
  const numbers = readRfcRange(written);
  if (numbers) return numbers;
  throw new Error(
    `--range cannot be ${shown(written)}: give two numbers, the lower first, such as 9110-9114.`,
  );
}

function readDraft(written: string): string {
  const name = readDraftName(written);
  if (name) return name;
  throw new Error(`--draft cannot be ${shown(written)}: give a name such as draft-ietf-oauth-v2-1.`);
}

function readRegistry(written: string): string {
  const name = readRegistryName(written.trim());
  if (name) return name.id;
  throw new Error(`--registry cannot be ${shown(written)}: give an id such as http-status-codes.`);
}

runCommand('rfcxml-prefetch', async () => {
  const { values } = parseArgs({ options: FLAGS });
  if (values.help || values.version) {
    console.log(values.help ? HELP : VERSION);
    return 0;
  }
  const single = (values.rfc ?? []).map((written) => readInteger('--rfc', written, 1, HIGHEST_RFC_NUMBER));
  const rfcs = [...single, ...(values.range ?? []).flatMap(readRange)];
  const drafts = (values.draft ?? []).map(readDraft);
  const registries = (values.registry ?? []).map(readRegistry);
  if (
    rfcs.length + drafts.length + registries.length === 0 &&
    !values.all &&
    !values.drafts &&
    !values.registries
  )
    throw new Error(
      'Name the RFCs with --rfc, --range or --all, or ask for --drafts or --registries; see --help.',
    );
  const concurrency = readInteger('--concurrency', values.concurrency, 1, MAX_CONCURRENCY);
  const plan = {
    ...{ rfcs, drafts, registries, concurrency, force: values.force },
    ...{ all: values.all, activeDrafts: values.drafts, allRegistries: values.registries },
  };

  if (values.url !== undefined) {
    const url = readUrl('--url', values.url);
    if (values['cache-dir'] ?? values.upstream ?? values.mirror)
      throw new Error('--url fills a deployed Worker, which has its own cache and upstream.');
    if (!process.env.ADMIN_TOKEN) throw new Error("--url needs the Worker's ADMIN_TOKEN in the environment.");
    return prefetch(remoteAdmin(url, process.env.ADMIN_TOKEN), plan);
  }
  const runtime = new Runtime(readRuntimeOptions(values), 'nowhere');
  runtime.stopOnSignals();
  try {
    await runtime.owner();
    return await prefetch(localAdmin(runtime), plan);
  } finally {
    await runtime.stop();
  }
});
