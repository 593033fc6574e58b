/** Times six tools over stdio, first and warm, beside another build. The two take turns, so both meet the same noise. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { corpusFolder, readArguments, usageError, wholeNumber } from '../support/corpus';
import { percentile, timed } from '../support/timing';
import { StdioSession } from './support/stdio-session';

const RFCS = [6455, 9293, 9110, 8881];
/** One of each format, so that the first timed call does not also pay for compiling the readers. */
const WARM_UP_RFCS = [8999, 2119];
const REPEATS = 50;
/** For what a call leaves to be done behind it, which must not fall into the next measurement. */
const SETTLE_MS = 1500;

const CALLS: Record<string, object> = {
  get_rfc_structure: {},
  get_requirements: { section: '3' },
  get_definitions: { term: 'client' },
  get_related_sections: { section: '3' },
  generate_checklist: { role: 'server', sections: ['4'] },
  validate_statement: { statement: 'The server closes an idle connection.' },
};

const { values, positionals } = readArguments('npm run bench stdio -- [DIR] --beside CHECKOUT [--runs N]', {
  beside: { type: 'string' },
  runs: { type: 'string', default: '3' },
});
const folder = corpusFolder(positionals[0]);
const runs = wholeNumber('--runs', values.runs, 1);
const commands = ['.', values.beside ?? ''].map((checkout) => join(checkout, 'dist/rfcxml-mcp.js'));
if (!values.beside || !commands.every((command) => existsSync(command)))
  usageError('Nothing was measured: --beside names another checkout, in which npm ci has been run.');

interface Times {
  /** For each RFC, its outline on a store that does not hold it; and the call for its requirements right after. */
  first: number[][];
  second: number[][];
  warm: Map<string, number[]>;
  ping: number[];
}

const newTimes = (): Times => ({
  first: RFCS.map(() => []),
  second: RFCS.map(() => []),
  warm: new Map(Object.keys(CALLS).map((tool) => [tool, []])),
  ping: [],
});
const [ours, theirs] = [newTimes(), newTimes()];

async function measure(scratch: string): Promise<void> {
  const sides: [StdioSession, Times][] = [];
  for (const [at, command] of commands.entries()) {
    const flags = ['--mirror', folder, '--cache-dir', join(scratch, String(at))];
    const session = await StdioSession.open(command, flags);
    sides.push([session, at === 0 ? ours : theirs]);
    // get_errata waits for the catalogue.
    for (const rfc of WARM_UP_RFCS) await session.call('get_errata', { rfc });
  }
  await sleep(3 * SETTLE_MS);
  for (const [at, rfc] of RFCS.entries()) {
    const call = (session: StdioSession, tool: string): Promise<number> =>
      timed(() => session.call(tool, { rfc, ...CALLS[tool] }));
    for (const [session, { first, second }] of sides) {
      first[at]?.push(await call(session, 'get_rfc_structure'));
      second[at]?.push(await call(session, 'get_requirements'));
      for (const tool of Object.keys(CALLS)) await call(session, tool);
      await sleep(SETTLE_MS);
    }
    for (let round = 0; round < REPEATS; round++)
      for (const [session, { warm, ping }] of sides) {
        for (const [tool, times] of warm) times.push(await call(session, tool));
        ping.push(await timed(() => session.send('ping')));
      }
  }
  for (const [session] of sides) await session.close();
}

for (let run = 0; run < runs; run++) {
  const scratch = mkdtempSync(join(tmpdir(), 'rfcxml-bench-'));
  await measure(scratch).finally(() => rmSync(scratch, { recursive: true }));
}

const mean = (times: number[]): number => times.reduce((sum, time) => sum + time, 0) / times.length;
const median = (times: number[] = []): number => percentile(times, 0.5);
const allWarm = ({ warm }: Times): number[] => [...warm.values()].flat();
const ROWS: [string, (times: Times) => number][] = [
  ['Warm, median', (times) => median(allWarm(times))],
  ['Warm, mean', (times) => mean(allWarm(times))],
  ['Warm, p95', (times) => percentile(allWarm(times), 0.95)],
  ['First call, mean of the RFCs', ({ first }) => mean(first.map(median))],
  [
    'The same, with the call after it',
    ({ first, second }) => mean(first.map(median)) + mean(second.map(median)),
  ],
  ['Ping', ({ ping }) => median(ping)],
];
for (const [at, rfc] of RFCS.entries())
  ROWS.push([`First call, RFC ${rfc}`, ({ first }) => median(first[at])]);
for (const tool of Object.keys(CALLS))
  ROWS.push([`Warm \`${tool}\`, mean`, ({ warm }) => mean(warm.get(tool) ?? [])]);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${runs} runs. Milliseconds.\n`);
console.log('| | This build | The other | Ratio |\n|---|---|---|---|');
for (const [name, figure] of ROWS) {
  const cells = [figure(ours), figure(theirs), figure(ours) / figure(theirs)];
  console.log(`| ${name} | ${cells.map((cell) => cell.toFixed(2)).join(' | ')} |`);
}
