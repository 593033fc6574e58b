/** Many sessions at once on loopback, every answer checked; then the heap while the largest RFCs load together. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../src/errors';
import { readRfc } from '../src/rfc/analyse';
import type { Format } from '../src/rfc/model';
import { SECOND } from '../src/time';
import { freePort, peakHeap } from './bench/heap';
import { type Question, questionsOn } from './bench/questions';
import { BareSession } from './bench/session';
import {
  corpusFolder,
  fileName,
  hasRfc,
  readArguments,
  rfcBytes,
  rfcNumbers,
  sample,
  wholeNumber,
} from './support/corpus';
import { startServer } from './support/server';
import { percentile, timed } from './support/timing';

const LARGEST = 10;
const MAX_HEAP_MB = 100;
const PROBLEMS_SHOWN = 10;

const { values, positionals } = readArguments(
  'npm run load -- [DIR] [--sessions 200] [--seconds 60] [--rfcs 300]',
  {
    sessions: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '60' },
    rfcs: { type: 'string', default: '300' },
  },
);
const folder = corpusFolder(positionals[0]);
const formatOf = (rfc: number): Format => (hasRfc(folder, rfc, 'xml') ? 'xml' : 'text');

async function holdsUnderLoad(sessionCount: number, seconds: number, rfcs: number[]): Promise<boolean> {
  const questions = rfcs.flatMap((rfc) =>
    questionsOn(readRfc(rfc, formatOf(rfc), rfcBytes(folder, rfc, formatOf(rfc)))),
  );
  const server = await startServer({ flags: ['--mirror', folder] });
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

async function fitsInIsolate(rfcs: number[]): Promise<boolean> {
  const inspectorPort = await freePort();
  const server = await startServer({
    flags: ['--mirror', folder],
    env: { RFCXML_INSPECTOR_PORT: String(inspectorPort) },
  });
  try {
    const session = await BareSession.open(server.url);
    await session.call('search_rfcs', { query: 'wait for the catalogue' });
    const loadAll = (): Promise<unknown> =>
      Promise.all(rfcs.map((rfc) => session.call('get_requirements', { rfc })));
    const { peak, readings } = await peakHeap(inspectorPort, loadAll);
    session.close();
    console.log(
      `RFC ${rfcs.join(', ')} at once: heap at most ${peak.toFixed(0)} MB in ${readings} readings.`,
    );
    return readings > 0 && peak < MAX_HEAP_MB;
  } finally {
    await server.stop();
  }
}

const series = rfcNumbers(folder, 'text');
const sizes = new Map(series.map((rfc) => [rfc, statSync(join(folder, fileName(rfc, formatOf(rfc)))).size]));
const largest = series.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)).slice(0, LARGEST);
const drawn = sample(series, wholeNumber('--rfcs', values.rfcs));
const results = [
  await holdsUnderLoad(
    wholeNumber('--sessions', values.sessions),
    wholeNumber('--seconds', values.seconds),
    drawn,
  ),
  await fitsInIsolate(largest),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
