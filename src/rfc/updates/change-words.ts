/** The words in which one RFC says that it changes another. */

const VERBS =
  'updat|replac|chang|modifi|amend|revis|relax|remov|delet|deprecat|obsolet|supersed|overrid|redefin|reclassifi|clarifi|correct|extend|restrict|prohibit|rais|reduc|increas|loosen|tighten|alter|augment|retir|lift';
/** "updates", "is replaced", "to modify", "adds", "no longer"; but not "UPDATE message" or "the correct value". */
const CHANGE = new RegExp(
  String.raw`\b(?:(?:${VERBS})(?:es|ed|s)|overridden|(?:to|we|We) (?:(?:${VERBS})e?|modify|clarify)|add(?:s|ed)|allocates|forbid(?:s|den)|no longer|hereby|(?:[Aa]n|[Tt]his|[Tt]he|full) (?:update|change|replacement|modification)|is (?:now )?obsolete|(?:is|are) now)\b`,
);
/** "In Section 4.2, change 9000 to 65535.", "Replace the third paragraph" */
const COMMAND = /(?:^|, )(?:[Cc]hange|[Rr]eplace|[Dd]elete|[Rr]emove|[Aa]dd|[Ii]nsert|[Aa]ppend) /;
/** "are not affected", "does not change", "remains unchanged", "makes no changes" */
const NO_CHANGE = new RegExp(
  String.raw`\b(?:(?:not|no|nor|without|[Nn]othing in this \w+) (?:\w{1,12} )?(?:updat|chang|modif|affect|alter|replac|overrid)|un(?:changed|modified|affected|altered))`,
);
/** The document makes the change, and not the protocol as in "the router replaces the address". */
const BY_THE_DOCUMENT =
  /\b[Tt]h(?:is|e present) (?:document|specification|memo|RFC|section|update|standard)\b|\bhereby\b|\b[Ww]e\b|\b(?:is|are|be) (?:now |thus |therefore )?(?:deprecated|obsolete|obsoleted|reclassified|redefined)\b|\b(?:is|are) now\b|\ballocates \w{1,8} new\b|\bno longer (?:required|allowed|permitted|recommended|applies|used)\b/;
const EXPLAINS = /\b(?:clarif|extend|augment|add(?:s|ed)\b|(?:is|are) now\b)/;
/** "Updates to RFC 5280", "Modification to RFC 2131", "Replacement of Section 3.6.2" */
export const CHANGE_HEADING =
  /\b(?:updat|chang|modif|replac|amend|revis|correct|clarif|deprecat|addition)|^(?:old|new)\b/i;
const OVERVIEW_HEADING =
  /^(?:abstract|introduction|overview|summary|scope|terminology|security considerations|conclusions?|(?:major )?(?:differences|changes))\b/i;

export function saysChange(sentence: string): boolean {
  return (CHANGE.test(sentence) || COMMAND.test(sentence)) && !deniesChange(sentence);
}

/** What follows a semicolon or "but" may deny a change to something else. */
export function deniesChange(sentence: string): boolean {
  const denial = sentence.search(NO_CHANGE);
  return denial >= 0 && !/[;,] |\bbut\b/.test(sentence.slice(CHANGE.exec(sentence)?.index ?? denial, denial));
}

/** "This document deprecates X.", "X is hereby reclassified." */
export function declaresChange(sentence: string): boolean {
  return BY_THE_DOCUMENT.test(sentence) && saysChange(sentence);
}

/** It takes back what was said, and does not merely explain it or add to it. */
export function overturns(sentence: string): boolean {
  return declaresChange(sentence) && !EXPLAINS.test(sentence);
}

/** An introduction or a summary names every subject of its RFC, and settles none. */
export function isOverview({ title }: { title: string }): boolean {
  return OVERVIEW_HEADING.test(title);
}
