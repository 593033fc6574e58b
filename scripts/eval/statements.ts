/** Measures validate_statement. Exits 1 when a rule conflicts with itself, or is valid with its MUST and MUST NOT swapped. */
import { scoreCases } from './statements/cases';
import { checkRoundTrips } from './statements/round-trip';
import { corpusFolder, readArguments, rfcNumbers, sample, wholeNumber } from '../support/corpus';

const { values, positionals } = readArguments('npm run eval statements -- [DIR] [--sample 300] [--misses]', {
  sample: { type: 'string', default: '300' },
  misses: { type: 'boolean', default: false },
});
const folder = corpusFolder(positionals[0]);
const rfcs = sample(rfcNumbers(folder, 'text'), wholeNumber('--sample', values.sample));

scoreCases(folder, 'tuning', values.misses);
scoreCases(folder, 'pairs', values.misses);
scoreCases(folder, 'paraphrased', values.misses);
// Their misses are never shown: once those have been read, it is a tuning set.
scoreCases(folder, 'held-out', false);
scoreCases(folder, 'pairs-held-out', false);
process.exitCode = checkRoundTrips(folder, rfcs) ? 0 : 1;
