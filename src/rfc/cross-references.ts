/** What each section points to: sections of this RFC, and other RFCs or their sections. */
import { passages } from './blocks';
import type { CrossReferences, ExternalLink } from './document';
import type { ParsedRfc, Reference } from './model';

/** "3.5", "A.2", "B" */
const NUMBER = String.raw`(?:\d{1,3}|[A-Z](?![\w-]))(?:\.\d{1,3}){0,9}(?!\d)`;
/** "(Framing)" or '("Framing")' after a number. */
const ASIDE = String.raw`(?: \((?![Ss]ee |[Ss]ection)[^()[\]]{1,80}\))?`;
const WORD = String.raw`(?:(?:[Ss]ub-?)?[Ss]ections?|SECTIONS?|[Ss]ect?s?\.|[Aa]ppendix|[Aa]ppendices|APPENDIX|Annex|§§?)`;
const JOIN = String.raw`(?:,? (?:and|or|and/or|&|through|thru|to) |, | ?[-–/] ?)`;
/** "Section 3", "Sections 3.1, 3.2 and 4", "Sections 4.1 through 4.3", "Section 2 and Appendix B" */
const PLACES = new RegExp(
  String.raw`(?<!\w)${WORD} ?${NUMBER}(?:${ASIDE}${JOIN}(?:(?:in )?${WORD} ?)?${NUMBER}){0,30}`,
  'g',
);
const PLACE = new RegExp(
  String.raw`\([^()]*\)|(${WORD})|(through|thru|to|[-–])|(?<![A-Za-z])(${NUMBER})`,
  'g',
);

/** "[RFC793]", "[12]", "RFC 793", "RFC 793 [12]" */
const CITATION = String.raw`(?:\[[^[\]\s,]{1,50}\]|\[?\bRFC[ -]?\d{1,5}\b\]?)`;
const CITATIONS = /\[([^[\]]{1,100})\]|\bRFC[ -]?(\d{1,5})\b/g;
/** Up to a few words of a title, within one clause: "of the Internet Message Format [RFC5322]". */
const TITLE = String.raw`(?:"[^"]{1,150}",? |(?!(?:and|or|is|are|as|which|that|this|in|see|with|by)\b)[^\s,;:.()[\]]{1,30}(?:\.\d{1,2})? |\([\w/-]{1,12}\) )`;
/** What follows the number: " of [RFC793]", ' ("Framing") in RFC 793', " of TCP [RFC793]", " [RFC793]" */
const CITED_AFTER = new RegExp(
  String.raw`^\.?${ASIDE}(?:,? "[^"]{1,100}")?(?:,? (?:of|in|from) (?:STD \d{1,3}, |BCP \d{1,3}, )?${TITLE}{0,8}?\(?| \(?(?=\[)|, (?=${CITATION}[).]))(${CITATION})`,
);
/** What precedes the word: "[RFC5234], ", "RFC 793 ", "[RFC793] (", "[RFC793], in " */
const CITED_BEFORE = new RegExp(String.raw`(${CITATION})(?:'s|\)?[,:]?)(?: in| at)? ?\(?(?:see )?$`);
const OF_THIS_DOCUMENT = /^\.?,? (?:(?:of|in) (?:this|the present) |below|above)/;
/** "of that document" is the one cited last; "of the Unicode Standard" is no RFC at all. */
const OF_THAT_DOCUMENT =
  /^ (?:(?:of|in) (?:that|the same) (?:document|specification|RFC|memo)|thereof|therein)/;
const OF_ANOTHER_WORK = /^\.? of (?:the )?(?!Appendix|Section)[A-Z"]/;
const REACH_AFTER = 300;
const REACH_BEFORE = 70;
/** "Sections 1 to 400" is no range of sections. */
const MAX_RANGE = 30;

type Tags = Map<string, number | undefined>;

interface Place {
  number: string;
  /** Absent for a section of this RFC. */
  rfc?: number;
}

export function findCrossReferences(rfc: number, parsed: ParsedRfc): CrossReferences[] {
  const tags = indexTags(parsed.references);
  const indexOfNumber = new Map<string | undefined, number>();
  parsed.sections.forEach(({ number }, index) => {
    if (!indexOfNumber.has(number)) indexOfNumber.set(number, index);
  });
  return parsed.sections.map((section, index) => {
    const local = new Set(section.linksTo);
    const cited = new Map<number, Set<string>>();
    const cite = (other: number): Set<string> => cited.get(other) ?? cited.set(other, new Set()).get(other)!;
    for (const passage of [section.title, ...passages(section.blocks)]) {
      const text = passage.includes('\n') ? passage.replace(/\s+/g, ' ') : passage;
      for (const other of citedRfcs(text, tags)) cite(other);
      for (const place of findPlaces(text, tags)) {
        if (place.rfc && place.rfc !== rfc) cite(place.rfc).add(place.number);
        else local.add(indexOfNumber.get(place.number) ?? index);
      }
    }
    local.delete(index);
    cited.delete(rfc);
    const external = [...cited].flatMap(([other, numbers]): ExternalLink[] =>
      numbers.size > 0 ? [...numbers].map((number) => ({ rfc: other, section: number })) : [{ rfc: other }],
    );
    return { local: [...local].sort((a, b) => a - b), external };
  });
}

/** The RFC behind each tag; undefined for another kind of work, or for a group of several RFCs. */
function indexTags(references: Reference[]): Tags {
  const tags: Tags = new Map();
  for (const { anchor, citedAs = anchor, rfcNumber } of references) {
    tags.set(citedAs, tags.has(citedAs) && tags.get(citedAs) !== rfcNumber ? undefined : rfcNumber);
  }
  return tags;
}

/** "[RFC793]", "[3, 7]", "RFC 793" */
function citedRfcs(text: string, tags: Tags): number[] {
  return [...text.matchAll(CITATIONS)].flatMap(([, bracketed, number]) => {
    if (bracketed === undefined) return Number(number) || [];
    return bracketed
      .split(/[,;] ?/)
      .flatMap((tag) => tags.get(tag) ?? (Number(/\bRFC[ -]?(\d{1,5})\b/i.exec(tag)?.[1]) || []));
  });
}

function findPlaces(text: string, tags: Tags): Place[] {
  return [...text.matchAll(PLACES)].flatMap(({ 0: phrase, index }): Place[] => {
    const after = text.slice(index + phrase.length, index + phrase.length + REACH_AFTER);
    const numbers = numbersIn(phrase);
    if (OF_THIS_DOCUMENT.test(after)) return numbers.map((number) => ({ number }));
    const citation =
      CITED_AFTER.exec(after)?.[1] ??
      CITED_BEFORE.exec(text.slice(Math.max(0, index - REACH_BEFORE), index))?.[1] ??
      OF_THAT_DOCUMENT.exec(after)?.[0];
    if (!citation) return OF_ANOTHER_WORK.test(after) ? [] : numbers.map((number) => ({ number }));
    const rfc = OF_THAT_DOCUMENT.test(citation)
      ? citedRfcs(text.slice(Math.max(0, index - REACH_AFTER), index), tags).at(-1)
      : citedRfcs(citation, tags)[0];
    return rfc ? numbers.map((number) => ({ number, rfc })) : [];
  });
}

function numbersIn(phrase: string): string[] {
  const numbers: string[] = [];
  let isRange = false;
  for (const [, , range, number] of phrase.matchAll(PLACE)) {
    if (range) isRange = true;
    if (!number) continue;
    if (isRange) numbers.push(...between(numbers.at(-1) ?? '', number));
    numbers.push(number);
    isRange = false;
  }
  return numbers;
}

/** Between 4.1 and 4.4 stand 4.2 and 4.3. */
function between(first: string, last: string): string[] {
  const prefix = first.slice(0, first.lastIndexOf('.') + 1);
  const from = Number(first.slice(prefix.length));
  const count = Number(last.slice(prefix.length)) - from - 1;
  if (!last.startsWith(prefix) || !Number.isInteger(count) || count > MAX_RANGE) return [];
  return Array.from({ length: count }, (_, step) => `${prefix}${from + step + 1}`);
}
