/**
 * Whether a file is the whole of the document that was asked for. Half a text still reads as an RFC, and a mirror
 * sends no checksum, so this goes by what a document says of itself. One that says nothing passes.
 */
import type { DocumentId } from '../document/id';
import { type Format, UnreadableError } from '../document/model';
import { decode } from './decode';
import { asPrinted } from './text/printed';

const FRONT_LINES = 70;
const HEADER_LINES = 12;
const CLOSING_LINES = 30;
/** Too few to tell how long a full page is. */
const FEW_PAGES = 10;
/** A wrapped entry, with the end of one page and the top of the next. */
const MAX_LINES_BETWEEN_ENTRIES = 5;
/** A table of contents that was typed by hand can be off by this much. */
const STALE_PAGES = 5;

/** `Request for Comments: 9293`, `NWG/RFC#469`, `RFC: 793`, `RFC 768          J. Postel` */
const NUMBER_FIELD =
  /(?:^|\s\s)(?:Requests? +for +Comments?(?:[ :#]|No\.)+|(?:NWG\/)?RFC[ :#-]*)(\d{1,5})(?= *$| {2})/gim;
/** The boilerplate's link, which is right where a header has a misprint. */
const INFO_LINK = /rfc-editor\.org\/info\/rfc(\d{1,5})/;
const XML_NUMBER = /<rfc\b[^>]{0,2000}?\snumber=["'](\d{1,5})["']/;
const DRAFT_FIELD = /^ *Internet.Draft\b/im;
/** A draft's name stands alone under its title. */
const DRAFT_NAME = /^ +<?(draft-[\w.+-]+?)(?:\.txt)?>? *$/m;

/** `Postel          [Page 4]`, `[Page iv]          Postel`, `[page A-7]`, `Page 57` */
const FOOTER = /\[Page ([\w-]{1,9})\]$|^\[Page ([\w-]{1,9})\]|^ *Page (\d{1,4})$/i;
/** `RFC 6455     The WebSocket Protocol     December 2011` */
const RUNNING_HEADER = /^(?:RFC|Internet.Draft)\b/i;
/** `   9.  Security Considerations . . . . . . 41` */
const CONTENTS_ENTRY = /(?:\. ?){3} {0,3}(\d{1,3})$/;
const CONTENTS_TITLE = /^ *Table of Contents$/i;
/** Every RFC that states its category, as all have since 1993, says near its end how to reach its authors. */
const CATEGORY_FIELD = /^Category:/m;
const OPENING = /^Status of This Memo$|^ISSN:/i;
/** `Authors' Addresses`, `12.  Editor's Address`, `   EMail: …`; an entry of the contents ends in its page. */
const ADDRESS =
  /^(?:[\dA-Z][\d.]{0,6} {1,9})?(?:(?:Author|Editor)\S{0,3} +(?:Address|Contact|Information)\D{0,30}|Full Copyright Statement)$|^\s{0,40}E-?mail:/i;
/** `   Authors' Addresses . . . . 41`, or with no page */
const ADDRESS_ENTRY = /^ {1,9}(?:Author|Editor)\S{0,3} Address(?:es)?(?:[ .]{3,80}\d{1,3})?$/;
const NUMBERED_ENTRY = /^ {2,12}(?:Appendix )?[\dA-Z][\d.]{0,9}\. {1,2}[A-Z]/;
/** The heading is not always worded as its entry. */
const ADDRESS_HEADING =
  /^[ \dA-Z.]{0,40}(?:Author|Editor|Contact)\S{0,3}(?:$| {1,2}(?:Address|Contact|Information))/i;
const MAILBOX = /\w@[\w-]{1,40}\.[a-z]/i;

/** Throws an UnreadableError that says what the file is instead. */
export function assertIntact(id: DocumentId, format: Format, bytes: Uint8Array): void {
  const source = decode(id, format, bytes);
  const lines = format === 'text' ? asPrinted(source).split(/[\n\f]/) : [];
  const printed = lines.map((line) => line.trimEnd()).filter(Boolean);
  const front = printed.slice(0, FRONT_LINES);
  const other = format === 'text' ? otherText(id, front) : otherRfc(id, [XML_NUMBER.exec(source)?.[1]]);
  if (other) throw new UnreadableError(`the file is ${other}, not ${id.label}`);
  const sign = signOfCut(id, printed);
  if (sign) throw new UnreadableError(`the text is cut short: ${sign}`);
}

function otherRfc({ rfc }: DocumentId, written: (string | undefined)[]): string | undefined {
  const numbers = written.map(Number).filter(Boolean);
  return numbers.length > 0 && !numbers.includes(rfc ?? 0) ? `RFC ${numbers[0]}` : undefined;
}

function otherText(id: DocumentId, front: string[]): string | undefined {
  const header = front.slice(0, HEADER_LINES).join('\n');
  const numbers = [...header.matchAll(NUMBER_FIELD)].map(([, number]) => number);
  // An editor's copy of a draft may have the header of the RFC that it became.
  if (numbers.length > 0)
    return id.rfc ? otherRfc(id, [...numbers, INFO_LINK.exec(front.join('\n'))?.[1]]) : undefined;
  const name = DRAFT_FIELD.test(header) ? DRAFT_NAME.exec(front.join('\n'))?.[1] : undefined;
  return name && !isRenaming(name, id.draft?.name ?? '') ? name : undefined;
}

/** A draft may still print its old name: "draft-roe-lamp-oil" in "draft-roe-lamp-fuel", or in "draft-ietf-light-oil". */
function isRenaming(printed: string, name: string): boolean {
  const [old = [], words = []] = [printed, name].map((each) =>
    each.split(/[-.]/).filter((word) => !/^(?:draft|ietf|latest|\d*)$/.test(word)),
  );
  return old.at(-1) === words.at(-1) || old.filter((word) => words.includes(word)).length > 1;
}

function signOfCut(id: DocumentId, lines: string[]): string | undefined {
  const footers = lines.flatMap((line, at) => (FOOTER.test(line) ? at : []));
  const [last = -1, before = -1] = footers.toReversed();
  const page = FOOTER.exec(lines[last] ?? '')
    ?.slice(1)
    .find(Boolean);
  const hasAddress =
    lines.some((line) => ADDRESS.test(line)) ||
    lines.slice(-CLOSING_LINES).some((line) => MAILBOX.test(line));
  // More than a page after the last footer is a note that was added to a transcription.
  const longest = footers.reduce((most, at, nth) => Math.max(most, at - (footers[nth - 1] ?? 0)), 0);
  const next = page && (footers.length < FEW_PAGES || lines.length - last <= longest) && lines[last + 1];
  // A draft that was laid out by hand may have no footer on its last page.
  if (next && (RUNNING_HEADER.test(next) || lines[before + 1]?.startsWith(next)) && !(id.draft && hasAddress))
    return `it ends within the page after page ${page}`;
  const promised = lastPageInContents(lines);
  if (promised > Number(page) + (hasAddress ? STALE_PAGES : 1))
    return `it ends after page ${page}, and its table of contents goes to page ${promised}`;
  if (lacksListedAddresses(lines))
    return "it ends before the authors' addresses that its table of contents lists";
  const header = lines.slice(0, HEADER_LINES).join('\n');
  const isPublished =
    id.rfc && CATEGORY_FIELD.test(header) && lines.slice(0, FRONT_LINES).some((line) => OPENING.test(line));
  return isPublished && !hasAddress ? "it ends before its authors' addresses" : undefined;
}

function lacksListedAddresses(lines: string[]): boolean {
  const entry = lines.findIndex((line) => ADDRESS_ENTRY.test(line));
  const before = lines.slice(0, Math.max(entry, 0));
  return (
    before.some((line) => CONTENTS_TITLE.test(line)) &&
    // An indented heading looks the same, but comes after prose.
    before
      .slice(-MAX_LINES_BETWEEN_ENTRIES)
      .some((line) => NUMBERED_ENTRY.test(line) || CONTENTS_ENTRY.test(line.slice(-16))) &&
    !lines.slice(entry + 1).some((line) => ADDRESS_HEADING.test(line))
  );
}

function lastPageInContents(lines: string[]): number {
  const start = lines.findIndex((line) => CONTENTS_TITLE.test(line));
  let [highest, sinceEntry] = [0, 0];
  for (const line of start < 0 ? [] : lines.slice(start + 1)) {
    const page = CONTENTS_ENTRY.exec(line.slice(-16))?.[1];
    sinceEntry = page ? 0 : sinceEntry + 1;
    if (sinceEntry > MAX_LINES_BETWEEN_ENTRIES) break;
    highest = Math.max(highest, Number(page ?? 0));
  }
  return highest;
}
