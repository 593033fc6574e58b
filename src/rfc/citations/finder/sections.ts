/** Which sections before or after the name of an RFC are that RFC's. */
import {
  findSectionPhrases,
  SECTION_LABEL,
  SECTION_NUMBER,
  sectionPhraseAt,
  sectionsFrom,
  type WrittenSection,
} from '../../document/section-numbers';
import { matchAt, type RfcMention, type NamedSection, spanOf } from './mention';

const SPACE = String.raw`(?:[ \t\u00A0~]{1,3}|\n|&nbsp;)`;
/** What closes a name: "[RFC9110]", "**RFC 9110**", "[RFC 9110][http]", "RFC 9110's", "RFC 9110 (HTTP Semantics)". */
const CLOSING = String.raw`(?:\.txt|\]\[[\w -]{0,40}\]|</a>|[\])>}*_\x60]){0,3}(?:['’]s)?(?: \((?![^)]{0,60}(?:RFC|§|[Ss]ec))[A-Z][^()\n\f]{0,60}\))?`;

/** 'RFC 9110, "HTTP Semantics", §5' */
const TITLE = String.raw`(?:(?: [–—-]|[,:])? (?![^\n\f]{0,80}RFC)"[A-Z][^"\n\f]{1,80}"(?=,))?`;

/** From a name to the label of a section. */
const TO_LABEL = new RegExp(
  `${CLOSING}${TITLE}(?:${SPACE}?([,:;/#.–—-]|--|in\\b|at\\b))?${SPACE}?[([]?(?:see )?(?=${SECTION_LABEL})`,
  'iy',
);
/** "RFC 5321 4.2", "RFC 9110/5.1", "RFC 9110 (5.1)", "RFC 9110 s5.1"; not "RFC 1918 10.0.0.0" or "RFC 6749 2.0". */
const BARE =
  /\]?(?:[,:]? {1,2}[(#[]?|[/#:,([-]| [–—-] |,?\n(?=[\d.]{3,12}\)))(?:[sS]\.? ?)?((?:[1-9]\d?|[A-Z])(?:\.[1-9]\d?){1,6})(?![\w%+]|[./-]\d|\.[x*])/dy;
/** RFCXML: <xref target="RFC9110" section="5.1"/> */
const ATTRIBUTE = new RegExp(`" (?:sectionFormat="\\w{1,10}" )?section="(${SECTION_NUMBER})"`, 'dy');
/** "4.2.1 of RFC 5280" */
const BARE_BEFORE = /(?<![\w.-])([1-9]\d?(?:\.[1-9]\d?){1,6}) of \[?$/d;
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

/** Gives the mention its sections. `free` is where the mention before it ends. */
export function withSections(text: string, mention: RfcMention, free: number): RfcMention {
  if (mention.sections.length > 0) return mention;
  const [start, end] = mention.span;
  const before = sectionsBefore(text, Math.max(free, start - REACH), start);
  const after = before?.isBound ? [] : sectionsAfter(text, end, mention.form === 'words');
  const last = after.at(-1);
  if (last) return { ...mention, sections: after, span: [start, last.span[1]] };
  return before ? { ...mention, sections: before.sections, span: [before.start, end] } : mention;
}

function sectionsAfter(text: string, end: number, mayBeBare: boolean): NamedSection[] {
  const lead = matchAt(TO_LABEL, text, end);
  const phrase = lead && sectionPhraseAt(text, end + lead[0].length);
  // After a full stop the writer may speak of another text.
  const labelled = phrase && named(phrase.sections, /[.;]/.test(lead[1] ?? ''));
  const sections = labelled ?? (mayBeBare ? bareSections(text, end) : []);
  const kept = sections.findIndex((section) => matchAt(OF_ANOTHER, text, section.span[1]));
  if (kept < 0) return sections;
  // In "RFC 7230 Section 3 and Section 4 of RFC 9110" the first is still this RFC's.
  const [previous, other] = [sections[kept - 1], sections[kept]];
  return previous && other && /[§cx]/.test(text.slice(previous.span[1], other.span[0]))
    ? sections.slice(0, kept)
    : [];
}

function bareSections(text: string, end: number): NamedSection[] {
  const match = matchAt(BARE, text, end) ?? matchAt(ATTRIBUTE, text, end);
  if (!match) return [];
  const [number = '', span] = [match[1], spanOf(match, 1)];
  const isAmount =
    number.split('.').length === 2 &&
    /^ (?!says|states|requires)[a-z]/.test(text.slice(span[1], span[1] + 12));
  return named(sectionsFrom(text, { number, span }), isAmount);
}

function sectionsBefore(
  text: string,
  from: number,
  to: number,
): { sections: NamedSection[]; start: number; isBound: boolean } | undefined {
  const stretch = text.slice(from, to);
  for (const { sections, span } of findSectionPhrases(stretch)) {
    const link = TO_NAME.exec(stretch.slice(span[1]));
    const isBound = link?.[1] !== undefined;
    // "## Section 2\nRFC 9110 says" is a heading of the writer's own.
    if (link && (isBound || !link[0].includes('\n')))
      return { sections: named(sections, false, from), start: from + span[0], isBound };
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

/** The list ends before a number such as the 2 of "Section 3, 2 bytes". */
function named(sections: WrittenSection[], areDoubtful: boolean, shift = 0): NamedSection[] {
  const other = sections.findIndex(({ number, isDoubtful }) => isDoubtful && !number.includes('.'));
  return sections
    .slice(0, other < 0 ? undefined : other)
    .map(({ number, span: [start, end], isDoubtful }) => ({
      name: number,
      span: [start + shift, end + shift],
      isDoubtful: areDoubtful || isDoubtful,
    }));
}
