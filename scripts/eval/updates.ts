/** Holds the general reader against the reviews, on pairs drawn at random. See docs/accuracy.md. */
import { isLead, type Update } from '../../src/rfc/document/update';
import { readUpdates } from '../../src/rfc/updates/read';
import { record } from '../accuracy/tally';
import { documentOf } from '../review/documents';
import { readReview, reviewedRfcs } from '../review/files';
import { corpusFolder, readArguments, sample, wholeNumber } from '../support/corpus';

const { values, positionals } = readArguments(
  'npm run eval updates -- [DIR] [--sample 150] [--seed N] [--misses]',
  {
    sample: { type: 'string', default: '150' },
    seed: { type: 'string', default: '1' },
    misses: { type: 'boolean' },
  },
);
process.env.RFC_CORPUS = corpusFolder(positionals[0]);
const drawn = sample(
  reviewedRfcs(),
  wholeNumber('--sample', values.sample),
  wholeNumber('--seed', values.seed),
);

const PARTS: Record<string, (update: Update) => string[]> = {
  'changed sections': (update) => update.affects,
  'changed sections, without leads': (update) => (isLead(update) ? [] : update.affects),
  'changed rules': (update) => update.requirementIds,
  'ended rules': ({ ended = [] }) => ended.map(({ id }) => id),
};

const readings = drawn.flatMap((later) => {
  const review = readReview(later);
  const updated = Object.keys(review).map(Number);
  // One RFC that renames a thing in eighty others is not to outweigh the rest.
  return sample(updated, 3).map((earlier) => {
    const general = readUpdates(documentOf(later), documentOf(earlier), updated);
    const reviewed = readUpdates(documentOf(later), documentOf(earlier), updated, review[earlier] ?? []);
    return { pair: `RFC ${later} on RFC ${earlier}`, general, reviewed };
  });
});

console.log(`${readings.length} pairs`);
for (const [name, partsOf] of Object.entries(PARTS)) {
  const [found = [], wanted = []] = (['general', 'reviewed'] as const).map((side) => [
    ...new Set(
      readings.flatMap((each) => each[side].updates.flatMap(partsOf).map((part) => `${each.pair}: ${part}`)),
    ),
  ]);
  const both = found.filter((part) => wanted.includes(part)).length;
  for (const [measure, { length }] of Object.entries({ found: wanted, right: found })) {
    console.log(`  ${name}, ${measure}: ${((100 * both) / length).toFixed(1)}% (${both}/${length})`);
    record(`updates: ${name}, ${measure}`, both, length);
  }
  if (values.misses && name.endsWith('rules'))
    for (const part of found.filter((each) => !wanted.includes(each)))
      console.log(`    not in the review: ${part}`);
}
