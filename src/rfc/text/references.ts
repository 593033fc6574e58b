/** Reads the entries of References sections. */
import type { Block, ListItem, Reference } from '../model';
import { readBlocks } from './blocks/read';
import { endsSentence, type Line } from './lines';
import { unwrap } from './unwrap';

type Kind = Reference['kind'];

/** `[RFC2119]  Bradner, S., ...`, `[34] Bradner`, `[INTRO:1] "Title"` */
const TAG = /^\[([^\]]{1,60})\][.:]?/;
/** `3.  Postel, J., ...`, `(3) Postel` */
const COUNTER = /^\(?(\d{1,3})[.)](?= )/;
const TITLE =
  /^(?:[\w-]{1,20}(?: and| or)? ){0,3}(?:references?|bibliography|citations)(?: (?:and|&|cited)\b.{0,30}| ?[(:-].{0,30})?\.?$/i;
const KIND_ALONE = /^(?:(?:non-?)?normative|informative|informational):?$/i;
/** `RFC 2119`, `RFC-822`, `RFC1035`, `Request for Comments 791`; not in a URL or a DOI. */
const RFC_NUMBER = /(?<![\w/.-])(?:RFC|Request [Ff]or Comments?)[ :#-]{0,3}(\d{1,5})\b/;
const GROUP = /this (?:STD|BCP|FYI) comprises the following:$/;

/** The kind of the references under a heading, or undefined when it heads something else. */
export function referenceKind(title: string, parent: Kind | undefined): Kind | undefined {
  if (!parent && !TITLE.test(title) && !KIND_ALONE.test(title)) return undefined;
  const normative = /(?<!non-?|non )normative/i.test(title);
  const informative = /informati(?:ve|onal)|non[- ]?normative/i.test(title);
  if (normative === informative) return parent ?? 'unclassified';
  return normative ? 'normative' : 'informative';
}

export function readReferences(
  lines: Line[],
  sectionKind: Kind,
): { blocks: Block[]; references: Reference[] } {
  const pattern = lines.some((line) => TAG.test(line.text)) ? TAG : COUNTER;
  const blocks: Block[] = [];
  const references: Reference[] = [];
  let kind = sectionKind;
  let read = 0;
  for (let at = 0, line = lines[at]; line; line = lines[at]) {
    const [term, anchor] = pattern.exec(line.text) ?? [];
    if (!term || !anchor || !opensEntry(lines, at)) {
      // "Normative References" may be a line in the section, and no heading.
      if (line.gap > 0 && (TITLE.test(line.text) || KIND_ALONE.test(line.text)))
        kind = referenceKind(line.text, sectionKind) ?? kind;
      at++;
      continue;
    }
    const end = entryEnd(lines, at, pattern);
    const paragraphs = paragraphsOf([
      { ...line, text: line.text.slice(term.length).trim() },
      ...lines.slice(at + 1, end),
    ]);
    for (const block of readBlocks(lines.slice(read, at))) blocks.push(block);
    addEntry(blocks, { term, blocks: paragraphs.map((text) => ({ type: 'text', text })) });
    const citations = GROUP.test(paragraphs[0] ?? '') ? paragraphs.slice(1) : [paragraphs.join(' ')];
    for (const citation of citations) references.push(referenceOf(anchor.trim(), citation, kind));
    read = at = end;
  }
  return { blocks: blocks.concat(readBlocks(lines.slice(read))), references };
}

function opensEntry(lines: Line[], at: number): boolean {
  const before = lines[at - 1];
  return (
    !before ||
    lines[at]?.gap !== 0 ||
    endsSentence(before.text) ||
    before.room > 0 ||
    (lines[at]?.indent ?? 0) < before.indent
  );
}

function entryEnd(lines: Line[], start: number, pattern: RegExp): number {
  const indent = lines[start]?.indent ?? 0;
  const tagOnly = pattern.exec(lines[start]?.text ?? '')?.[0] === lines[start]?.text;
  let end = start + 1;
  for (let line = lines[end]; line; line = lines[++end]) {
    if (pattern.test(line.text) && line.indent <= indent + 2) break;
    if (line.gap > 0 && line.indent <= indent && !(tagOnly && end === start + 1)) break;
  }
  return end;
}

function paragraphsOf(lines: Line[]): string[] {
  const runs: string[][] = [];
  for (const line of lines.filter(({ text }) => text)) {
    if (runs.length > 0 && line.gap === 0) runs.at(-1)?.push(line.text);
    else runs.push([line.text]);
  }
  return runs.map(unwrap);
}

function addEntry(blocks: Block[], item: ListItem): void {
  const last = blocks.at(-1);
  if (last?.type === 'list' && last.style === 'definition') last.items.push(item);
  else blocks.push({ type: 'list', style: 'definition', items: [item] });
}

function referenceOf(anchor: string, citation: string, kind: Kind): Reference {
  const quoted = quotedTitle(citation);
  const title = quoted?.title ?? citation;
  const beside = quoted ? `${quoted.after} ${quoted.before}` : citation;
  // An erratum names the RFC that it corrects, and a draft may be tagged with the RFC that it revises.
  const isOther = /\bErrat(?:um|a) ID\b|\bwork in progress\b/i.test(citation);
  const number = isOther ? undefined : (RFC_NUMBER.exec(beside) ?? /^RFC[ -]?(\d{1,5})$/i.exec(anchor))?.[1];
  return { anchor, title, ...(Number(number) > 0 && { rfcNumber: Number(number) }), kind };
}

/** A title may hold quotation marks of its own, so it ends at the first that a comma or a stop goes with. */
function quotedTitle(citation: string): { before: string; title: string; after: string } | undefined {
  const open = citation.search(/["“]|``/);
  if (open < 0) return undefined;
  const rest = citation.slice(open).replace(/^(?:["“]|``)/, '');
  const close =
    /["”], (?=(?:RFC|STD|BCP|FYI) \d)/.exec(rest) ??
    /[,.](?:["”]|'')|(?:["”]|'')(?:[,.]|$)/.exec(rest) ??
    /["”]/.exec(rest);
  if (!close?.index) return undefined;
  return {
    before: citation.slice(0, open),
    title: rest.slice(0, close.index).trim(),
    after: rest.slice(close.index),
  };
}
