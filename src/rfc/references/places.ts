/** Sections named in running text, and whose they are. */
import { findSectionPhrases, numbersOf } from '../document/section-numbers';
import { citedRfcs, type Tags } from './citations';

interface NamedPlace {
  number: string;
  /** Absent for a section of this RFC. */
  rfc?: number;
  /** Where the words that name it stand, perhaps with other sections: [start, end). */
  phrase: [number, number];
}

/** "(Framing)" or '("Framing")' after a number. */
const ASIDE = String.raw`(?: \((?![Ss]ee |[Ss]ection)[^()[\]]{1,80}\))?`;

/** "[RFC793]", "[12]", "RFC 793" */
const CITATION = String.raw`(?:\[[^[\]]{1,50}\]|\bRFC[ -]?\d{1,5}\b)`;
/** What narrows a section down: "4.e", "4.2(b)", "3, paragraph 2", "3 and Figure 2", "3 (Framing)", '3, "Framing",' */
const DETAIL = String.raw`(?:\.?[a-z]\b|\([a-z\d]\))?(?:(?:,| and) (?:[Pp]aragraph|[Ii]tem|[Ss]tep|[Pp]age|Figure|Table) \w{1,4})?${ASIDE}(?:,? "[^"]{1,100}")?`;
/** A word of a title, within one clause: "of the Internet Message Format [RFC5322]". */
const TITLE_WORD = String.raw`(?:"[^"]{1,150}",? |(?!(?:is|are|as|which|that|this|see|by|Section)\b|(?:and|or|in|with) (?!(?:the )?[A-Z][a-z]))[^\s,;:.()[\]"]{1,30}(?:\.\d{1,3})? |\([\w/-]{1,12}\) )`;
const SERIES = String.raw`(?:(?:STD|BCP) \d{1,3}, )?`;
const CITED_AFTER = new RegExp(
  `^${DETAIL}(?:${[
    // " of [RFC793]", " of the TCP specification [RFC793]"
    String.raw`(?:[.),]|, respectively,)? of ${SERIES}${TITLE_WORD}{0,14}?\(?`,
    // " in RFC 793", " in TCP [RFC793]"; but not " in addition to [RFC793]"
    String.raw`,? (?:in|from) ${SERIES}(?:(?:the )?[A-Z][\w/.-]{0,20} ){0,5}?`,
    // " [RFC793]", ", RFC 793)"
    String.raw` \(?(?=\[)|, (?=${CITATION}[).])`,
  ].join('|')})(${CITATION})`,
);
/** "[RFC5234], ", "RFC 793 ", "[RFC793] (", "RFC 6991: Common YANG Data Types, " */
const CITED_BEFORE = new RegExp(
  String.raw`(${CITATION})(?:(?:'s|\)?[,:]?)(?: (?:in particular|especially|specifically|notably),?)?(?: in| at)?|(?:: [A-Z][^.;"[\]]{1,120}|,? "[^"]{1,120}"),| -+) ?\(?$`,
);
/** "[RFC793, Section 3]" */
const CITED_AROUND = /\[([^[\]\s,]{1,50}),? $/;
const OF_THIS_DOCUMENT = new RegExp(
  String.raw`^${DETAIL}\.?,? \(?(?:(?:of|in) (?:this|the present|the current) |below|above)`,
);
const OF_THAT_DOCUMENT =
  /^ (?:(?:of|in) (?:that|the same) (?:document|specification|RFC|memo)|thereof|therein)/;
/** "of the Unicode Standard", "of the base specification": not this RFC, and no RFC that can be named. */
const OF_ANOTHER_WORK = new RegExp(
  String.raw`^${DETAIL} of (?!(?:the (?:document|memo)|Appendix|Section)\b)`,
);
const REACH_AFTER = 300;
const REACH_BEFORE = 140;

export function findPlaces(text: string, tags: Tags): NamedPlace[] {
  // Most text has no label of a section, which is much quicker to tell than to read one.
  if (!/sec[ts.]|appe|anne/i.test(text) && !text.includes('§')) return [];
  return findSectionPhrases(text).flatMap((phrase): NamedPlace[] => {
    if (phrase.isInformal) return [];
    const [start, end] = phrase.span;
    const before = text.slice(Math.max(0, start - REACH_BEFORE), start);
    const owner = ownerOf(before, text.slice(end, end + REACH_AFTER), tags);
    if (owner === 'unknown') return [];
    const rfc = owner === 'this' ? undefined : owner;
    return numbersOf(phrase).map((number) => ({ number, rfc, phrase: phrase.span }));
  });
}

function ownerOf(before: string, after: string, tags: Tags): number | 'this' | 'unknown' {
  if (OF_THIS_DOCUMENT.test(after)) return 'this';
  if (OF_THAT_DOCUMENT.test(after)) return citedRfcs(before, tags).at(-1) ?? 'unknown';
  const around = CITED_AROUND.exec(before)?.[1];
  const citation = CITED_AFTER.exec(after)?.[1] ?? (around ? `[${around}]` : CITED_BEFORE.exec(before)?.[1]);
  if (citation) return citedRfcs(citation, tags)[0] ?? 'unknown';
  return OF_ANOTHER_WORK.test(after) ? 'unknown' : 'this';
}
