/** The sections that stand in words before or after the name of an RFC. */
import { matchAt, type Mention, type NamedSection, spanOf } from './mention';

const SPACE = String.raw`(?:[ \t\u00A0~]{1,3}|\n|&nbsp;)`;
/** U+FFFD is what the "§" of a Latin-1 file reads as. */
const LABEL = String.raw`(?:§§?|&sect;|\uFFFD|\\S\b|\b(?:(?:[Ss]ub-?)?[Ss]ections?|SECTION|[Ss]ec[ts]?\.?|[Cc]h(?:apter|ap\.|\.)|[Pp]ara(?:graph|\.)(?= \d+\.\d)|SEC\.?|[Cc]lause|[Aa]ppendi(?:x|ces)|APPENDIX|[Aa]pp\.|[Aa]nnex))`;
/** "5", "5.1.2", "A.2"; not the start of "5xx", "5.x" or "A client". */
const NUMBER = String.raw`((?:\d{1,3}|[A-Z](?=\.\d)|(?<=(?:[xX]|ces|pp\.|and|§)\s?)[A-Z])(?:\.\d{1,3}){0,7})(?![\w%]|\.[\dx*]\b|\.\d)`;
const LABELLED = `${LABEL}(?:${SPACE}|-|: )?${NUMBER}`;
/** What closes a name: "[RFC9110]", "**RFC 9110**", "[RFC 9110][http]", "RFC 9110's", "RFC 9110 (HTTP Semantics)". */
const CLOSING = String.raw`(?:\.txt|\]\[[\w -]{0,40}\]|</a>|[\])>}*_\x60]){0,3}(?:['’]s)?(?: \((?![^)]{0,60}(?:RFC|§|[Ss]ec))[A-Z][^()\n\f]{0,60}\))?`;

/** 'RFC 9110, "HTTP Semantics", §5' */
const TITLE = String.raw`(?:(?: [–—-]|[,:])? (?![^\n\f]{0,80}RFC)"[A-Z][^"\n\f]{1,80}"(?=,))?`;

const AFTER = new RegExp(
  `${CLOSING}${TITLE}(?:${SPACE}?([,:;/#.–—-]|--|in\\b|at\\b))?${SPACE}?[([]?(?:see )?${LABELLED}`,
  'dy',
);
/** "RFC 5321 4.2", "RFC 9110/5.1", "RFC 9110 (5.1)", "RFC 9110 s5.1"; not "RFC 1918 10.0.0.0" or "RFC 6749 2.0". */
const BARE =
  /\]?(?:[,:]? {1,2}[(#[]?|[/#:,([-]| [–—-] |,?\n(?=[\d.]{3,12}\)))(?:[sS]\.? ?)?((?:[1-9]\d?|[A-Z])(?:\.[1-9]\d?){1,6})(?![\w%+]|[./-]\d|\.[x*])/dy;
/** RFCXML: <xref target="RFC9110" section="5.1"/> */
const ATTRIBUTE = new RegExp(`" (?:sectionFormat="\\w{1,10}" )?section="${NUMBER}`, 'dy');
/** "4.2.1 of RFC 5280" */
const BARE_BEFORE = /(?<![\w.-])([1-9]\d?(?:\.[1-9]\d?){1,6}) of \[?$/d;
/** The later ones of "Sections 3.1, 3.2 and 4", "§3.1-3.4", "§5.1, §5.2". */
const NEXT = new RegExp(
  `(?:,?${SPACE}(?:and|or|&|to|through)${SPACE}|,${SPACE}?| ?[/–-] ?)(${LABEL}${SPACE}?)?${NUMBER}`,
  'dy',
);
const FIRST = new RegExp(LABELLED, 'dg');
/** From a section to the name: ' ("Not Found") of [', " in the ", ", ", " (". */
const TO_NAME = new RegExp(
  String.raw`^\.?(?:\]\([^\s)]{1,200}\)|[\])*_\x60]{1,2})?(?:,?${SPACE}(?:\([^()\f]{1,80}\)|["“][^"”\f]{1,80}["”]),?)?(?:${SPACE}(of|in|from)${SPACE}(?:the${SPACE})?(?:IETF${SPACE})?|,?${SPACE})(?:<a href=.|\{@link )?[[(<{*_\x60]{0,3}$`,
);
/** "Section 3 of the Fetch standard", "Section 4 in RFC 9111", "Section 2 above" */
const OF_ANOTHER = new RegExp(
  String.raw`\.?${SPACE}(?:of\b(?! (?:the|that) (?:RFC|spec\w*)\b(?! ?\d))|(?:in|from)${SPACE}\[?RFC|above\b|below\b)`,
  'y',
);
/** The longest way from the first of several sections to the name of their RFC. */
const REACH = 320;
/** A longer list is one of other numbers. */
const MAX_LISTED = 20;

/** Gives the mention its sections. `free` is where the mention before it ends. */
export function withSections(text: string, mention: Mention, free: number): Mention {
  if (mention.sections.length > 0) return mention;
  const [start, end] = mention.span;
  const before = sectionsBefore(text, Math.max(free, start - REACH), start);
  const after = before?.isBound ? [] : sectionsAfter(text, end, mention.form === 'words');
  const last = after.at(-1);
  if (last) return { ...mention, sections: after, span: [start, last.span[1]] };
  return before ? { ...mention, sections: before.sections, span: [before.start, end] } : mention;
}

function sectionsAfter(text: string, end: number, mayBeBare: boolean): NamedSection[] {
  const labelled = matchAt(AFTER, text, end);
  const match = labelled ?? (mayBeBare ? (matchAt(BARE, text, end) ?? matchAt(ATTRIBUTE, text, end)) : null);
  if (!match) return [];
  const span = spanOf(match, labelled ? 2 : 1);
  const name = text.slice(...span);
  // After a full stop the writer may speak of another text; a bare number before a word may be an amount.
  const isAmount =
    name.split('.').length === 2 && /^ (?!says|states|requires)[a-z]/.test(text.slice(span[1], span[1] + 12));
  const sections = listFrom(
    text,
    { name, span, isDoubtful: labelled ? /[.;]/.test(labelled[1] ?? '') : isAmount },
    match[0],
  );
  const kept = sections.findIndex((section) => matchAt(OF_ANOTHER, text, section.span[1]));
  if (kept < 0) return sections;
  // In "RFC 7230 Section 3 and Section 4 of RFC 9110" the first is still this RFC's.
  const [previous, other] = [sections[kept - 1], sections[kept]];
  return previous && other && /[§cx]/.test(text.slice(previous.span[1], other.span[0]))
    ? sections.slice(0, kept)
    : [];
}

function sectionsBefore(
  text: string,
  from: number,
  to: number,
): { sections: NamedSection[]; start: number; isBound: boolean } | undefined {
  const stretch = text.slice(from, to);
  for (const first of stretch.matchAll(FIRST)) {
    const sections = listFrom(text, { name: first[1] ?? '', span: spanOf(first, 1, from) }, first[0]);
    const link = TO_NAME.exec(text.slice(sections.at(-1)?.span[1], to));
    if (!link) continue;
    const isBound = link[1] !== undefined;
    // "## Section 2\nRFC 9110 says" is a heading of the writer's own.
    if (!isBound && link[0].includes('\n')) continue;
    return { sections, start: from + first.index, isBound };
  }
  const bare = BARE_BEFORE.exec(stretch);
  if (!bare) return undefined;
  // "version 1.1 of RFC 2616", "step 2.3 of RFC 6265"
  const isDoubtful = /\b(?!(?:see|in|per|to|by|and|with|from|under) $)[a-z]{1,20} $/i.test(
    stretch.slice(0, bare.index),
  );
  const span = spanOf(bare, 1, from);
  return { sections: [{ name: bare[1] ?? '', span, isDoubtful }], start: span[0], isBound: true };
}

function listFrom(text: string, first: NamedSection, written: string): NamedSection[] {
  const isPlural = /§§|ions|ces|ecs/.test(written);
  const sections = [first];
  for (let next = matchAt(NEXT, text, first.span[1]); next; next = matchAt(NEXT, text, spanOf(next, 2)[1])) {
    if (sections.length === MAX_LISTED) break;
    const [, label, name = ''] = next;
    // "Section 15.5, 404 is…" lists no section 404.
    if (!label && !name.includes('.') && !(isPlural && name.length < 3)) break;
    sections.push({ name, span: spanOf(next, 2), isDoubtful: first.isDoubtful || (!label && !isPlural) });
  }
  return sections;
}
