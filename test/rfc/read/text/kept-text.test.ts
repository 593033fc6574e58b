/** The audit's check that nothing printed is lost or moved. It must be able to fail. */
import { expect, it } from 'vitest';
import { keptText } from '../../../../scripts/eval/audit/lost-text';
import { readText } from '../../../../src/rfc/read/text/read';
import { textRfc } from '../../../support/documents';
import { PAGE_BREAK } from './reading';

const FILLER =
  '   The lamp burns on and nothing more is said of it here, so\n   that the text is long enough to leave the first page.\n\n'.repeat(
    22,
  );
const SOURCE = textRfc(`1.  Lamps

${FILLER}   A lamp burns for n <= 5 hours, if it is one that the keeper has not
${PAGE_BREAK()}   put out.

${FILLER}   +------+------+
   | Lamp | Fuel |
   +------+------+
   | tin  | oil  |
   | jar  | wax  |
   +------+------+

   First comes the wick.

   Then comes the flame.

   That is all that there is to say of lamps.`);

it('passes what the reader yields', () => {
  expect(keptText(SOURCE, readText(SOURCE)).misses).toEqual([]);
});

it.each([
  ['a lost sign', 'n <= 5', 'n = 5', 'A lamp burns'],
  ['a lost cell', '"oil"', '""', 'oil'],
  ['rows in another order', '["tin","oil"],["jar","wax"]', '["jar","wax"],["tin","oil"]', 'wax'],
  ['paragraphs in another order', /(First comes the wick)(.*)(Then comes the flame)/, '$3$2$1', 'First'],
])('finds %s', (_, printed, damaged, line) => {
  const parsed = JSON.parse(JSON.stringify(readText(SOURCE)).replace(printed, damaged));
  expect(keptText(SOURCE, parsed).misses[0]).toContain(line);
});
