/** The lines of a file, and which of them the reader may leave out. It shares no rule with the reader. */
import type { Section } from '../../../src/rfc/document/model';
import { groupBy } from '../../../src/rfc/support/collections';
import { lettersOf } from './measures';

export interface SourceLine {
  text: string;
  number: number;
  /** It has the form and the place of a header, a footer, the top of the first page or the table of contents. */
  isFurniture: boolean;
}

const EDGE_LINES = 5;
const MIN_PAGE_LINES = 15;
const FRONT_LINES = 40;
const SENTENCE = /(?:\b[a-z]+,? ){6}/;
const PAGE_MARK =
  /\[ ?page +\w{1,6} ?\]|(?:^|\s\s)(?:page|RFC) +\w{1,5}$|^\W{0,2}(?:\d{1,3}|[ivx]{1,5})\W{0,2}$|^(?:NWG\/)?RFC\W{0,3}\d+(?:$|\s\s|.*(?:\d{4}|page \d+)$)/i;
/** After a cover page, the first page of the text has its header too. */
const HEADER_FIELD = /^(?:RFC|IEN|Replaces): .* {8}/;
const CONTENTS = /^\S{0,5} *(?:table +of +)?contents?[:.]?(?: +page)?$/i;
const ENDS_IN_PAGE = /[. ][. ](?:[A-Z]-)?[\divxl]{1,5}$/;

export function sourceLines(source: string, sections: Section[]): SourceLine[] {
  let number = 1;
  const lines = source.split('\f').flatMap((page) => {
    const raw = page.split('\n');
    const own = raw
      .map((text, at) => ({ text: text.trim(), number: number + at }))
      .filter(({ text }) => text);
    number += raw.length - 1;
    const marks = own.map(({ text }) => PAGE_MARK.test(text));
    // Where form feeds were stripped, a page's number shows where it ends.
    const isAtEdge = (at: number): boolean =>
      at < EDGE_LINES ||
      at === own.length - 1 ||
      marks.slice(Math.max(0, at - EDGE_LINES), at + 2).includes(true);
    return own.map((line, at) => ({ ...line, isAtEdge: isAtEdge(at) }));
  });

  const withoutNumbers = (text: string): string => text.replace(/[\d ]/g, '');
  const atEdges = groupBy(
    lines.filter(({ isAtEdge }) => isAtEdge),
    ({ text }) => withoutNumbers(text),
  );
  const standsOnAnotherPage = (text: string, number: number): boolean =>
    atEdges.get(withoutNumbers(text))?.some((other) => Math.abs(other.number - number) > MIN_PAGE_LINES) ??
    false;
  const headings = lettersOf(sections.map(({ number = '', title }) => number + title).join(''));
  const numbers = new Set(sections.map(({ number }) => number));
  let inContents = false;
  let inHeader = false;
  return lines.map(({ text, number, isAtEdge }, at) => {
    // The name of the chapter may stand straight under the running title, on one page only.
    const isUnderHeader = inHeader && lines[at - 1]?.number === number - 1 && !SENTENCE.test(text);
    const isRunning =
      isAtEdge && (PAGE_MARK.test(text) || standsOnAnotherPage(text, number) || isUnderHeader);
    inHeader = isRunning;
    const isFront =
      (at < FRONT_LINES || HEADER_FIELD.test(text)) && !(SENTENCE.test(text) && /^[a-z].*\.$/.test(text));
    const isPaged = (): boolean =>
      lines.slice(at, at + 4).some((line) => ENDS_IN_PAGE.test(line.text.slice(-16)));
    const isListed = (): boolean =>
      numbers.has(/^[\dA-Z.]*[\dA-Z](?=\.? )/.exec(text)?.[0] ?? '') ||
      headings.includes(lettersOf(text.replace(/^Appendix | \d+$/gi, '')));
    inContents =
      CONTENTS.test(text) ||
      /(?:\. ?){4}.{0,8}$/.test(text) ||
      (inContents && (isRunning || isPaged() || isListed()));
    return { text, number, isFurniture: isRunning || isFront || inContents };
  });
}
