/** Rules with no keyword, even in lower case: "Must be zero.", and limits such as "63 octets or less". */
import type { Level } from '../language/keywords';
import { matchesOf } from '../language/tokens';
import type { FoundKeyword, RuleSentence } from './rule-sentence';

/** "Must be zero in all queries", "Reserved (Must Be Zero)"; not "Should the timer expire". */
const CAPITALISED =
  /(?<=^|[-:;,(] ?)(Must|Shall|Should)( [Nn]ot| never)?(?= (?:always |only |also )?(?:[Bb]e|have|contain|equal|match|include|appear|exceed|start|begin|end|use|send|set|support|implement|ignore)\b)/g;

const UNIT = String.raw`(?:octet|byte|bit|char(?:acter)?|digit|(?:milli)?second|minute|hour|hop|label|line)s\b`;
const AMOUNT = String.raw`\d[\d,]{0,12}(?: \([\w -]{1,20}\))?[ -](?:\w{1,10} )?${UNIT}`;
const QUANTITY = '(?:length|size|value|number|count|lifetime|width|depth|interval|time)';

/** In each, the group that matches is the span that stands for the keyword. */
const LIMITS = [
  String.raw`\b(?:is|are) ((?:limited|restricted) to) (?:at most |a maximum of )?${AMOUNT}`,
  String.raw`\b(can ?not|may not|can never) (?:exceed|be (?:more|longer|larger|greater) than) \d`,
  String.raw`^The (m(?:ax|in)imum) (?:\w{1,12} ){0,2}${QUANTITY} (?:(?!will|would|if|was)[^ ,;]{1,30} ){0,14}is ${AMOUNT}`,
  String.raw`\b(?:is|are|be) (at most|no (?:more|longer) than) ${AMOUNT}`,
].map((source) => new RegExp(source, 'd'));
/** All that a list says of a term: "labels   63 octets or less". */
const BARE_LIMIT = new RegExp(
  String.raw`^(?:${AMOUNT} (or (?:less|fewer|more)|max(?:imum)?)|([Aa]t (?:most|least)|[Uu]p to) ${AMOUNT})\.?$`,
  'd',
);
/** Sums on an example, and reports on what some system does, lay nothing down. */
const ASIDE =
  /^(?:For example|If|Since|Because|Thus|So|Assum|Suppos|Note)|\b(?:[Ww]e|our|example|typical|current|some|many|most (?!\d)|often|usually|would|because)/;

const CUE =
  /Must|Shall|Should|imum|(?:mi|ic)ted to \d|ed to a[t ]|not exceed|than \d|t most \d|s or (?:less|fewer|more)|s max|^(?:[Uu]p to|[Aa]t least) \d/;

/** A quick test that spares most text any further work. */
export function mayImplyRule(text: string): boolean {
  return (
    /Must|Shall|Should|\d(?:[ -](?:\w+ )?[a-z]+s\b|,* \(|,[ -]|(?<=[dn] \d))/.test(text) && CUE.test(text)
  );
}

/** For a sentence that has no other rule. */
export function impliedRules({ text, term, in: place }: RuleSentence): FoundKeyword[] {
  if (place || !mayImplyRule(text) || text.endsWith('?')) return [];
  const capitalised = matchesOf(CAPITALISED, text).map(
    ({ 0: words, 1: verb = '', 2: not, index: start }): FoundKeyword => {
      const level = `${verb.toUpperCase()}${not ? ' NOT' : ''}` as Level;
      return { level, start, end: start + words.length, inferred: true };
    },
  );
  if (capitalised.length > 0 || ASIDE.test(text)) return capitalised;
  for (const pattern of term ? [...LIMITS, BARE_LIMIT] : LIMITS) {
    const [start, end] = pattern.exec(text)?.indices?.slice(1).find(Boolean) ?? [];
    if (start === undefined || end === undefined) continue;
    const level = /not|never/.test(text.slice(start, end)) ? 'MUST NOT' : 'MUST';
    return [{ level, start, end, inferred: true, isLimit: true }];
  }
  return [];
}
