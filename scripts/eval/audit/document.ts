/** Every check on one RFC. */
import { documentId } from '../../../src/rfc/document/id';
import { decode } from '../../../src/rfc/read/decode';
import type { Document } from '../../../src/rfc/document/document';
import type { Erratum } from '../../../src/rfc/document/erratum';
import { asPrinted } from '../../../src/rfc/read/text/printed';
import { hasRfc, readDocument, rfcBytes } from '../../support/corpus';
import { checkErrata } from './errata';
import { keptText } from './lost-text';
import type { Audited, Score } from './measures';
import { twinScores } from './twin';
import { wholeRuleScores } from './whole-rules';

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

export function auditRfc(folder: string, rfc: number, errata: Erratum[]): Audited {
  try {
    const bytes = rfcBytes(folder, rfc, 'text');
    const source = asPrinted(decode(documentId(rfc), 'text', bytes));
    const text = readDocument(documentId(rfc), 'text', bytes);
    const xml = hasRfc(folder, rfc, 'xml')
      ? readDocument(documentId(rfc), 'xml', rfcBytes(folder, rfc, 'xml'))
      : undefined;
    const { eligible, misses } = checkErrata(xml ?? text, source, errata);
    const scores: Score[] = [
      { measure: 'documents read', total: 1, misses: [] },
      uniqueIds(text),
      numbersInOrder(text),
      keptText(source, text),
      ...wholeRuleScores(xml ?? text),
      { measure: 'errata on the right requirement', total: eligible, misses },
      ...(xml ? [uniqueIds(xml), ...twinScores(text, xml)] : []),
    ];
    return { rfc, scores };
  } catch (error) {
    return { rfc, scores: [{ measure: 'documents read', total: 1, misses: [String(error)] }] };
  }
}

function uniqueIds({ requirements }: Document): Score {
  const seen = new Set<string>();
  const repeated = requirements.find(({ id }) => seen.has(id) || !seen.add(id));
  return { measure: 'documents with unique ids', total: 1, misses: repeated ? [repeated.id] : [] };
}

/** Digits and appendix letters count separately. Some RFCs do misnumber, so the floor is below 100. */
function numbersInOrder({ sections }: Document): Score {
  const numbers = sections.flatMap(({ number }) => number ?? []);
  const misses = [/^\d/, /^[A-HJ-U](?:\.|$)/].flatMap((series) =>
    numbers
      .filter((number) => series.test(number))
      .flatMap((number, at, all) =>
        at > 0 && BY_NUMBER.compare(all[at - 1] ?? '', number) >= 0 ? `${number} after ${all[at - 1]}` : [],
      ),
  );
  return { measure: 'section numbers in order', total: numbers.length, misses };
}
