/** Many sessions at once on loopback, every answer checked; then the largest RFCs at once. Both run in a capped heap. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../src/platform/errors';
import { SECOND } from '../src/platform/time';
import { type Question, questionsOn } from './bench/questions';
import { BareSession } from './bench/session';
import {
  bestFormat,
  corpusFolder,
  fileName,
  loadRfc,
  readArguments,
  rfcNumbers,
  sample,
  wholeNumber,
} from './support/corpus';
import { type Server, startServer } from './support/server';
import { percentile, timed } from './support/timing';

const LARGEST = 10;
const PROBLEMS_SHOWN = 10;

const { values, positionals } = readArguments(
  'npm run load -- [DIR] [--sessions 200] [--seconds 60] [--rfcs 300] [--heap-mb 96]',
  {
    sessions: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '60' },
    rfcs: { type: 'string', default: '300' },
    'heap-mb': { type: 'string', default: '96' },
  },
);
const folder = corpusFolder(positionals[0]);
const heapMb = wholeNumber('--heap-mb', values['heap-mb']);

function startCapped(): Promise<Server> {
  const preload = fileURLToPath(new URL('bench/cap-heap.cjs', import.meta.url));
  return startServer({
    flags: ['--mirror', folder],
    env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, HEAP_MB: String(heapMb) },
  });
}

async function holdsUnderLoad(sessionCount: number, seconds: number, rfcs: number[]): Promise<boolean> {
  const questions = rfcs.flatMap((rfc) => questionsOn(loadRfc(folder, rfc)));
  const server = await startCapped();
  const sessions = await Promise.all(
    Array.from({ length: sessionCount }, () => BareSession.open(server.url)),
  );
  const times: number[] = [];
  const problems: string[] = [];
  const deadline = Date.now() + seconds * SECOND;
  // A seeded walk (Park and Miller's generator), so that every run asks the same.
  let state = 1;
  const draw = (): Question =>
    questions[(state = (state * 48271) % 2147483647) % questions.length] as Question;

  const keepAsking = async (session: BareSession): Promise<void> => {
    while (Date.now() < deadline) {
      const { tool, args, expected } = draw();
      const check = async (): Promise<void> => {
        if (!JSON.stringify(await session.call(tool, args)).includes(expected))
          throw new Error(`wrong answer, without ${expected}`);
      };
      times.push(
        await timed(() =>
          check().catch((error: unknown) =>
            problems.push(`${tool} ${JSON.stringify(args)}: ${messageOf(error)}`),
          ),
        ),
      );
    }
    session.close();
  };
  await Promise.all(sessions.map(keepAsking));
  await server.stop();

  const tiers = ['memory', 'r2', 'kv', 'upstream'].map(
    (name) => `${server.logs.filter(({ tier }) => tier === name).length} ${name}`,
  );
  console.log(
    `${sessionCount} sessions, ${seconds} s, ${rfcs.length} RFCs, from an empty cache: ${times.length} calls (${tiers.join(', ')}).`,
  );
  console.log(
    `Median ${percentile(times, 0.5).toFixed(0)} ms, p95 ${percentile(times, 0.95).toFixed(0)} ms. ${problems.length} errors or wrong answers.`,
  );
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`  ${problem}`);
  return problems.length === 0;
}

/** Locally one isolate holds every Durable Object as well, so this asks more of it than a deployment does. */
async function fitsInHeap(rfcs: number[]): Promise<boolean> {
  const server = await startCapped();
  const session = await BareSession.open(server.url);
  const ask = (tool: string, more = {}): Promise<unknown> =>
    Promise.all(rfcs.map((rfc) => session.call(tool, { rfc, ...more })));
  const failure = await session
    .call('search_rfcs', { query: 'wait for the catalogue' })
    .then(() => ask('get_requirements'))
    .then(() => ask('validate_statement', { statement: 'The server closes an idle connection.' }))
    .then(() => undefined, messageOf);
  session.close();
  await server.stop();
  console.log(
    `RFC ${rfcs.join(', ')} at once, in a heap capped at ${heapMb} MB: ${failure ?? 'all answered'}.`,
  );
  return failure === undefined;
}

const series = rfcNumbers(folder, 'text');
const sizes = new Map(
  series.map((rfc) => [rfc, statSync(join(folder, fileName(rfc, bestFormat(folder, rfc)))).size]),
);
const largest = series.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)).slice(0, LARGEST);
const drawn = sample(series, wholeNumber('--rfcs', values.rfcs));
const results = [
  await holdsUnderLoad(
    wholeNumber('--sessions', values.sessions),
    wholeNumber('--seconds', values.seconds),
    drawn,
  ),
  await fitsInHeap(largest),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
