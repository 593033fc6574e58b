/** Whether the words beside a citation were meant as a quotation. A paraphrase, a title or an example is none. */
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import { nearestSentences, resemblance } from '../../rfc/citations/nearest';
import { locateQuote } from '../../rfc/citations/verify';
import { findKeywords, LEVELS } from '../../rfc/language/keywords';
import { wordsIn } from '../../rfc/language/tokens';
import { letters } from '../../rfc/language/wording';
import type { OpenDocument } from '../../kit/open-document';

/** Words that are only near are meant when there are so many, and this share of them in a real sentence's order. */
const MEANT = { words: 7, resemblance: 0.6 };
const KEYWORDS_TRIED = 4;
/** "[the server]", "send[s]": the writer's own words in a quotation. One that negates is not overlooked. */
const INSERTION = /\[(?![^\]]{0,60}\b(?:not?|never|must|should|may)\b)[a-z][a-z\s,.'-]{0,60}\]/g;

/** The words as they are to be checked; undefined where they are no quotation. */
export function meantQuotation(
  open: OpenDocument,
  { quote, looseTie }: WrittenCitation,
  isCited: (sectionIndex: number) => boolean,
): string | undefined {
  if (!quote || !letters(quote)) return undefined;
  const isThere = (words: string): boolean => locateQuote(open.document, words, isCited).length > 0;
  if (isThere(quote)) return quote;
  if (looseTie === 'unmarked') return undefined;
  if (looseTie === 'indented') return withOtherKeywords(quote).some(isThere) ? quote : undefined;
  const gapped = quote.replace(INSERTION, ' ... ');
  if (gapped !== quote && isThere(gapped)) return gapped;

  const titles = open.document.sections.map(({ number = '', title }) => `${number} ${title}`);
  const quoted = letters(quote);
  if ([open.title, ...titles].some((title) => letters(title).includes(quoted))) return undefined;
  if (looseTie === undefined) return quote;
  // Numbers do not count: an example of the writer's own has the form of the RFC's.
  if (wordsIn(quote).filter((word) => !/\d/.test(word)).length < MEANT.words) return undefined;
  const nearest = nearestSentences(open.document, quote, isCited);
  const isClose = nearest.some(({ text }) => resemblance(quote, text) >= MEANT.resemblance);
  return isClose ? quote : undefined;
}

/** A block that is the RFC's word for word, but for one keyword, is no paraphrase. */
function withOtherKeywords(quote: string): string[] {
  return findKeywords(quote)
    .slice(0, KEYWORDS_TRIED)
    .flatMap(({ start, end }) => LEVELS.map((level) => quote.slice(0, start) + level + quote.slice(end)));
}
