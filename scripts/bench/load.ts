/** Traffic of two shapes on loopback, every answer checked; the largest RFCs at once; a cheap call beside the costliest. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../src/platform/errors';
import { holdsBesideCostliest } from './support/costliest';
import { questionsOn, REGISTRY_QUESTIONS } from './support/questions';
import { BareSession } from './support/session';
import { holdsUnder } from './support/traffic';
import {
  bestFormat,
  corpusFolder,
  fileName,
  loadRfc,
  readArguments,
  rfcNumbers,
  sample,
  usageError,
  wholeNumber,
} from '../support/corpus';
import { type Server, startServer } from '../support/server';

const LARGEST = 10;

const { values, positionals } = readArguments(
  'npm run bench load -- [DIR] [--only lasting|fleeting|largest|costliest] [--sessions 200] [--seconds 60] [--rfcs 500] [--heap-mb 96]',
  {
    only: { type: 'string' },
    sessions: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '60' },
    rfcs: { type: 'string', default: '500' },
    'heap-mb': { type: 'string', default: '96' },
  },
);
const folder = corpusFolder(positionals[0]);
const heapMb = wholeNumber('--heap-mb', values['heap-mb']);
const series = rfcNumbers(folder, 'text');

async function inCappedHeap(test: (server: Server) => Promise<boolean>): Promise<boolean> {
  const preload = fileURLToPath(new URL('support/cap-heap.cjs', import.meta.url));
  const server = await startServer({
    flags: ['--mirror', folder],
    env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, HEAP_MB: String(heapMb) },
  });
  const holds = await test(server).finally(server.stop);
  const crashes = server.logs.filter(({ event }) => event === 'crash').length;
  if (crashes > 0) console.log(`The Worker ran out of memory: ${crashes} times.`);
  return holds && crashes === 0;
}

function traffic(isSessionPerCall: boolean): (server: Server) => Promise<boolean> {
  return (server) => {
    const rfcs = sample(series, wholeNumber('--rfcs', values.rfcs));
    return holdsUnder(server, {
      isSessionPerCall,
      callers: wholeNumber('--sessions', values.sessions, 1),
      seconds: wholeNumber('--seconds', values.seconds, 1),
      questions: [
        ...rfcs.flatMap((rfc) => questionsOn(loadRfc(folder, rfc))),
        ...(existsSync(join(folder, 'iana')) ? REGISTRY_QUESTIONS : []),
      ],
    });
  };
}

/** Locally one isolate holds every Durable Object as well, so this asks more of it than a deployment does. */
async function holdsLargest({ url }: Server): Promise<boolean> {
  const sizes = new Map(
    series.map((rfc) => [rfc, statSync(join(folder, fileName(rfc, bestFormat(folder, rfc)))).size]),
  );
  const rfcs = series.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)).slice(0, LARGEST);
  const session = await BareSession.open(url);
  const ask = (tool: string, more = {}): Promise<unknown> =>
    Promise.all(rfcs.map((rfc) => session.call(tool, { rfc, ...more })));
  const failure = await session
    .call('search_rfcs', { query: 'wait for the catalogue' })
    .then(() => ask('get_requirements'))
    .then(() => ask('validate_statement', { statement: 'The server closes an idle connection.' }))
    .then(() => undefined, messageOf);
  session.close();
  console.log(`RFC ${rfcs.join(', ')} at once: ${failure ?? 'all answered'}.`);
  return failure === undefined;
}

const tests = Object.entries({
  lasting: traffic(false),
  fleeting: traffic(true),
  largest: holdsLargest,
  costliest: holdsBesideCostliest,
}).filter(([name]) => (values.only ?? name) === name);
if (tests.length === 0) usageError(`There is no test "${values.only}".`);
console.log(`The heap is capped at ${heapMb} MB.`);
for (const [, test] of tests) if (!(await inCappedHeap(test))) process.exitCode = 1;
