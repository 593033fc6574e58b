/** The front page: title, date, category, stream, abstract and authors. */
import { passages } from '../../document/blocks';
import { CATEGORIES, STREAMS, type Author, type FrontPage } from '../../document/model';
import { readBlocks } from './blocks';
import { attribute, child, children, type Element } from './dom';
import { personName, textOf, type Printer } from './inline';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

export function readFront(rfc: Element, printer: Printer): FrontPage {
  const front = child(rfc, 'front');
  const abstract = child(front, 'abstract');
  const authors = children(front, 'author').flatMap((author) => readAuthor(author, printer));
  const { year, month } = readDate(child(front, 'date'));
  const stream = attribute(rfc, 'submissionType')?.toLowerCase();
  const page: FrontPage = {
    title: textOf(child(front, 'title'), printer),
    docName: attribute(rfc, 'docName'),
    date: year && month ? `${year}-${String(month).padStart(2, '0')}` : undefined,
    category: CATEGORIES.find((category) => category === attribute(rfc, 'category')),
    stream: STREAMS.find((name) => name.toLowerCase() === stream),
    abstract: abstract && [...passages(readBlocks(abstract, printer))].join(' '),
    authors: authors.length > 0 ? authors : undefined,
    updates: attribute(rfc, 'updates')?.match(/\d+/g)?.map(Number),
  };
  return Object.fromEntries(Object.entries(page).filter(([, value]) => value));
}

function readAuthor(author: Element, printer: Printer): Author[] {
  const organization = textOf(child(author, 'organization'), printer);
  const fullname = personName(author) || organization;
  if (!fullname) return [];
  const isEditor = attribute(author, 'role') === 'editor';
  return [{ fullname, ...(isEditor && { role: 'editor' }), ...(organization && { organization }) }];
}

/** The month is written "08", "8", "Aug" or "August"; it comes back as 8, or 0 when there is none. */
function readDate(date: Element | undefined): { year?: string; month: number } {
  const written = attribute(date, 'month')?.toLowerCase() ?? '';
  const isMonth = (name: string, index: number): boolean =>
    Number(written) === index + 1 || written.startsWith(name.slice(0, 3).toLowerCase());
  return { year: attribute(date, 'year'), month: MONTHS.findIndex(isMonth) + 1 };
}

/** "August 2022" */
export function printDate(date: Element | undefined): string {
  const { year, month } = readDate(date);
  return [attribute(date, 'day'), MONTHS[month - 1], year].filter(Boolean).join(' ');
}
