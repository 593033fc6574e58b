/** Tells a keyword in use from one that is only spoken of, or that is syntax. */
import { findKeywords, hasKeyword, type Keyword, startsWithModal } from '../language/keywords';
import { runsOf } from '../support/collections';

const REACH = 48;

/** "This word, or the adjective REQUIRED, means", "SHOULD+ This term means the same as SHOULD." */
const DEFINES_KEYWORD =
  /\b[Tt]his (?:word|phrase|term)(?:,? or the (?:adjectives?|terms?|phrase)\b| means\b)/;
/** An LDAP or X.500 schema: "SUP top STRUCTURAL MUST cn MAY ( seeAlso $ ou )". */
const SCHEMA =
  /\b(?:SUP \w+ (?:STRUCTURAL|AUXILIARY|ABSTRACT|MUST|MAY)|(?:MUST|MAY) (?:CONTAIN\b|\( ?[\w-]+ \$))/;
/** "IN NO EVENT SHALL THE AUTHORS BE LIABLE": where every word is in capitals, capitals mark nothing. */
const SHOUTED_BEFORE = /(?:\b[A-Z]{2,},? ){3}$/;
const SHOUTED_AFTER = /^(?:,? [A-Z]{2,}\b){3}/;

const OPENING_QUOTE = /["'“‘`]$/;
/** "MUST", "SHOULD+" and "MUST implement" are names; a longer quotation may be a rule. */
const CLOSING_QUOTE = /^(?:[+-]| \w+)?[,.;]?["'”’`]/;
/** What stands between the keywords of "MUST, SHOULD, or MAY" and "MUST/SHOULD". */
const LIST_GAP = /^[+-]?["']?(?:,? (?:and|or|nor|to|vs\.?|versus) (?:an? )?|, ?| ?\/ ?)["']?$/;
const MIN_LISTED = 3;

/** "the MUST requirements", "a SHOULD-level rule", "MUST's" */
const NOUN_AFTER =
  /^(?:-(?!NOT)[A-Za-z]|'s\b|\(s\)|[+-]? (?:requirements?|levels?|strength|statements?|key ?words?|clauses?|directives?|language|recommendations?|provisions|items|rules|conditions|is|are|was|were)\b)/;
/** "a SHOULD", "the two MUST" */
const ARTICLE_BEFORE = /\b(?:an?|[Tt]he|[Ee]very) $/;
/** "Support for it is a MUST" does lay down a rule. */
const IS_A = /\b(?:is|are) (?:also |still |therefore |thus )?a $/;
/** "from SHOULD to MUST", "instead of MAY."; but in "the host it is sent to MUST reply" a verb follows. */
const PREPOSITION_BEFORE = /(?:^An?|\b(?:from|to|as|of|than|with|into|at|(?:key ?)?word|term)) $/;
const NO_VERB_AFTER =
  /^[+-] |^[+-]?(?:$|[.;)]|,? (?:to|and|or|for|in|because|since|as|by|but|with|here|above|on)\b(?! (?:all|no|turn|addition)\b))/;
const VERB_AFTER = /^ (?:be|have|also)\b/;
/** "14 MAY 1973" */
const YEAR_AFTER = /^,?[ -](?:\d{1,2}, ?)?(?:19|20)\d\d\b/;
/** "keyIdentifier [0] KeyIdentifier OPTIONAL,", "OCTET STRING OPTIONAL }" */
const ASN1_TYPE_BEFORE =
  /(?:\[\d{1,3}\] (?:IMPLICIT |EXPLICIT )?[\w-]+|\b(?:STRING|INTEGER|BOOLEAN|IDENTIFIER|NULL|ANY)|\}) $/;
const ASN1_AFTER = /^ ?(?:,? ?\}|,? --|,$|$|, [a-z][\w-]* [A-Z[])/;

export function definesKeyword(sentence: string): boolean {
  return DEFINES_KEYWORD.test(sentence) && (hasKeyword(sentence) || sentence.includes('adjective'));
}

export function listsKeywords(sentence: string): boolean {
  const keywords = findKeywords(sentence);
  return keywords.length >= MIN_LISTED && inRows(sentence, keywords).some((row) => row.length >= MIN_LISTED);
}

export function keywordsInUse(sentence: string, keywords: Keyword[], isAsn1?: boolean): Keyword[] {
  if (keywords.length === 0 || SCHEMA.test(sentence)) return [];
  const inUse: Keyword[] = [];
  for (const row of inRows(sentence, keywords))
    if (row.length < MIN_LISTED && !row.some((keyword) => isMention(sentence, keyword))) inUse.push(...row);
  return isAsn1 ? inUse.filter(({ level }) => level !== 'OPTIONAL') : inUse;
}

/** Keywords side by side stand or fall together: "by changing SHOULD to MUST". Three are a list of words. */
function inRows(sentence: string, keywords: Keyword[]): Keyword[][] {
  return runsOf(keywords, ({ start }, before) => LIST_GAP.test(sentence.slice(before.end, start)));
}

function isMention(sentence: string, keyword: Keyword): boolean {
  const before = sentence.slice(Math.max(0, keyword.start - REACH), keyword.start);
  const after = sentence.slice(keyword.end, keyword.end + REACH);
  if (OPENING_QUOTE.test(before) && CLOSING_QUOTE.test(after)) return true;
  if (SHOUTED_BEFORE.test(before) && SHOUTED_AFTER.test(after)) return true;
  if (keyword.level === 'OPTIONAL')
    return ASN1_AFTER.test(after) && (ASN1_TYPE_BEFORE.test(before) || sentence.includes('::='));
  if (!startsWithModal(keyword.level) || VERB_AFTER.test(after)) return false;
  if (keyword.level === 'MAY' && YEAR_AFTER.test(after)) return true;
  if (NOUN_AFTER.test(after)) return true;
  if (ARTICLE_BEFORE.test(before)) return !IS_A.test(before);
  return PREPOSITION_BEFORE.test(before) && NO_VERB_AFTER.test(after);
}
