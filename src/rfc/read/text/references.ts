/** Finds the entries of References sections. They stay the section's content too, as a definition list. */
import { runsOf, share } from '../../support/collections';
import type { Block, Reference } from '../../document/model';
import { readBlocks } from './blocks/read';
import { isCitation, referencesOf } from './citations';
import { endsSentence, type Line, restOf } from './lines';
import { unwrapLines } from './unwrap';

type Kind = Reference['kind'];

interface ReferenceEntry {
  at: number;
  end: number;
  /** The tag as printed; empty where there is none. */
  term: string;
  anchor: string;
  paragraphs: string[];
}

/** `[RFC2119]  Bradner`, but not `[RFC3986] defines` */
const TAG = /^\[([^\]]{1,60})\][.:]?(?! (?:is|are|and|[a-z]+s) )/;
/** The ways that entries open, most common first. The group is the anchor. */
const OPENERS = [
  TAG,
  /^[(<]?(\d{1,3})(?:[.)>]\.?(?= )|(?= {2}))/, // 3.  Postel
  /^([A-Z][\w.-]{1,20}(?: \d{1,5})?):?(?= {2,}\S|$)/, // RFC 822    Crocker
  /^(?=([A-Z][\p{L}'-]{1,30}(?: \d{1,5})?))/u, // Bemer, R.W., "Time and the Computer"
];
const TITLE =
  /^(?:[\w/-]{1,20}(?::| and| or| &)? ){0,3}(?:references?|bibliography|citations)(?: (?:and|&|cited|section|documents|list)\b.{0,30}| ?[(:-].{0,30})?\.?$/i;
const KIND_ALONE = /^(?:(?:non-?)?normative|informative|informational):?$/i;
/** Entries that open in one way are a list of references when this share of them are citations. */
const MIN_CITATION_SHARE = 0.5;
/** Tags may be set flush right: [9] over [10]. */
const TAG_SHIFT = 2;
const MIN_STRAY_ENTRIES = 2;
const ENDING_CHARACTERS = 60;

/** The kind of the references under a heading, or undefined when it heads something else. */
export function referenceKind(title: string, parent: Kind | undefined): Kind | undefined {
  if (!parent && !namesReferences(title)) return undefined;
  const normative = /(?<!non-?|non )normative/i.test(title);
  const informative = /informati(?:ve|onal)|non[- ]?normative/i.test(title);
  if (normative === informative) return parent ?? 'unclassified';
  return normative ? 'normative' : 'informative';
}

function namesReferences(title: string): boolean {
  return TITLE.test(title) || KIND_ALONE.test(title);
}

/** Gives a section's blocks, and adds its entries to `found`. */
export function readReferences(lines: Line[], title: string, sectionKind: Kind, found: Reference[]): Block[] {
  const blocks: Block[] = [];
  let kind = sectionKind;
  let read = 0;
  for (const { at, end, term, anchor, paragraphs } of findEntries(lines, namesReferences(title))) {
    const between = lines.slice(read, at);
    for (const block of readBlocks(between)) blocks.push(block);
    // "Normative References" may be a line in the section, and no heading.
    const subtitle = between.findLast((line) => namesReferences(line.text));
    if (subtitle) kind = referenceKind(subtitle.text, sectionKind) ?? kind;
    for (const reference of referencesOf(anchor, paragraphs, kind)) found.push(reference);
    const own = paragraphs.map((text): Block => ({ type: 'text', text }));
    const last = blocks.at(-1);
    if (!term) for (const block of own) blocks.push(block);
    else if (last?.type === 'list' && last.style === 'definition') last.items.push({ term, blocks: own });
    else blocks.push({ type: 'list', style: 'definition', items: [{ term, blocks: own }] });
    read = end;
  }
  return blocks.concat(readBlocks(lines.slice(read)));
}

/** A list of tagged citations under some other heading, such as "Documents" or "Notes". */
export function strayReferences(lines: Line[]): Reference[] {
  const entries = entriesOpenedBy(TAG, lines).filter(
    ({ paragraphs }) => paragraphs.length === 1 && endsInYear(paragraphs),
  );
  return entries.length < MIN_STRAY_ENTRIES
    ? []
    : entries.flatMap(({ anchor, paragraphs }) => referencesOf(anchor, paragraphs, 'unclassified'));
}

function endsInYear(paragraphs: string[]): boolean {
  return /\b(?:19|20)\d\d\b/.test(paragraphs.join(' ').slice(-ENDING_CHARACTERS));
}

/** Under a title that does not say "References", only tags count. */
function findEntries(lines: Line[], titled: boolean): ReferenceEntry[] {
  for (const opener of titled ? OPENERS : [TAG]) {
    const entries = entriesOpenedBy(opener, lines);
    if (titled && opener === TAG && entries.length > 0) return entries;
    if (share(entries, ({ paragraphs }) => paragraphs.some(isCitation)) < MIN_CITATION_SHARE) continue;
    // With no tag to go by, any paragraph could be an entry: it must end like one.
    return entries.filter(({ term, paragraphs }) => term || endsInYear(paragraphs));
  }
  return [];
}

function entriesOpenedBy(opener: RegExp, lines: Line[]): ReferenceEntry[] {
  const entries: ReferenceEntry[] = [];
  for (let at = 0, line = lines[at]; line; line = lines[++at]) {
    const { 0: term, 1: anchor } = opener.exec(line.text) ?? [];
    if (term === undefined || !anchor || !mayOpenEntry(lines[at - 1], line, term)) continue;
    const end = entryEnd(lines, at, line, opener, term);
    const own = [restOf(line, term.length), ...lines.slice(at + 1, end)].filter(({ text }) => text);
    const paragraphs = runsOf(own, ({ gap }) => gap === 0).map(unwrapLines);
    entries.push({ at, end, term, anchor: anchor.trim(), paragraphs });
    at = end - 1;
  }
  return entries;
}

function mayOpenEntry(before: Line | undefined, line: Line, term: string): boolean {
  if (!before || line.gap > 0 || line.indent < before.indent) return true;
  return term !== '' && (endsSentence(before.text) || before.room > 0);
}

function entryEnd(lines: Line[], start: number, first: Line, opener: RegExp, term: string): number {
  let end = start + 1;
  for (let line = lines[end]; line; line = lines[++end]) {
    const isFlush = line.indent <= first.indent;
    const opens = term
      ? line.indent <= first.indent + TAG_SHIFT && opener.test(line.text)
      : isFlush && line.indent < (lines[end - 1]?.indent ?? 0);
    const followsBareTag = term === first.text && end === start + 1;
    if (opens || (line.gap > 0 && isFlush && !followsBareTag)) break;
  }
  return end;
}
