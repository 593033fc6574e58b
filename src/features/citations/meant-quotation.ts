/** Whether the words beside a citation were meant as a quotation. A paraphrase, a title or an example is none. */
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import { resemblance } from '../../rfc/citations/nearest';
import { standsIn } from '../../rfc/citations/verify';
import { LEVELS } from '../../rfc/language/keywords';
import { wordsIn } from '../../rfc/language/tokens';
import { letters } from '../../rfc/language/wording';
import { checkQuotation, type CitationCheck } from './citation';
import type { OpenDocument } from '../../kit/open-document';

/** Words that are only near are meant when there are so many, and this share of them in a real sentence's order. */
const MEANT = { words: 7, resemblance: 0.6 };
const KEYWORD = new RegExp(
  `\\b(?:${LEVELS.toSorted((a, b) => b.length - a.length)
    .join('|')
    .replaceAll(' ', '\\s+')})\\b`,
  'g',
);
const KEYWORDS_TRIED = 4;
/** "[the server]", "send[s]": the writer's own words in a quotation. One that negates is not overlooked. */
const INSERTION = /\[(?![^\]]{0,60}\b(?:not?|never|must|should|may)\b)[a-z][a-z\s,.'-]{0,60}\]/g;

export interface MeantQuotation {
  /** As it was checked. */
  quote: string;
  check: CitationCheck;
}

export function meantQuotation(
  open: OpenDocument,
  { quote, looseTie }: WrittenCitation,
  isCited: (sectionIndex: number) => boolean,
): MeantQuotation | undefined {
  if (!quote || !letters(quote)) return undefined;
  const isThere = (words: string): boolean => standsIn(open.document, words, isCited);
  const checked = (words: string): MeantQuotation => ({
    quote: words,
    check: checkQuotation(open, words, isCited),
  });
  if (isThere(quote)) return checked(quote);
  if (looseTie === 'unmarked') return undefined;
  if (looseTie === 'indented') return withOtherKeywords(quote).some(isThere) ? checked(quote) : undefined;
  const gapped = quote.replace(INSERTION, ' ... ');
  if (gapped !== quote && isThere(gapped)) return checked(gapped);

  const titles = [
    open.title,
    ...open.document.sections.map(({ number = '', title }) => `${number} ${title}`),
  ];
  const quoted = letters(quote);
  if (titles.some((title) => letters(title).includes(quoted))) return undefined;
  if (looseTie === undefined) return checked(quote);
  // Numbers do not count: an example of the writer's own has the form of the RFC's.
  if (wordsIn(quote).filter((word) => !/\d/.test(word)).length < MEANT.words) return undefined;
  const meant = checked(quote);
  return meant.check.nearest.some(({ text }) => resemblance(quote, text) >= MEANT.resemblance)
    ? meant
    : undefined;
}

/** A block that is the RFC's word for word, but for one keyword, is no paraphrase. */
function withOtherKeywords(quote: string): string[] {
  return [...quote.matchAll(KEYWORD)]
    .slice(0, KEYWORDS_TRIED)
    .flatMap(({ 0: keyword, index }) =>
      LEVELS.map((level) => quote.slice(0, index) + level + quote.slice(index + keyword.length)),
    );
}
