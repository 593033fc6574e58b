/** The documents and the place that a query names, apart from its other words. */
import { isRfcNumber, readRfcNumber } from '../document/numbers';
import { wordsIn } from '../language/tokens';
import { NAME, QUOTED } from './query';

export interface Names {
  rfcs: number[];
  /** "BCP14", "STD7" */
  series: string[];
  /** Without their revisions: "draft-ietf-quic-transport". */
  drafts: string[];
  /** Of the one RFC that is named. */
  section?: string;
  rest: string;
}

/** "draft-ietf-quic-transport-34.txt", alone or at the end of an address. */
const DRAFT =
  /(?:https?:\/\/[\w./]{1,80}\/)?\b(draft(?:-[a-z\d]{1,40}(?:\.\d{1,3})?){2,20})(?:\.(?:txt|html|xml))?/gi;
const REVISION = /-\d\d$/;
/** "Section 15.5.5 of", "§ 4", "#appendix-A.2", "sec. 3" */
const SECTION =
  /(?:§{1,2}|#?\b(?:section|sect?\.?|appendix))[ -]?((?:\d{1,3}|[A-Z]\b)(?:\.\d{1,3}){0,8})\b(?:-[\d.]{1,9})?(?: (?:of|in)\b)?/i;
/** "RFC 9110, 15.5.5" */
const BARE_SECTION = /(?<=^RFC ?\d{1,5},? )(\d{1,3}(?:\.\d{1,3}){1,8})$/i;

/** The section that a query names, and the query without it. */
export function readSection(text: string): { section?: string; rest: string } {
  const named = SECTION.exec(text) ?? BARE_SECTION.exec(text);
  return { section: named?.[1]?.toUpperCase(), rest: named ? text.replace(named[0], ' ') : text };
}

export function readNames(text: string): Names {
  const { section, rest } = readSection(text);
  const names = namesIn(rest);
  return section && names.rfcs.length === 1 ? { ...names, section } : namesIn(text);
}

function namesIn(text: string): Names {
  // A number alone is an RFC's, but may also be a status code or a port.
  const names: Names = { rfcs: [readRfcNumber(text) ?? []].flat(), series: [], drafts: [], rest: '' };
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
