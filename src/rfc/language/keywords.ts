/** The one scanner for BCP 14 keywords. It finds them; whether one is in use is for mentions.ts to say. */
import type { Level } from '../document/document';

export interface Keyword {
  level: Level;
  /** Where it stands, both words of it: [start, end). */
  start: number;
  end: number;
  /** "MAY NOT", which BCP 14 does not define. */
  ambiguous?: true;
}

const WORD =
  /(?<![A-Za-z\d#]|\w[-_])(?:MUST|SHALL|SHOULD|MAY|REQUIRED|RECOMMENDED|OPTIONAL)(?![A-Za-z\d]|_\w|-\d)/g;
/** "MUST NOT", "MUST not", "MUST never", "MUST *NOT*"; but "MUST not only" is a MUST. */
const NEGATION_AFTER = /^[*_]?\s{1,80}[*_]?(?:NOT|[Nn]ot|NEVER|never)(?![A-Za-z\d-]| only\b)/;
const NEGATION_BEFORE = /(?<![\w-])(?:NOT|[Nn]ot)\s{1,8}$/;
const REACH = 96;
const REACH_BACK = 12;

/** Labels such as MUST-10, a DTD's #REQUIRED, and "not REQUIRED", are no keywords. */
export function findKeywords(text: string): Keyword[] {
  const keywords: Keyword[] = [];
  // `matchAll` copies its pattern, which costs more than this search.
  if (text.search(WORD) < 0) return keywords;
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const end = start + word.length;
    if (word === 'REQUIRED' || word === 'RECOMMENDED' || word === 'OPTIONAL') {
      const not = NEGATION_BEFORE.exec(text.slice(Math.max(0, start - REACH_BACK), start))?.[0];
      if (!not || word === 'OPTIONAL') keywords.push({ level: word, start, end });
      else if (word === 'RECOMMENDED')
        keywords.push({ level: 'NOT RECOMMENDED', start: start - not.length, end });
      continue;
    }
    const not = NEGATION_AFTER.exec(text.slice(end, end + REACH))?.[0];
    if (!not) keywords.push({ level: word as Level, start, end });
    else if (word === 'MAY') keywords.push({ level: word, start, end: end + not.length, ambiguous: true });
    else keywords.push({ level: `${word} NOT` as Level, start, end: end + not.length });
  }
  return keywords;
}
