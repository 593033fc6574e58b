/** Prints RFCs for reviewing, and stamps and checks the files of data/reviews/. See docs/development.md. */
import { checkReviews, stampReview } from './review/files';
import { printCandidates, printEntries, printFound, printOutline, printSections } from './review/print';
import { usageError, wholeNumber } from './support/corpus';

const USAGE = `Usage: npx tsx scripts/review.ts COMMAND, with RFC_CORPUS set
  read RFC [SECTION...]    the text, with the number of each unit
  outline RFC              its sections and roles
  find RFC PATTERN         the units that match a regular expression
  pair LATER EARLIER       candidates, beside each other
  stamp LATER...           adds the hashes to a review, and says which rules it marks
  entries LATER [EARLIER]  a review's changes, with the words that they point at
  check                    follows every pointer, and rewrites the list of reviews`;

const [command, first = '', ...rest] = process.argv.slice(2);
const rfc = (value = ''): number => wholeNumber('An RFC', value, 1);

if (command === 'read') printSections(rfc(first), rest);
else if (command === 'outline') printOutline(rfc(first));
else if (command === 'find') printFound(rfc(first), new RegExp(rest.join(' '), 'i'));
else if (command === 'pair') printCandidates(rfc(first), rfc(rest[0]));
else if (command === 'stamp') for (const later of [first, ...rest]) stampReview(rfc(later));
else if (command === 'entries') printEntries(rfc(first), rest.map(Number));
else if (command === 'check') checkReviews();
else usageError(USAGE);
