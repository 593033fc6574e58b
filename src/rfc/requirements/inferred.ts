/** Rules in lower case, as RFCs wrote them before BCP 14: "Labels must be 63 characters or less." */
import type { Level, Keyword } from '../language/keywords';
import { matchesOf } from '../language/tokens';

const REACH = 60;

const LOWER_CASE =
  /(?<![\w"'`/-])(?:(must|shall|should|may)( not(?! only)| never)?|(?<=\b(?:is|are) (?:\w{1,12}ly |also )?)(?:required(?= (?:to|that)\b)|(?:not )?recommended))(?![\w"'`/-])/g;

/** The authors and their readers are not implementations: "We must adopt rules". */
const PERSON_BEFORE =
  /\b(?:[Ww]e|I|[Yy]ou|(?:^|[,;] |\b(?:that|then|but|and|so) )[Oo]ne|[Rr]eaders?|[Tt]his (?:memo|document|paper|note|RFC|section)) (?:\w{1,12} )?$|^One $/;
/** "a must", and "Should" in "..., should the timer expire" */
const NOT_A_VERB_BEFORE = /\b(?:an?|the|what is) $/;
const INVERTED_AFTER = /^ (?:the|an?|it|they|this|there|any|we|you|one)\b/;
/** "It should be noted", "this should help", "must have been": remarks and guesses. */
const REMARK_AFTER =
  /^ (?:\w{1,12}ly |also |now )?(?:be (?:noted|obvious|clear|apparent|evident|emphasi[sz]ed|stressed|pointed out|remembered|mentioned|understood|recogni[sz]ed|reali[sz]ed|borne|kept in mind|easy|sufficient|enough|possible to see)|have been|help|suffice|note|prove|come as)\b/;
/** "may" gives leave only before something that is done; "may cause" and "may be useful" tell what can happen. */
const PERMITS_AFTER =
  /^ (?:\w{1,12}ly |also |then |now )?(?:only|optionally|choose|elect|use|send|include|omit|ignore|discard|reject|refuse|accept|return|respond|reply|set|specify|request|contain|carry|implement|support|provide|offer|add|drop|close|abort|retry|cache|issue|generate|transmit|start|begin|consist|be (?:used|sent|included|omitted|ignored|discarded|set|specified|given|present|absent|empty|zero|repeated|abbreviated|combined|followed|preceded|added|returned|cached|split|requested))\b/;

/** Sections about the document, not about the protocol. */
const ABOUT_THE_DOCUMENT =
  /^(?:status of (?:this|the)|(?:full )?copyright|intellectual property|disclaimer|acknowledge?ments?|(?:\w+ )?references$|bibliography|authors?'?s?'? address)/i;

export function statesRules(sectionTitle: string): boolean {
  return !ABOUT_THE_DOCUMENT.test(sectionTitle);
}

export function lowerCaseKeywords(sentence: string): Keyword[] {
  return matchesOf(LOWER_CASE, sentence).map(({ 0: words, 1: verb, 2: not, index: start }) => {
    const level = (verb ? `${verb}${not && verb !== 'may' ? ' not' : ''}` : words).toUpperCase() as Level;
    const end = start + words.length;
    return verb === 'may' && not ? { level, start, end, ambiguous: true } : { level, start, end };
  });
}

/** A question lays nothing down, and neither do one or two words. */
export function inferredKeywords(sentence: string): Keyword[] {
  if (sentence.endsWith('?') || sentence.indexOf(' ') === sentence.lastIndexOf(' ')) return [];
  return lowerCaseKeywords(sentence).filter(({ level, start, end }) => {
    const before = sentence.slice(Math.max(0, start - REACH), start);
    const after = sentence.slice(end, end + REACH);
    if (level === 'MAY' && !PERMITS_AFTER.test(after)) return false;
    if (level === 'SHOULD' && INVERTED_AFTER.test(after)) return false;
    return !PERSON_BEFORE.test(before) && !NOT_A_VERB_BEFORE.test(before) && !REMARK_AFTER.test(after);
  });
}
