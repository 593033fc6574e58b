/** rfc-index.txt, for a mirror that has no XML index. It has no abstracts, keywords or streams. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { oneLine } from '../../rfc/document/blocks';
import { formatNames, type IndexEntry, MONTHS, rfcNumbers, seriesNames, yearAndMonth } from './index-entry';
import { readBytes } from './request';

const MAX_ENTRY_CHARACTERS = 5000;
// "7 Host-IMP interface. G. Deloche. May 1969. (Format: TXT, HTML) (Status: UNKNOWN) (DOI: 10.17487/RFC7)"
const ENTRY = new RegExp(
  `^(\\d{1,5}) (.+)\\. ((?:\\d{1,2} )?(?:${MONTHS.join('|')}) \\d{4})\\. (\\(Format:.*\\))$`,
);
// The authors start at the first initials after a full stop: ". S.D. Crocker", ". J-L. Le Roux".
const FIRST_AUTHOR = /\. (?=(?:\p{Lu}\p{Ll}?[.-]{1,2} ?){1,4}\p{L})/u;

export async function* readIndexText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<IndexEntry> {
  const text = legacyHookDecode(await readBytes(chunks), 'utf-8');
  // The preamble's samples of an entry are indented.
  const paragraphs = text
    .split(/[\n\r](?=\d)/)
    .map((paragraph) => oneLine(paragraph.slice(0, MAX_ENTRY_CHARACTERS)));
  for (const paragraph of paragraphs) {
    const [, number, byline, date, notes] = ENTRY.exec(paragraph) ?? [];
    // An entry that was cut off has lost its status, and perhaps its successors.
    if (byline && date && notes?.includes('(Status: ')) yield toEntry(Number(number), byline, date, notes);
  }
}

function toEntry(number: number, byline: string, date: string, notes: string): IndexEntry {
  const listed = (label: string): string[] =>
    new RegExp(`\\(${label} ?([^)]*)\\)`).exec(notes)?.[1]?.split(', ') ?? [];
  // A body such as the IAB has no initials.
  const titleEnd = FIRST_AUTHOR.exec(byline)?.index ?? byline.lastIndexOf('. ');
  const authors = titleEnd < 0 ? [] : byline.slice(titleEnd + 2).split(', ');
  return {
    number,
    title: titleEnd < 0 ? byline : byline.slice(0, titleEnd),
    status: listed('Status:').join(),
    date: yearAndMonth(date),
    authors: authors.filter((name) => !/^Ed\.?$/.test(name)),
    keywords: [],
    formats: formatNames(listed('Format:')),
    series: seriesNames(listed('Also')),
    obsoletes: rfcNumbers(listed('Obsoletes')),
    obsoletedBy: rfcNumbers(listed('Obsoleted by')),
    updates: rfcNumbers(listed('Updates')),
    updatedBy: rfcNumbers(listed('Updated by')),
  };
}
