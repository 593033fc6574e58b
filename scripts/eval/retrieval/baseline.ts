/** What the retriever has to beat: textbook BM25 over paragraphs, on stems without stop words. */
import { passages } from '../../../src/rfc/document/blocks';
import { defaultRules, type Document, itemTexts } from '../../../src/rfc/document/document';
import { lengthPenalty, rarityOf, saturated } from '../../../src/rfc/language/bm25';
import { stems } from '../../../src/rfc/language/terms';
import { groupBy, tally } from '../../../src/rfc/support/collections';
import { derived } from '../../../src/rfc/support/derived';
import { sum } from './fit';

const K1 = 1.2;
const B = 0.75;

/** Returns the three best whole paragraphs, so it may show much more than three sentences. */
function plainRanker(paragraphs: string[]): (query: string) => string[] {
  const counts = paragraphs.map((text) => tally(stems(text)));
  const lengths = counts.map((own) => sum([...own.values()]));
  const usual = sum(lengths) / lengths.length;
  const holders = tally(counts.flatMap((own) => [...own.keys()]));
  return (query) => {
    const terms = [...new Set(stems(query))];
    const scores = counts.map((own, at) => {
      const penalty = lengthPenalty(lengths[at]! / usual, B);
      const worthOf = (term: string): number => rarityOf(holders.get(term) ?? 0, counts.length);
      return sum(terms.map((term) => worthOf(term) * saturated((own.get(term) ?? 0) / penalty, K1)));
    });
    const order = [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!);
    return order.slice(0, 3).map((at) => paragraphs[at]!);
  };
}

export const plainParagraphs = derived(({ sections }: Document) =>
  plainRanker(sections.flatMap(({ blocks }) => [...passages(blocks)])),
);

/** Only the paragraphs that hold a requirement, each with its list. */
export const plainRules = derived((document: Document) =>
  plainRanker(
    [...groupBy(defaultRules(document), ({ fullContext }) => fullContext)].map(([paragraph, rules]) =>
      [paragraph, ...new Set(rules.flatMap(({ items }) => itemTexts(items)))].join(' '),
    ),
  ),
);
