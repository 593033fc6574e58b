/** The keywords of BCP 14, and the scanner that finds them. Whether one is in use is for rfc/requirements to say. */
import { matchesOf } from './tokens';

export const LEVELS = [
  'MUST',
  'MUST NOT',
  'REQUIRED',
  'SHALL',
  'SHALL NOT',
  'SHOULD',
  'SHOULD NOT',
  'RECOMMENDED',
  'NOT RECOMMENDED',
  'MAY',
  'OPTIONAL',
] as const;
export type Level = (typeof LEVELS)[number];
export type Strength = 'must' | 'should' | 'may';

export function strengthOf(level: Level): Strength {
  if (level === 'MAY' || level === 'OPTIONAL') return 'may';
  return level.startsWith('SHOULD') || level.endsWith('RECOMMENDED') ? 'should' : 'must';
}

export function forbids(level: Level): boolean {
  return level.includes('NOT');
}

/** BCP 14 gives one meaning to MUST, SHALL and REQUIRED, and to SHOULD and RECOMMENDED. */
export function sameForce(a: Level, b: Level): boolean {
  return strengthOf(a) === strengthOf(b) && forbids(a) === forbids(b);
}

export interface Keyword {
  level: Level;
  /** Where it stands, both words of it: [start, end). */
  start: number;
  end: number;
  /** "MAY NOT", which BCP 14 does not define. */
  ambiguous?: true;
}

/** Sources for patterns, so that no other file spells the keywords out: the verbs, the adjectives, and all. */
export const MODAL = '(?:MUST|SHALL|SHOULD|MAY)';
export const KEYWORD_ADJECTIVE = '(?:REQUIRED|RECOMMENDED|OPTIONAL)';
export const KEYWORD = `(?:${MODAL}|${KEYWORD_ADJECTIVE})`;

const ANY_KEYWORD = new RegExp(String.raw`\b${KEYWORD}\b`);
const OPENING_MODAL = new RegExp(String.raw`^${MODAL}\b`);

/** In capitals, whether it is in use or not. */
export function hasKeyword(text: string): boolean {
  return ANY_KEYWORD.test(text);
}

/** "MUST", "SHOULD NOT be sent"; not "REQUIRED". */
export function startsWithModal(text: string): boolean {
  return OPENING_MODAL.test(text);
}

const WORD = new RegExp(String.raw`(?<![A-Za-z\d#]|\w[-_])${KEYWORD}(?![A-Za-z\d]|_\w|-\d)`, 'g');
/** "MUST NOT", "MUST not", "MUST never", "MUST *NOT*"; but "MUST not only" is a MUST. */
const NEGATION_AFTER = /^[*_]?\s{1,80}[*_]?(?:NOT|[Nn]ot|NEVER|never)(?![A-Za-z\d-]| only\b)/;
const NEGATION_BEFORE = /(?<![\w-])(?:NOT|[Nn]ot)\s{1,8}$/;
const REACH = 96;
const REACH_BACK = 12;

/** Labels such as MUST-10, a DTD's #REQUIRED, and "not REQUIRED", are no keywords. */
export function findKeywords(text: string): Keyword[] {
  const keywords: Keyword[] = [];
  for (const { 0: word, index: start } of matchesOf(WORD, text)) {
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
