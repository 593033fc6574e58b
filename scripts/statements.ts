/**
 * Measures validate_statement: npm run statements -- [folder] [--sample 300] [--misses]
 * Exits 1 when a rule conflicts with itself, or is valid with its MUST and MUST NOT swapped.
 */
import { parseArgs } from 'node:util';
import { corpusFolder, rfcNumbers, sample, usageError } from './support/corpus';
import { scoreCases } from './statements/cases';
import { checkRoundTrips } from './statements/round-trip';

const USAGE = 'Usage: npm run statements -- [folder] [--sample N] [--misses]; --sample 0 takes every RFC.';

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { sample: { type: 'string', default: '300' }, misses: { type: 'boolean', default: false } },
    });
  } catch {
    return usageError(USAGE);
  }
}

const { values, positionals } = readArguments();
if (!/^\d+$/.test(values.sample)) usageError(USAGE);
const folder = corpusFolder(positionals[0]);

scoreCases(folder, 'tuning', values.misses);
// Its misses are never shown: once they have been read, it is a tuning set.
scoreCases(folder, 'held-out', false);
const holds = checkRoundTrips(folder, sample(rfcNumbers(folder, 'text'), Number(values.sample)));
process.exitCode = holds ? 0 : 1;
