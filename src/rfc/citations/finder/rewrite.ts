/** Points citations at the sections that replaced theirs. Only numbers and anchors change; in doubt, nothing does. */
import { hasKeyword } from '../../language/keywords';
import type { CheckedCitation } from '../checked';
import { editableText } from './editable';
import type { FoundCitation, WrittenCitation } from './find';
import type { RfcMention, TextSpan } from './mention';

interface Edit {
  span: TextSpan;
  text: string;
}

type NewSection = NonNullable<CheckedCitation['replacement']>;

/** "[RFC7231]: https://…", ".. _RFC 7231: https://…": other lines link to it by this name. */
const LINK_DEFINITION = /^[ \t/*#!]{0,20}(?:\[[^\]\n]{1,80}\]|\.\. _[^:\n]{1,80}):/gm;
/** "while Section 6.5.5 defines", "(see also 6.5.5)", "page 65": it would now be read as the successor's. */
const OTHER_PLACE = /(?:§|\b(?:sec(?:tion)?s?\.?|appendix|page)) ?[A-Z]?\.?\d|(?<![\w/.])\d+\.\d+\.\d/i;
/** The writer knows that it is old. */
const HISTORY = /\b(?:former|previous|original)ly\b|\b(?:obsolete|supersede|deprecate)/i;
/** How far along a line a number may still speak of the same citation. */
const NEARBY = 300;

/** `all` are the citations of `source`; `candidates`, those of them that were checked. */
export function rewriteCitations<Candidate extends { found: FoundCitation; checked: CheckedCitation }>(
  path: string,
  source: string,
  all: FoundCitation[],
  candidates: Candidate[],
): { text: string; rewritten: Candidate[] } {
  const editable = editableText(path, source);
  const rest = withoutCitedSections(source, all);
  const linkNames = new Set(
    [...source.matchAll(LINK_DEFINITION)].flatMap(([name]) => name.match(/\d+/g) ?? []).map(Number),
  );
  const rewritten: Candidate[] = [];
  const edits: Edit[] = [];
  for (const candidate of candidates) {
    const { found, checked } = candidate;
    const { replacement } = checked;
    if (found.mentions.some(({ digits }) => editable[digits[0]] === '\0')) continue;
    if (!checked.quote && looksQuoted(found.written)) continue;
    if (!replacement || found.isUnsafeToRewrite || isRepeatedNearby(rest, found, checked)) continue;
    if (dependsOnItsWords(rest, found)) continue;
    // "RFC 7231 §6.1, unlike RFC 9110" names the old one on purpose.
    if (numbersAround(source, found).includes(String(replacement.rfc))) continue;
    const isLinkName = ({ form, span: [start, end] }: RfcMention): boolean =>
      form === 'words' && /[[\]`_]/.test(source.slice(Math.max(start - 1, 0), end + 1));
    if (linkNames.has(Number(checked.rfc)) && found.mentions.some(isLinkName)) continue;
    const own = found.mentions.map((mention) => editsOf(source, mention, replacement));
    if (!own.every((each) => each !== undefined)) continue;
    edits.push(...own.flat());
    rewritten.push(candidate);
  }
  let [text, kept] = ['', 0];
  for (const edit of edits.sort((a, b) => a.span[0] - b.span[0])) {
    text += source.slice(kept, edit.span[0]) + edit.text;
    kept = edit.span[1];
  }
  return { text: text + source.slice(kept), rewritten };
}

/** Words that look quoted, and were not found in the old RFC, cannot be shown to be the successor's. */
function looksQuoted({ quote, looseTie }: WrittenCitation): boolean {
  return !!quote && (looseTie !== 'unmarked' || hasKeyword(quote) || /…|\.{3}/.test(quote));
}

/** Undefined where the mention cannot be rewritten by its numbers alone. */
function editsOf(source: string, mention: RfcMention, { rfc, section, url }: NewSection): Edit[] | undefined {
  const { form, span, digits } = mention;
  const number: Edit = { span: digits, text: String(rfc) };
  const [old] = mention.sections;
  const isAnchor = old !== undefined && source[old.span[0]] === '#';
  // Code elsewhere may call a function by its name.
  if (form === 'identifier' || old?.isDoubtful) return undefined;
  if (form === 'mirror') return !old || isAnchor ? [{ span, text: url }] : undefined;
  if (!old) return [number];
  if (isAnchor) return [number, { span: old.span, text: url.slice(url.indexOf('#')) }];
  // "14.2{5,6}", "6.4.2-3", "4.2b"
  if (/^(?:[a-z]|\S?\d| ?[-–&/] ?\d)/.test(source.slice(old.span[1], old.span[1] + 4))) return undefined;
  // A title between the two numbers would be the old one, and "Section" does not fit an appendix.
  const between = source.slice(Math.min(digits[1], old.span[1]), Math.max(digits[0], old.span[0]));
  const hasTitle = /\([^()]*\)|["“]/.test(between);
  return hasTitle || /^\d/.test(old.name) !== /^\d/.test(section)
    ? undefined
    : [number, { span: old.span, text: section }];
}

/** The source with blanks in place of the numbers of each citation that names a section. */
function withoutCitedSections(source: string, all: FoundCitation[]): string {
  const characters = source.split('');
  for (const { written, mentions } of all) {
    if (written.section === undefined) continue;
    for (const { span, digits, sections, form } of mentions)
      for (const blank of form === 'words' ? [span] : [digits, ...sections.map((each) => each.span)])
        characters.fill(' ', ...blank);
  }
  return characters.join('');
}

/** The nearest first, which ends at `start`. */
function linesBefore(text: string, start: number): string[] {
  return text
    .slice(Math.max(0, start - NEARBY), start)
    .split(/\r\n?|\n/)
    .reverse();
}

/** Its line and the next go on about the old RFC. */
function dependsOnItsWords(rest: string, { mentions }: FoundCitation): boolean {
  const start = mentions[0]?.span[0] ?? 0;
  const [before = ''] = linesBefore(rest, start);
  const [after = '', next = ''] = rest.slice(start, start + 2 * NEARBY).split(/\r\n?|\n/);
  return OTHER_PLACE.test(`${before} ${after} ${next}`) || HISTORY.test(before + after);
}

/** The words around it repeat its RFC or section, and would go on naming the old one: "[Section 3.2](…#section-3.2)". */
function isRepeatedNearby(rest: string, found: FoundCitation, { rfc, section }: CheckedCitation): boolean {
  return numbersAround(rest, found).some((number) => number === String(rfc) || number === section);
}

/** Those on a citation's lines. An address that starts its line serves the sentence above, too. */
function numbersAround(text: string, { mentions }: FoundCitation): string[] {
  const [start, end] = [mentions[0]?.span[0] ?? 0, mentions.at(-1)?.span[1] ?? 0];
  const [own = '', above = ''] = linesBefore(text, start);
  const servesAbove = mentions[0]?.form === 'link' && !/\w/.test(own) && !/https?:|§|section/i.test(above);
  const after = /^.*/.exec(text.slice(end, end + NEARBY))?.[0];
  return `${servesAbove ? above : ''} ${own}${text.slice(start, end)}${after}`.match(/\d+(?:\.\d+)*/g) ?? [];
}
