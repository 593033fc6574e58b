/** Runs every RFC of a folder through the core, and checks what comes out. See docs/accuracy.md. */
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { reportGrammars } from './audit/grammars';
import type { Audited } from './audit/measures';
import { report } from './audit/report';
import { reportScaling } from './audit/scaling';
import { corpusFolder, readArguments, rfcNumbers, sample, usageError, wholeNumber } from '../support/corpus';

const USAGE =
  'npm run eval audit -- [DIR] [--sample N] [--seed N] [--rfc N]... [--worst N] [--jobs N] | --scaling | --grammars';
const MAX_DEFAULT_JOBS = 8;
const PROGRESS_STEPS = 20;

/** Each child takes the next RFC when it has answered the last. */
async function auditAll(folder: string, numbers: number[], jobs: number): Promise<Audited[]> {
  const waiting = numbers.toReversed();
  const results: Audited[] = [];
  const step = Math.ceil(numbers.length / PROGRESS_STEPS);
  const work = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = fork(new URL('./audit/worker.ts', import.meta.url), [folder]);
      let current: number | undefined;
      const sendNext = (): void => {
        current = waiting.pop();
        if (current === undefined) child.disconnect();
        else child.send(current);
      };
      child.on('message', (result: Audited) => {
        if (results.push(result) % step === 0 && process.stderr.isTTY)
          console.error(`${results.length}/${numbers.length}`);
        sendNext();
      });
      child.on('exit', () =>
        current === undefined
          ? resolve()
          : reject(new Error(`The audit's process ended while reading RFC ${current}.`)),
      );
      sendNext();
    });
  await Promise.all(Array.from({ length: Math.min(jobs, numbers.length) }, work));
  return results;
}

const { values, positionals } = readArguments(USAGE, {
  sample: { type: 'string', default: '0' },
  seed: { type: 'string', default: '1' },
  rfc: { type: 'string', multiple: true },
  worst: { type: 'string', default: '3' },
  jobs: { type: 'string', default: String(Math.min(availableParallelism(), MAX_DEFAULT_JOBS)) },
  scaling: { type: 'boolean' },
  grammars: { type: 'boolean' },
});

if (values.scaling) {
  process.exitCode = reportScaling() ? 0 : 1;
} else {
  const folder = corpusFolder(positionals[0]);
  const worst = wholeNumber('--worst', values.worst);
  const numbers =
    values.rfc?.map((rfc) => wholeNumber('--rfc', rfc)) ??
    sample(
      rfcNumbers(folder, 'text'),
      wholeNumber('--sample', values.sample),
      wholeNumber('--seed', values.seed),
    );
  if (numbers.length === 0) usageError(`${folder} holds no file named like rfc9293.txt.`);

  const jobs = wholeNumber('--jobs', values.jobs) || 1;
  const passed = values.grammars
    ? await reportGrammars(folder, numbers, worst)
    : report(await auditAll(folder, numbers, jobs), worst);
  console.log(`${passed ? 'Passed' : 'Failed'}: ${numbers.length} RFCs in ${process.uptime().toFixed(0)} s`);
  process.exitCode = passed ? 0 : 1;
}
