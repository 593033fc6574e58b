import { parseArgs } from 'node:util';
import { readDraftName } from '../rfc/document/draft';
import { HIGHEST_RFC_NUMBER, readRfcRange } from '../rfc/document/numbers';
import { readRegistryName } from '../rfc/registries/known';
import { localAdmin, remoteAdmin } from './admin-client';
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
  const plan = {
    rfcs: [
      ...(values.rfc ?? []).map((written) => readInteger('--rfc', written, 1, HIGHEST_RFC_NUMBER)),
      ...(values.range ?? []).flatMap(readRange),
    ],
    all: values.all,
    drafts: (values.draft ?? []).map(readDraft),
    activeDrafts: values.drafts,
    registries: (values.registry ?? []).map(readRegistry),
    allRegistries: values.registries,
    concurrency: readInteger('--concurrency', values.concurrency, 1, MAX_CONCURRENCY),
    force: values.force,
  };
  if (!SELECTING_FLAGS.some((flag) => values[flag]))
    throw new Error(
      'Name the RFCs with --rfc, --range or --all, or ask for --drafts or --registries; see --help.',
    );

  if (values.url !== undefined) {
    const url = readUrl('--url', values.url);
    if (values['cache-dir'] ?? values.upstream ?? values.mirror)
      throw new Error('--url fills a deployed Worker, which has its own cache and upstream.');
    if (!process.env.ADMIN_TOKEN) throw new Error("--url needs the Worker's ADMIN_TOKEN in the environment.");
    return prefetch(remoteAdmin(url, process.env.ADMIN_TOKEN), plan);
  }
  const runtime = new Runtime(readRuntimeOptions(values), 'nowhere');
  try {
    await runtime.owner();
    return await prefetch(localAdmin(runtime), plan);
  } finally {
    await runtime.stop();
  }
});
