/** The documents and the place that a query names, apart from its other words. */
import { isRfcNumber, readRfcNumber } from '../document/numbers';
import { findSectionPhrases, SECTION_NUMBER } from '../document/section-numbers';
import { wordsIn } from '../language/tokens';
import { NAME, QUOTED } from './query';

export interface QueryNames {
  rfcs: number[];
  /** "BCP14", "STD7" */
  series: string[];
  /** Without their revisions: "draft-ietf-quic-transport". */
  drafts: string[];
  /** Of the one RFC that is named. */
  section?: string;
  /** Of a requirement in that section. */
  id?: string;
  rest: string;
}

/** "draft-ietf-quic-transport-34.txt", alone or at the end of an address. */
const DRAFT =
  /(?:https?:\/\/[\w./]{1,80}\/)?\b(draft(?:-[a-z\d]{1,40}(?:\.\d{1,3})?){2,20})(?:\.(?:txt|html|xml))?/gi;
const REVISION = /-\d\d$/;
/** "RFC 9110, 15.5.5", "9110 15.5.5", "rfc9110#15.5.5", "8446 C.4" */
const BARE_SECTION = new RegExp(
  String.raw`^(?:RFC[ -]?)?(\d{1,5})[ ,:#/]{1,3}(?=(?:\d+|[A-Z])\.\d)(${SECTION_NUMBER})\.?$`,
  'i',
);
/** "9110 §15.5.5", "9110 section 8", "6455 R-5.3-2" */
const BARE_RFC = /^\d{1,5}(?=[ ,:]{0,3}(?:§|sec(?:tion|\.)? ?\d|appendix [A-Z]\b|R-\w))/i;
/** "R-5.3-2", "R-A.1-i3" */
const REQUIREMENT_ID = /\bR-((?:\d{1,3}|[A-Z])(?:\.\d{1,3}){0,9})-i?\d{1,4}\b/i;

/** The section or the requirement that a query names, and the query without it. */
export function readSection(typed: string): Pick<QueryNames, 'section' | 'id' | 'rest'> {
  // "…/rfc9110.html#section-15.5.5-2" ends in the number of a paragraph.
  const text = typed
    .replace(BARE_SECTION, 'RFC $1 §$2')
    .replace(BARE_RFC, 'RFC $& ')
    .replace(/#(section|appendix)-([\w.]+)(?:-[\d.]+)?/i, ' $1 $2');
  const [id, section] = REQUIREMENT_ID.exec(text) ?? [];
  if (id) return { id, section, rest: text.replace(id, ' ') };
  const [phrase] = findSectionPhrases(text);
  if (!phrase) return { rest: typed };
  const [start, end] = phrase.span;
  const rest = `${text.slice(0, start)} ${text.slice(end).replace(/^ (?:of|in)\b/i, '')}`;
  return { section: phrase.sections[0].number, rest };
}

export function readNames(text: string): QueryNames {
  const { section, id, rest } = readSection(text);
  const names = namesIn(rest);
  return section && names.rfcs.length === 1 ? { ...names, section, id } : namesIn(text);
}

function namesIn(text: string): QueryNames {
  // A number alone is an RFC's, but may also be a status code or a port.
  const names: QueryNames = { rfcs: [readRfcNumber(text) ?? []].flat(), series: [], drafts: [], rest: '' };
  if (names.rfcs.length > 0) return { ...names, rest: /^\d+$/.test(text) ? text : '' };
  const takeDraft = (_: string, draft: string): string => {
    names.drafts.push(draft.toLowerCase().replace(REVISION, ''));
    return ' ';
  };
  const takeName = (_: string, series: string, number: string): string => {
    if (series.toUpperCase() !== 'RFC') names.series.push(series.toUpperCase() + Number(number));
    else if (isRfcNumber(Number(number))) names.rfcs.push(Number(number));
    return ' ';
  };
  // Splitting leaves what was quoted at the odd places. A name among other quoted words is part of the phrase.
  names.rest = text
    .split(QUOTED)
    .map((part, place) =>
      place % 2 === 1 && wordsIn(part.replace(NAME, '')).length > 0
        ? `"${part}"`
        : part.replace(DRAFT, takeDraft).replace(NAME, takeName),
    )
    .join(' ');
  return names;
}
