/** Which document. All that differs between kinds of document by name alone is here: labels, keys and addresses. */
import { type DraftName, readDraftName, splitDraftName } from './draft';
import type { Format, Section } from './model';
import { readRfcNumber } from './numbers';

/** An id as replies, stored documents and calls between objects write it: an RFC's number, or a draft's name. */
export type DocumentName = number | string;

/** What a link needs of a section. */
export type Anchored = Pick<Section, 'number' | 'fragment'>;

export abstract class DocumentId {
  /** Set for a member of the RFC series, which alone has an index entry, errata and updates. */
  declare readonly rfc?: number;
  /** Set for an Internet-Draft. One without a revision has no file: the library gives it the last. */
  declare readonly draft?: DraftName;
  /** "RFC 9293", "draft-ietf-oauth-v2-1-13" */
  readonly label: string;
  /** The forms that it may be published in, the best first. */
  abstract readonly formats: Format[];

  constructor(
    readonly name: DocumentName,
    /** "rfc9293": safe in a path, a key and a header. */
    readonly slug: string,
    /** Any whole number that stays the same, to spread documents over loaders. */
    readonly hash: number,
  ) {
    this.label = labelOf(name);
  }

  /** Of its file in KV, and in the cache directory of the stdio rfcxml-mcp. */
  abstract rawKey(format: Format): string;

  /** Where its file is downloaded from, given the hosts that mirror the RFC Editor. */
  abstract fileUrls(format: Format, hosts: string[]): string[];
  /** The published HTML, opened at a section where that has a fragment. */
  abstract url(section?: Anchored): string;
  /** How its file is encoded, unless a byte-order mark says otherwise. */
  abstract encoding(format: Format): 'utf-8' | 'windows-1252';

  /** Of its analysis in R2. */
  storedKey(modelVersion: number): string {
    return `v${modelVersion}/${this.slug}.json`;
  }

  toJSON(): DocumentName {
    return this.name;
  }
}

/** The series is published as RFCXML from this number on. */
export const FIRST_XML_RFC = 8650;
/** The HTML of earlier XML RFCs has no "#appendix-A". */
const FIRST_WITH_APPENDIX_ANCHORS = 9084;
/** The first RFC in UTF-8. The few earlier ones that are not ASCII are in Windows-1252. */
const FIRST_UTF8_RFC = 8187;
const EXTENSIONS: Record<Format, string> = { xml: 'xml', text: 'txt' };

class RfcId extends DocumentId {
  constructor(override readonly rfc: number) {
    super(rfc, `rfc${rfc}`, rfc);
  }

  get formats(): Format[] {
    return this.rfc >= FIRST_XML_RFC ? ['xml', 'text'] : ['text', 'xml'];
  }

  rawKey(format: Format): string {
    return `${format}/${fileName(this, format)}`;
  }

  fileUrls(format: Format, hosts: string[]): string[] {
    return hosts.map((host) => `https://${host}/rfc/${fileName(this, format)}`);
  }

  url(section?: Anchored): string {
    const isByNumber = section?.number && this.rfc >= FIRST_WITH_APPENDIX_ANCHORS;
    return `https://www.rfc-editor.org/rfc/${this.slug}.html${fragmentOf(isByNumber ? { number: section.number } : section)}`;
  }

  encoding(format: Format): 'utf-8' | 'windows-1252' {
    return format === 'text' && this.rfc < FIRST_UTF8_RFC ? 'windows-1252' : 'utf-8';
  }
}

class DraftId extends DocumentId {
  override readonly draft: DraftName;
  /** A draft's XML is its authors' source, often without section numbers. */
  readonly formats: Format[] = ['text'];

  constructor(name: string) {
    const hash = [...name].reduce((sum, character) => sum + character.charCodeAt(0), 0);
    super(name, name, hash);
    const draft = splitDraftName(name);
    if (!draft) throw new RangeError(`${JSON.stringify(name)} is not the name of a draft`);
    this.draft = draft;
  }

  rawKey(format: Format): string {
    return `drafts/${fileName(this, format)}`;
  }

  fileUrls(format: Format): string[] {
    return [`https://www.ietf.org/archive/id/${fileName(this, format)}`];
  }

  url(section?: Anchored): string {
    return `https://datatracker.ietf.org/doc/html/${this.slug}${fragmentOf(section)}`;
  }

  encoding(): 'utf-8' {
    return 'utf-8';
  }
}

/** "RFC 9110", "draft-ietf-oauth-v2-1-13", and with a section "RFC 9110 §15.5.5". */
export function labelOf(name: DocumentName, section?: string): string {
  const document = typeof name === 'number' ? `RFC ${name}` : name;
  return section === undefined ? document : `${document} §${section}`;
}

/** "RFC 9110, 9111, 9112" */
export function listRfcs(rfcs: Iterable<number>): string {
  return `RFC ${[...rfcs].join(', ')}`;
}

export function documentId(name: DocumentName): DocumentId {
  return typeof name === 'number' ? new RfcId(name) : new DraftId(name);
}

export function isDocumentId(value: unknown): value is DocumentId {
  return value instanceof DocumentId;
}

/** An RFC or a draft, in any of the ways that people write one. */
export function readDocumentId(written: string): DocumentId | undefined {
  const name = readRfcNumber(written) ?? readDraftName(written);
  return name === undefined ? undefined : documentId(name);
}

export function fileName({ slug }: DocumentId, format: Format): string {
  return `${slug}.${EXTENSIONS[format]}`;
}

/** A few early RFCs exist in no other form. */
export function pdfUrl({ slug }: DocumentId): string {
  return `https://www.rfc-editor.org/rfc/${slug}.pdf`;
}

function fragmentOf({ number, fragment }: Anchored = {}): string {
  const target = fragment ?? (number && `${/^\d/.test(number) ? 'section' : 'appendix'}-${number}`);
  return target ? `#${encodeURIComponent(target)}` : '';
}
