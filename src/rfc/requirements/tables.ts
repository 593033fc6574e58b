/** Rules in tables. A cell is read alone, or with its headings when it is no sentence. */
import type { Table } from '../document/model';
import type { Unit } from '../document/units';
import { contextOf, framed, mayHoldRule, sentencesOf, type RuleSentence } from './rule-sentence';
import { findKeywords } from '../language/keywords';
import { endsSentence } from './lists';

const MAX_HEADING_LENGTH = 200;
const MAX_ROWS_UNDER = 50;
const NO_NAME = /^(?:0x[\da-f]+|yes|no|n\/?a)$/i;
/** "MUST NOT (DHCPINFORM)" needs its headings; "The sender MUST set this to zero." does not. */
const MIN_SENTENCE_WORDS = 5;

export function tableExcerpts({ header, rows }: Table, unitsOf: (row: string[]) => Unit[]): RuleSentence[] {
  const columns = columnHeadings(header);
  let above = '';
  return rows.flatMap((row, at) => {
    // A row under a cell that spans several rows has that cell's heading.
    const heading = [row[0] ? '' : above, row.find(isRowHeading)].filter(Boolean).join(', ');
    if (row[0]) above = isRowHeading(row[0]) ? row[0] : '';
    if (!row.some(mayHoldRule)) return [];
    const wholeRow = printedRow(row, columns);
    return row.flatMap((cell, column) =>
      sentencesOf(cell).map((sentence): RuleSentence => {
        const place = [heading, columns[column]].filter(Boolean).join(', ');
        const words = place && !standsAlone(sentence) ? framed(`${place}:`, sentence) : { text: sentence };
        const under = sentence.endsWith(':') && isSubheading(row) ? rowsUnder(rows, at) : [];
        return {
          ...words,
          origin: unitsOf(row),
          fullContext: contextOf(wholeRow, sentence),
          term: heading,
          items: under.map((each) => ({ text: printedRow(each, columns) })),
          announced: under.flatMap(unitsOf),
          in: 'table',
        };
      }),
    );
  });
}

/** "REQUIRED:" alone in its row heads the rows below it. */
function isSubheading(row: string[]): boolean {
  return row.filter(Boolean).length === 1;
}

function rowsUnder(rows: string[][], at: number): string[][] {
  const below = rows.slice(at + 1, at + 1 + MAX_ROWS_UNDER);
  const end = below.findIndex(isSubheading);
  return below.slice(0, end < 0 ? undefined : end);
}

/** Each row on one line, with the headings of its columns: "Kind: 2 | Length: 4". */
export function printedRows({ header, rows }: Table): string[] {
  const columns = columnHeadings(header);
  return rows.map((row) => printedRow(row, columns));
}

function printedRow(row: string[], columns: string[]): string {
  return row
    .flatMap((cell, column) => (cell && columns[column] ? `${columns[column]}: ${cell}` : cell || []))
    .join(' | ');
}

function columnHeadings(header: string[][]): string[] {
  return (header[0] ?? []).map((_, column) => {
    const heading = header.flatMap((row) => row[column]?.replace(/:$/, '') || []).join(' ');
    return heading.length > MAX_HEADING_LENGTH ? '' : heading;
  });
}

/** A row goes by its first name: "8 | RSASHA256 | MUST" is about RSASHA256. */
function isRowHeading(cell: string): boolean {
  const isName = cell.length <= MAX_HEADING_LENGTH && /\p{L}/u.test(cell) && !NO_NAME.test(cell);
  return isName && findKeywords(cell).length === 0;
}

function standsAlone(sentence: string): boolean {
  const isLong = sentence.split(' ', MIN_SENTENCE_WORDS).length === MIN_SENTENCE_WORDS;
  return isLong && endsSentence(sentence) && findKeywords(sentence)[0]?.start !== 0;
}
