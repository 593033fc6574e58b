/**
 * Measures search_rfcs on a cache that holds the whole series: how often the right RFC comes first or among
 * the first five, and how long a search takes. With --fit it fits the weights of an RFC's evidence instead.
 *
 *   npm run eval search -- --cache-dir DIR [--mirror FOLDER] [--misses tuning|held-out] [--fit]
 */
import { record } from '../accuracy/tally';
import { answers, type Question, readCases } from './retrieval/cases';
import { fitOnStore } from './search/fit-series';
import { corpusFolder, readArguments, usageError } from '../support/corpus';
import { call, connect, startServer } from '../support/server';
import { percentile } from '../support/timing';

const SETS = ['tuning', 'held-out'];
const TARGET_PERCENT = { first: 70, topFive: 90 };

interface Case {
  query: string;
  /** Any of these is right. */
  rfcs: number[];
  set: string;
  /** Of a question: the words that answer it. */
  evidence?: Question['evidence'];
}

interface Reply {
  results: { rfc: number; snippet: string }[];
  coverage: { documents: number; fullText: number };
}

interface Outcome extends Case, Reply {
  /** From 1; 0 when no right RFC is among the results. */
  rank: number;
  ms: number;
}

const { values } = readArguments(
  'npm run eval search -- --cache-dir DIR [--mirror DIR] [--misses tuning|held-out] [--fit]',
  {
    'cache-dir': { type: 'string' },
    mirror: { type: 'string' },
    misses: { type: 'string' },
    fit: { type: 'boolean' },
  },
);
const cacheDir =
  values['cache-dir'] ?? usageError('Name a cache that holds the whole series with --cache-dir.');
const questions = readCases<Question>('questions').map((question) => ({
  ...question,
  rfcs: question.evidence.map(({ rfc }) => rfc),
}));
const cases = [...readCases<Case>('search'), ...questions];
if (values.fit) {
  await fitOnStore(
    cacheDir,
    cases.filter(({ set }) => set === 'tuning'),
  );
  process.exit();
}

async function searchAll(): Promise<Outcome[]> {
  const server = await startServer({ cacheDir, flags: ['--mirror', corpusFolder(values.mirror)] });
  try {
    const client = await connect(server.url);
    const outcomes: Outcome[] = [];
    for (const labelled of cases) {
      const started = performance.now();
      const reply = await call<Reply>(client, 'search_rfcs', { query: labelled.query });
      const rank = reply.results.findIndex(({ rfc }) => labelled.rfcs.includes(rfc)) + 1;
      outcomes.push({ ...labelled, ...reply, rank, ms: performance.now() - started });
    }
    await client.close();
    return outcomes;
  } finally {
    await server.stop();
  }
}

function percentWithin(outcomes: Outcome[], places: number): number {
  return (100 * outcomes.filter(({ rank }) => rank > 0 && rank <= places).length) / outcomes.length;
}

const outcomes = await searchAll();
for (const { query, rfcs, results, rank, set } of outcomes) {
  const got = results.slice(0, 5).map(({ rfc }) => rfc);
  if (set === values.misses && rank !== 1) console.log(`${query}: wanted ${rfcs}, got ${got}`);
}
const coverage = outcomes.at(-1)?.coverage;
console.log(`Full text of ${coverage?.fullText} of ${coverage?.documents} RFCs`);
for (const name of SETS) {
  const inSet = outcomes.filter(({ set, evidence }) => set === name && !evidence);
  record(`search, ${name}: first`, inSet.filter(({ rank }) => rank === 1).length, inSet.length);
  record(`search, ${name}: top five`, inSet.filter(({ rank }) => rank > 0 && rank <= 5).length, inSet.length);
  const [first, topFive] = [percentWithin(inSet, 1), percentWithin(inSet, 5)];
  console.log(
    `${name}: ${inSet.length} queries, first ${first.toFixed(0)}%, top five ${topFive.toFixed(0)}%`,
  );
  if (first < TARGET_PERCENT.first || topFive < TARGET_PERCENT.topFive) process.exitCode = 1;
}
for (const name of SETS) {
  const inSet = outcomes.filter(({ set, evidence }) => set === name && evidence);
  const shown = inSet.filter(({ results, query, evidence = [] }) =>
    results.slice(0, 5).some(({ snippet }) => answers(snippet, { query, evidence, set: name })),
  );
  const [rfc, answer] = [percentWithin(inSet, 5), (100 * shown.length) / inSet.length].map(Math.round);
  console.log(`${name}: ${inSet.length} questions, in the top five: the RFC ${rfc}%, the answer ${answer}%`);
}
const times = outcomes.map(({ ms }) => ms);
const [p50, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
console.log(`Time: p50 ${p50} ms, p95 ${p95} ms, each query asked once`);
