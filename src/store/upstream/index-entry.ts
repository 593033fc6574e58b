/** What the RFC Editor's index says of one RFC, whichever of its forms it was read from. */
import { isRfcNumber } from '../../rfc/document/numbers';
import { type FrontPage, STREAMS } from '../../rfc/document/model';

export interface IndexEntry {
  number: number;
  title: string;
  /** Today's, in upper case: "PROPOSED STANDARD", "UNKNOWN". */
  status: string;
  date?: string;
  stream?: FrontPage['stream'];
  /** The working or research group's acronym, in lower case: "httpbis". */
  group?: string;
  abstract?: string;
  draft?: string;
  authors: string[];
  keywords: string[];
  /** "TXT", "XML", "PDF" */
  formats: string[];
  /** "BCP14", "STD7" */
  series: string[];
  obsoletes: number[];
  obsoletedBy: number[];
  updates: number[];
  updatedBy: number[];
}

export const MONTHS =
  'January February March April May June July August September October November December'.split(' ');

/** "June 2022" and "1 April 1990" give "2022-06" and "1990-04". */
export function yearAndMonth(written: string): string | undefined {
  const month = MONTHS.findIndex((name) => written.includes(name)) + 1;
  const year = /\d{4}/.exec(written)?.[0];
  return month && year ? `${year}-${String(month).padStart(2, '0')}` : undefined;
}

/** "RFC0999" and " RFC999" give 999; "NIC 7104" and "IEN 128" give nothing. */
export function rfcNumbers(ids: string[]): number[] {
  return ids.map((id) => Number(/^RFC ?(\d+)$/i.exec(id.trim())?.[1])).filter(isRfcNumber);
}

/** "BCP0014" gives "BCP14". */
export function seriesNames(ids: string[]): string[] {
  return ids.flatMap((id) => /^(BCP|STD|FYI) ?0{0,3}(\d{1,4})$/.exec(id.trim())?.slice(1).join('') ?? []);
}

/** Plain text has been called ASCII, TEXT and TXT. */
export function formatNames(written: string[]): string[] {
  return written.map((name) => name.trim().replace(/^(?:ASCII|TEXT)$/, 'TXT')).filter(Boolean);
}

/** "Legacy" is no stream: those RFCs came before there were any. */
export function streamName(written: string): FrontPage['stream'] {
  const name = written.trim().toLowerCase();
  // The Datatracker calls the independent stream after its editor.
  return name === 'ise' ? 'independent' : STREAMS.find((stream) => stream.toLowerCase() === name);
}

export function hasReadableFile(entry: IndexEntry): boolean {
  return entry.formats.includes('TXT') || entry.formats.includes('XML');
}
