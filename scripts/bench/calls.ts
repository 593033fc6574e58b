/** Times each tool cold, from R2 and warm, beside an MCP ping in the same run. */
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { benchRegistries } from './support/registries';
import { BareSession } from './support/session';
import { corpusFolder, readArguments, usageError } from '../support/corpus';
import { startServer } from '../support/server';
import { percentile, timed } from '../support/timing';

const RFCS = [6455, 9293, 9110, 8881];
/** One of each format, so that the first timed call does not also pay for compiling the readers. */
const WARM_UP_RFCS = [8999, 2119];
const REPEATS = 50;
const SETTLE_MS = 3000;

const CALLS: Record<string, (rfc: number) => object> = {
  get_rfc_structure: (rfc) => ({ rfc }),
  get_requirements: (rfc) => ({ rfc, section: '3' }),
  get_definitions: (rfc) => ({ rfc, term: 'client' }),
  get_rfc_dependencies: (rfc) => ({ rfc }),
  get_related_sections: (rfc) => ({ rfc, section: '3' }),
  validate_statement: (rfc) => ({ rfc, statement: 'The server closes an idle connection.' }),
  generate_checklist: (rfc) => ({ rfc, role: 'server', sections: ['4'] }),
  get_errata: (rfc) => ({ rfc }),
  get_section: (rfc) => ({ rfc, section: '1' }),
  search_rfcs: (rfc) => ({ rfc, query: 'close an idle connection' }),
  verify_citation: (rfc) => ({ rfc, quote: 'the server MUST close the connection' }),
  get_updates: (rfc) => ({ rfc }),
  get_grammar: (rfc) => ({ rfc }),
  check_citations: (rfc) => ({ text: `// RFC ${rfc}, Section 3` }),
  // Each against a predecessor, or against itself where it has none.
  compare_rfcs: (rfc) => ({ from: { 9293: 793, 9110: 7231, 8881: 5661 }[rfc] ?? rfc, to: rfc }),
};

const { values, positionals } = readArguments('npm run bench calls -- [DIR] [--tool NAME]', {
  tool: { type: 'string' },
});
const folder = corpusFolder(positionals[0]);
const isWanted = (tool: string): boolean => (values.tool ?? tool) === tool;
const tools = [...Object.keys(CALLS), ...(existsSync(join(folder, 'iana')) ? ['lookup_registry'] : [])];
if (!tools.some(isWanted)) usageError(`Nothing was measured: --tool is one of ${tools.join(', ')}.`);
const scratch = mkdtempSync(join(tmpdir(), 'rfcxml-bench-'));

async function inNewServer<T>(cacheDir: string, measure: (session: BareSession) => Promise<T>): Promise<T> {
  const server = await startServer({ flags: ['--mirror', folder], cacheDir });
  const session = await BareSession.open(server.url);
  try {
    for (const rfc of WARM_UP_RFCS) await session.call('get_errata', { rfc });
    return await measure(session);
  } finally {
    session.close();
    await server.stop();
  }
}

async function inTurn<Item>(items: Item[], action: (item: Item) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => action(item)));
  return times;
}

// Every tool starts from a copy of this store, which has the catalogue and none of the four RFCs.
const template = join(scratch, 'template');
await inNewServer(template, async () => undefined);

const pings: number[] = [];
const list = (times: number[], digits = 0): string => times.map((time) => time.toFixed(digits)).join(' / ');
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}. Milliseconds, for RFC ${RFCS.join(' / ')}.\n`,
);
console.log('| Tool | Cold | From R2 | Warm, median | Warm, p95 of all four |\n|---|---|---|---|---|');
for (const [tool, argumentsFor] of Object.entries(CALLS).filter(([name]) => isWanted(name))) {
  const cacheDir = join(scratch, tool);
  cpSync(template, cacheDir, { recursive: true });
  const once = (session: BareSession): Promise<number[]> =>
    inTurn(RFCS, (rfc) => session.call(tool, argumentsFor(rfc)));
  // What a first call leaves to be done behind it is done before the server is stopped.
  const cold = await inNewServer(cacheDir, (session) => once(session).finally(() => sleep(SETTLE_MS)));
  const { stored, rounds } = await inNewServer(cacheDir, async (session) => {
    const times = { stored: await once(session), rounds: [] as number[][] };
    for (const rfc of RFCS) {
      times.rounds.push(
        await inTurn(Array<number>(REPEATS).fill(rfc), () => session.call(tool, argumentsFor(rfc))),
      );
      pings.push(...(await inTurn(Array<string>(REPEATS).fill('ping'), (method) => session.send(method))));
    }
    return times;
  });
  const medians = rounds.map((times) => percentile(times, 0.5));
  console.log(
    `| \`${tool}\` | ${list(cold)} | ${list(stored)} | ${list(medians, 1)} | ${list([percentile(rounds.flat(), 0.95)], 1)} |`,
  );
}
if (pings.length > 0)
  console.log(
    `\nPing: median ${percentile(pings, 0.5).toFixed(1)}, p95 ${percentile(pings, 0.95).toFixed(1)}.`,
  );
if (isWanted('lookup_registry') && tools.includes('lookup_registry'))
  await inNewServer(template, benchRegistries);
rmSync(scratch, { recursive: true });
