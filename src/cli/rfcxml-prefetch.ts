#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { shown } from '../platform/errors';
import { HIGHEST_RFC_NUMBER, readRfcRange } from '../rfc/document/numbers';
import { VERSION } from '../platform/version';
import { localAdmin, remoteAdmin } from './admin-client';
import { COMMON_FLAGS, COMMON_HELP, readInteger, readRuntimeOptions, readUrl, runCommand } from './options';
import { prefetch } from './prefetch';
import { Runtime } from './runtime';

const MAX_CONCURRENCY = 16;

const HELP = `Usage: rfcxml-prefetch [--rfc N]... [--range A-B]... [--all] [options]

Refreshes the catalogue and fills the cache. What is cached is skipped, so a run that was cut short can be repeated.

Options:
  --rfc N            One RFC; may be repeated
  --range A-B        The RFCs from A to B; may be repeated
  --all              The whole series
  --concurrency N    Loads at a time (default 3, at most ${MAX_CONCURRENCY})
  --force            Download again what is cached
  --url WORKER       Fill a deployed Worker instead; needs ADMIN_TOKEN
${COMMON_HELP}`;

const FLAGS = {
  ...COMMON_FLAGS,
  rfc: { type: 'string', multiple: true },
  range: { type: 'string', multiple: true },
  all: { type: 'boolean', default: false },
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

runCommand('rfcxml-prefetch', async () => {
  const { values } = parseArgs({ options: FLAGS });
  if (values.help || values.version) {
    console.log(values.help ? HELP : VERSION);
    return 0;
  }
  const single = (values.rfc ?? []).map((written) => readInteger('--rfc', written, 1, HIGHEST_RFC_NUMBER));
  const rfcs = [...single, ...(values.range ?? []).flatMap(readRange)];
  if (rfcs.length === 0 && !values.all)
    throw new Error('Name the RFCs with --rfc, --range or --all; see --help.');
  const concurrency = readInteger('--concurrency', values.concurrency, 1, MAX_CONCURRENCY);
  const plan = { rfcs, concurrency, all: values.all, force: values.force };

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
