/** What the RFCXML reader and the text reader both yield. Nothing that reads it knows the format. */

export type Format = 'xml' | 'text';

/** Running text on one line, as the published text prints it: single spaces, no no-break spaces. */
export interface Paragraph {
  type: 'text';
  text: string;
  /** How many earlier paragraphs it is indented under that lead into it, like an item without a bullet. */
  setIn?: number;
}

export interface ListItem {
  /** The bullet or counter as printed: "*", "3.", "(a)", "REQ-13:". */
  marker?: string;
  /** In a definition list, the term as printed, with its colon if it has one. */
  term?: string;
  blocks: Block[];
}

export interface List {
  type: 'list';
  style: 'bullet' | 'ordered' | 'definition';
  items: ListItem[];
}

/** Every row has one cell per column; a cell that spans several is repeated in none of the others. */
export interface Table {
  type: 'table';
  caption?: string;
  header: string[][];
  rows: string[][];
}

/** Lines whose layout matters, without the indentation they share. */
export interface Verbatim {
  type: 'sourcecode' | 'artwork';
  text: string;
  language?: string;
  /** Where the markup calls it a file: by a name, or by asking for <CODE BEGINS> around it. */
  file?: { name?: string };
  /** What the lines would be as a table or as prose, where that reading is in doubt. Rules are found in this. */
  reading?: Block[];
  caption?: string;
}

/** A note or quotation set off from the text around it: <aside>, <blockquote>, lines behind "|". */
export interface Aside {
  type: 'aside';
  blocks: Block[];
}

export type Block = Paragraph | List | Table | Verbatim | Aside;

/** Sections stand in one flat list, in document order; `depth` gives the tree. */
export interface Section {
  /** As printed, without "Appendix" or the last dot: "3.5", "A.2". Old RFCs may use one twice. */
  number?: string;
  title: string;
  /** 1 at the top, and never more than one above the section before. */
  depth: number;
  anchor?: string;
  /** What follows "#" in the published HTML, where the number does not tell: "name-acknowledgments". */
  fragment?: string;
  /** Its own content, without its subsections'. */
  blocks: Block[];
  /** Sections that the markup links to from here, by index. Absent where there is no markup. */
  linksTo?: number[];
  /** Sections of other RFCs that the markup links to from here. Absent where there are none. */
  linksOut?: { rfc: number; section: string }[];
}

export interface Reference {
  /** The tag as cited, without brackets: "RFC0791", "HTTP", "34". */
  anchor: string;
  /** The tag in the running text, where that is not the anchor: "1" for RFC0791 in RFC 9293. */
  citedAs?: string;
  title: string;
  rfcNumber?: number;
  kind: 'normative' | 'informative' | 'unclassified';
}

export const CATEGORIES = ['std', 'bcp', 'info', 'exp', 'historic'] as const;
export const STREAMS = ['IETF', 'IAB', 'IRTF', 'independent', 'editorial'] as const;

export interface Author {
  fullname: string;
  role?: 'editor';
  organization?: string;
}

/** What a document, or the index, says of an RFC. A value that it does not give is absent. */
export interface FrontPage {
  title?: string;
  docName?: string;
  /** "2022-08" */
  date?: string;
  category?: (typeof CATEGORIES)[number];
  stream?: (typeof STREAMS)[number];
  abstract?: string;
  authors?: Author[];
  /** The RFCs that its header says that it updates. */
  updates?: number[];
  /** The RFCs that a draft's header says that it obsoletes, if approved. */
  willObsolete?: number[];
}

export interface ParsedRfc {
  front: FrontPage;
  /** The abstract and other front matter are unnumbered sections; the table of contents is none. */
  sections: Section[];
  references: Reference[];
}

/** The file is no RFC that can be read. The message names the cause, and is shown to users. */
export class UnreadableError extends Error {}
