/** The one reader of "Section N", in RFCs, errata, registries, queries and source code. Whose section it is, the caller decides. */

/** [start, end) in the text that was read. */
type Span = [start: number, end: number];

export interface WrittenSection {
  /** In capitals: "3.5", "A.2", "B". */
  number: string;
  span: Span;
  /** It has no label and follows a singular one, as in "Section 3 and 4", so it may be some other number. */
  isDoubtful?: boolean;
  /** It ends a range, as in "4.1 through 4.3". */
  endsRange?: boolean;
}

/** "Section 3", "Sections 3.1, 3.2 and 4", "§4.1-4.3", "Section 2 (Framing) and Appendix B" */
export interface SectionPhrase {
  sections: [WrittenSection, ...WrittenSection[]];
  /** From the label to the end of the last number. */
  span: Span;
  /** Its label is one that people use for a section and RFCs do not: "sec 3", "Chapter 3", "clause 3". */
  isInformal: boolean;
}

const SPACE = String.raw`(?:[ \t\u00A0~]{1,3}|\n|&nbsp;)`;
const FORMAL = String.raw`§§?|\b(?:(?:sub-?)?sections?|sect?s?\.|appendi(?:xes|ces|x)|annex)`;
/** U+FFFD is what the "§" of a Latin-1 file reads as, and "\S" is TeX's. */
const INFORMAL = String.raw`&sect;|\uFFFD|\\S\b|\b(?:sec[ts]?|ch(?:apter|ap\.|\.)|para(?:graph|\.)(?= \d+\.\d)|clause|app\.)`;
/** The sources of patterns, without groups, for a caller that reads what stands around them. The label needs the flag `i`. */
export const SECTION_LABEL = `(?:${FORMAL}|${INFORMAL})`;
export const SECTION_NUMBER = String.raw`(?:\d{1,3}|[A-Z](?!\w))(?:\.\d{1,3}){0,9}`;

/** Not the start of "5xx", "5.x", "50%" or "X-Frame". The letter of "4.2b" is an item's. */
const NUMBER = String.raw`(?<number>${SECTION_NUMBER})(?![\d%]|\w\w|\.\d|\.[x*](?!\w)|(?<!\d)-[a-z]{2})`;
/** "(Framing)" after a number. */
const TITLE = String.raw`(?: \((?!see |section)[^()[\]]{1,80}\))?`;
const JOIN = `,?${SPACE}(?:and/or|and|or|&|(?<range>through|thru|to))${SPACE}|,${SPACE}?| ?(?:/|(?<dash>[-–])) ?`;
const FIRST = `(?<label>(?<formal>${FORMAL})|${INFORMAL})(?:${SPACE}|-|: (?=\\d))?${NUMBER}`;
const NEXT = new RegExp(`${TITLE}(?:${JOIN})(?:(?<label>${SECTION_LABEL})${SPACE}?)?${NUMBER}`, 'iy');
const FIRST_HERE = new RegExp(FIRST, 'iy');
const FIRST_ANYWHERE = new RegExp(FIRST, 'gi');
const PLURAL = /§§|(?:ion|ce|xe|ec|ect)s\.?$/i;
/** The labels that a capital letter may follow. */
const LETTERED = /^(?:§|app|annex|Section|SECTION)|^A/;
/** A longer list is one of other numbers, and "Sections 1 to 400" is no range of sections. */
const MAX_LISTED = 30;

export function findSectionPhrases(text: string): SectionPhrase[] {
  const phrases: SectionPhrase[] = [];
  FIRST_ANYWHERE.lastIndex = 0;
  for (let first = FIRST_ANYWHERE.exec(text); first; first = FIRST_ANYWHERE.exec(text)) {
    const phrase = readPhrase(first);
    if (!phrase) continue;
    phrases.push(phrase);
    FIRST_ANYWHERE.lastIndex = phrase.span[1];
  }
  return phrases;
}

/** The phrase whose label starts at that offset. */
export function sectionPhraseAt(text: string, offset: number): SectionPhrase | undefined {
  FIRST_HERE.lastIndex = offset;
  const first = FIRST_HERE.exec(text);
  return first ? readPhrase(first) : undefined;
}

function readPhrase(match: RegExpExecArray): SectionPhrase | undefined {
  const { label = '', formal } = match.groups ?? {};
  const first = writtenSection(match);
  if (isWord(match, LETTERED.test(label))) return undefined;
  const sections = sectionsFrom(match.input, first, PLURAL.test(label));
  return { sections, span: [match.index, (sections.at(-1) ?? first).span[1]], isInformal: !formal };
}

/** A section that the caller has read, such as the bare one of "RFC 5321 4.2, 4.3", and those listed after it. */
export function sectionsFrom(
  text: string,
  first: WrittenSection,
  isPlural = false,
): SectionPhrase['sections'] {
  const sections: SectionPhrase['sections'] = [first];
  for (let last = first; sections.length < MAX_LISTED; sections.push(last)) {
    NEXT.lastIndex = last.span[1];
    const match = NEXT.exec(text);
    if (!match) break;
    const { label, range, dash, number = '' } = match.groups ?? {};
    // "Section 15.5, 404 is…" lists no section 404.
    if (!label && /^\d{3}$/.test(number)) break;
    if (isWord(match, label ? LETTERED.test(label) : /^[A-Z]/.test(last.number))) break;
    if (label) isPlural = PLURAL.test(label);
    last = { ...writtenSection(match), isDoubtful: !label && !isPlural, endsRange: Boolean(range ?? dash) };
  }
  return sections;
}

function writtenSection({ 0: whole, index, groups }: RegExpExecArray): WrittenSection {
  const [number, end] = [groups?.number ?? '', index + whole.length];
  return { number: number.toUpperCase(), span: [end - number.length, end] };
}

/** A letter alone may be a word or the end of one: "the section I read", "in the appendix a client", "sections". */
function isWord({ 0: whole, index, input, groups }: RegExpExecArray, expectsLetter: boolean): boolean {
  const number = groups?.number ?? '';
  if (/[a-z]{2}[\d.]*$/i.test(whole) && /^[a-z]/i.test(number)) return true;
  if (!/^[a-z]$/i.test(number)) return false;
  const after = input.slice(index + whole.length, index + whole.length + 4);
  if (after === ' of ') return false;
  return !expectsLetter || (/[a-z]/.test(number) && /^.\w/.test(after));
}

/** Every number of a phrase, with those inside its ranges: "4.1 through 4.3" also names 4.2. */
export function numbersOf({ sections }: SectionPhrase): string[] {
  return sections.flatMap(({ number, endsRange }, at) =>
    endsRange ? [...between(sections[at - 1]?.number ?? '', number), number] : number,
  );
}

function between(first: string, last: string): string[] {
  const prefix = first.slice(0, first.lastIndexOf('.') + 1);
  const from = Number(first.slice(prefix.length));
  const count = Number(last.slice(prefix.length)) - from - 1;
  if (!last.startsWith(prefix) || !Number.isInteger(count) || count > MAX_LISTED) return [];
  return Array.from({ length: count }, (_, step) => `${prefix}${from + step + 1}`);
}

const BARE_NUMBERS = new RegExp(String.raw`\b${SECTION_NUMBER}`, 'g');
const NUMBERED_OTHER = /\b(?:pages?|pgs?|pp?|fig(?:ure)?s?|tables?|para(?:graph)?|items?|step)\.? ?\d{1,4}/gi;

/** The numbers in a field that is meant to hold sections, with or without labels: "3.1 and 3.2", "7.2, pg.8". */
export function sectionsInField(field: string): string[] {
  return field.replace(NUMBERED_OTHER, '').match(BARE_NUMBERS) ?? [];
}

/** The text with something else in the place of each phrase. */
export function replaceSectionPhrases(text: string, replacement: string): string {
  return findSectionPhrases(text).reduceRight(
    (rest, { span: [start, end] }) => rest.slice(0, start) + replacement + rest.slice(end),
    text,
  );
}

/** "#section-5.1", "#appendix-A.2", "#section-appendix.a", "#rfc.section.5.1", "#sec14.9"; of a paragraph: "-3.1", ".p.2" */
const ANCHOR = new RegExp(
  String.raw`^#{0,2}(?:section-(?:appendix\.)?|appendix-|rfc\.section\.|sec(?=\d))(${SECTION_NUMBER})\.?(?:-\d[\d.]*|\.p\.\d+)?$`,
  'i',
);

/** The number of the section that an anchor of the published HTML leads into. */
export function sectionInAnchor(anchor: string): string | undefined {
  return ANCHOR.exec(anchor)?.[1]?.toUpperCase();
}

/** "§3.5", "Section 3.5.", "Sec. 3", "Section Appendix A" */
const LEADING_LABELS = new RegExp(String.raw`^#?(?:${SECTION_LABEL}(?!(?<=[a-z])[a-z])[\s.-]*){0,2}`, 'i');

/** A `section` argument without its label, or the paragraph that an anchor adds. What is no number stays, in capitals. */
export function sectionNumber(written: string): string {
  return sectionInAnchor(written) ?? written.replace(LEADING_LABELS, '').replace(/\.$/, '').toUpperCase();
}
