/**
 * Many terms have no entry and no set phrase: a sentence of running prose brings them in. Such sentences cannot be
 * listed without many false terms, but once a term is asked for, the one that introduces it can be found.
 */
import type { Definition, Document } from '../document/document';
import type { Section } from '../document/model';
import { textOf, type Unit, unitsIn, unitsOf } from '../document/units';
import { pointsBack } from '../language/clauses/points-back';
import { isContent, PREPOSITIONS, singular } from '../language/clauses/words';
import { hasKeyword } from '../language/keywords';
import { matchesOf } from '../language/tokens';
import { shorten } from '../support/shorten';
import { withList } from './entries';
import { isFormBox } from './forms';
import { sectionKinds } from './kinds';

interface TermMention {
  unit: Unit;
  /** As the RFC spells it. */
  term: string;
  weight: number;
}

const MAX_TERM_WORDS = 6;
const MAX_DEFINITION = 900;
const MAX_SENTENCE = 2000;
/** One clear sign of a definition, or a weak one in the section that is named for the term. */
const MIN_WEIGHT = 4;
/** A phrase that stands in the RFC is seldom there by chance, so being a sentence's subject is enough. */
const MIN_PHRASE_WEIGHT = 2;
/** A clear sign, in the section that is named for the term. */
const SURE_WEIGHT = 7.5;
const DOUBT_WEIGHT = 1.5;

const NAME_WORD = String.raw`(?!(?:of|in|for|to|and|or|with|that|which|is|are|if|when|by|from|on|as|has|can|may|must)\b)[\w/.'-]+`;
/** Up to the term, where that is the subject: "In CBOR, a ", "The special form ". */
const SUBJECT_BEFORE = new RegExp(
  String.raw`(?:^|^[^,]{1,60}, |[;:] |, (?:and|while|whereas) )(?:(?:[Aa]n?|[Tt]he|[Ee]ach|[Ee]very) (?:${NAME_WORD} (?:or )?){0,3})?["'_*<]?$`,
);
/** From the term to its verb: '" response', " (RTT)", " of a node", ", in contrast,". */
const TO_VERB = String.raw`^["'_*>]?(?: \([^()]{1,60}\)| \[[^\]]{1,30}\])?(?: (?:or )?${NAME_WORD}){0,3}?(?: (?:of|for|in) [^,.]{1,40}?)?(?:, [^,]{1,60},)?`;
const SAYS_WHAT = new RegExp(
  String.raw`${TO_VERB} (?:(?:is|are) (?:\w{1,12}ly |also )?(?:an?|the|any|one|either|those|defined (?:as|to be)|(?:${NAME_WORD} ){1,3}(?:that|which))|means|refers? to|denotes?|represents?|consists? of|stands for)\b`,
);
const SAYS_USE = new RegExp(
  String.raw`${TO_VERB} (?:(?:is|are) used|(?:indicat|provid|specif|defin|describ|identif|contain|allow|carr|convey|enabl|signal|giv|hold|measur|limit|occur)(?:i?e)?s?)\b`,
);
const SAYS_ANYTHING = new RegExp(String.raw`${TO_VERB} (?:is|are|(?:always |then )?[a-z]{3,}s)\b`);
const NAMED =
  /\b(?:called|termed|named|known as|said to be|referred to as|[Ww]e (?:call|refer to) [^,.]{1,50}|[Tt]he terms?|defines?) (?:an? |the |its )?["'_*]?$/;
const NAME_ENDS =
  /^["'_*]?(?:$|[.,;:)"]| (?:\(|\[|and|or|if|when|for|to|in|is|as|which|that)| (?:\w+ ){1,3}(?:for|to|as)\b)/;
const IS_SO = /\b(?:is|are|be|considered) ["_]?$/;
/** "major type (the high-order 3 bits)", "a simple value, identified by a number"; not "(Section 3)" or "(MSS)". */
const GLOSSED =
  /^["'_*]?(?: \((?:the|an?|i\.e\.|that is|which|\w+ing)\b|, (?:an?|which is|that is|i\.e\.|identified|defined|meaning)\b| --? (?:an?|the)\b|: [a-zA-Z])/;
const POINTS_ELSEWHERE =
  /^\S?(?: \w+){0,2} (?:is|are) (?:defined|described|specified|discussed) in (?:[Ss]ection|Appendix|\[|RFC)/;
/** An argument or a remark takes its terms as known. */
const GOES_ON = /^\(?(?:If|When|For example|Note|Thus|Therefore|However|Hence|Because|Since|We expect)\b/;

/** The term in either number and any case, with hyphens, spaces and quotation marks alike. */
function patternOf(words: string[]): RegExp {
  const escaped = words.map((word, at) =>
    (at === words.length - 1 ? singular(word) : word).replace(/[^\p{L}\p{N}_]/gu, (mark) => `\\${mark}`),
  );
  const phrase = escaped.join('"?[ -]"?').replace(/(?<=[^aeiou])y$/, '(?:y|ie)');
  return new RegExp(String.raw`(?<![A-Za-z\d]|\w[-_.])${phrase}(?:e?s)?(?![A-Za-z\d]|[-_]\w)`, 'gi');
}

/** How much a sentence sounds as if it said what the words at [start, end) mean. */
function wordingWeight(sentence: string, start: number, end: number): number {
  const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
  if (POINTS_ELSEWHERE.test(after)) return -Infinity;
  const isMarked = /["_*]$/.test(before) && /^[.,]?["_*]/.test(after);
  const isSubject = SUBJECT_BEFORE.test(before);
  const signs: [holds: boolean, weight: number][] = [
    [isSubject && SAYS_WHAT.test(after), 6],
    [NAMED.test(before) && NAME_ENDS.test(after), 6],
    [IS_SO.test(before) && /^["_]?,? (?:if|when)\b/.test(after), isMarked ? 6 : 4],
    // "A string domain-matches a domain if"
    [/^ (?:an?|the) [^,.]{1,40} if\b/.test(after) && /^An? .*s$/.test(sentence.slice(0, end)), 5],
    [/(?:^|, )In ["']$/.test(before), 4],
    [isSubject && SAYS_USE.test(after), 4],
    [GLOSSED.test(after), 4.5],
    [isMarked && /\b(?:an?|the) .$/i.test(before) && /^[a-z]+ [A-Za-z]+/.test(sentence.slice(start, end)), 3],
    [/\b(?:algorithm|procedure|steps) to (?:compute|calculate|determine) (?:an?|the) $/.test(before), 4.5],
    [isSubject && SAYS_ANYTHING.test(after), 2],
  ];
  const weight = Math.max(0, ...signs.map(([holds, value]) => (holds ? value : 0)));
  const doubts = [
    hasKeyword(sentence),
    GOES_ON.test(sentence) || /^ \w{0,20} ?is also /.test(after),
    // "the default base URI", "the serialization for a float": it is about a special case of the term.
    isSubject && !isMarked && (/\b(?:an?|the) \S+ $/i.test(before) || /^ (?:for|in) /.test(after)),
  ];
  return (
    weight + (isMarked ? (before.endsWith('_') ? 4 : 2) : 0) - DOUBT_WEIGHT * doubts.filter(Boolean).length
  );
}

/** The sentence, with the one that it points back to and those that go on about the term, or its list. */
function wordsAround(unit: Unit, pattern: RegExp): string {
  const paragraph = unitsIn(unit.section, unit.paragraph);
  const at = paragraph.indexOf(unit);
  const taken = paragraph.slice(at > 0 && pointsBack(unit.text) ? at - 1 : at, at);
  let last = unit;
  for (const next of paragraph.slice(at + 1)) {
    const goesOn = pointsBack(next.text) || next.text.search(pattern) >= 0;
    if (!goesOn || textOf([...taken, last, next]).length > MAX_DEFINITION) break;
    taken.push(last);
    last = next;
  }
  return shorten(`${textOf(taken)} ${withList(last)}`.trim(), 2 * MAX_DEFINITION);
}

function isBodyRow({ kind, block, position = 0 }: Unit): boolean {
  return kind === 'row' && block?.type === 'table' && position >= block.header.length;
}

function* mentionsIn(section: Section, pattern: RegExp): Generator<TermMention> {
  const inTitle = section.title.match(pattern)?.[0].length ?? 0;
  const titleWeight = inTitle >= section.title.replace(/^The /, '').length / 2 ? 3 : 1.5;
  let seen = 0;
  for (const unit of unitsOf(section)) {
    const { kind, text } = unit;
    for (const { 0: term, index: start } of text.length > MAX_SENTENCE ? [] : matchesOf(pattern, text)) {
      // "xid | 4 | Transaction ID, a random number"
      if (isBodyRow(unit) && start === 0 && /^ \|.*[a-z] [a-z][^|]*$/i.test(text.slice(term.length)))
        yield { unit, term, weight: 5.5 };
      if (kind !== 'sentence' || (text.startsWith(`${term}:`) && isFormBox(term))) continue;
      // A section that is named for a term says early what it is.
      const place = inTitle && Math.max(0, titleWeight + (seen === 0 ? 2 : 0) - seen * 0.3);
      const weight = wordingWeight(text, start, start + term.length) + place;
      seen++;
      if (weight >= MIN_PHRASE_WEIGHT) yield { unit, term, weight };
    }
  }
}

/** "time to live" may be a term; "field whose value" and "not" are none. */
function isName(words: string[]): boolean {
  const isNaming = (word = ''): boolean => isContent(word) && !/^(?:not|whose)$/.test(word);
  return isNaming(words.at(-1)) && words.every((word) => isNaming(word) || PREPOSITIONS.has(word));
}

/** `mustBeSure`: the term has an entry already, which only a clear definition may go before. */
export function introductionOf(
  { sections }: Document,
  asked: string,
  mustBeSure: boolean,
): Definition | undefined {
  const words = asked.split(/[\s-]+/).filter(Boolean);
  if (words.length > MAX_TERM_WORDS || !isName(words)) return undefined;
  const pattern = patternOf(words);
  const kinds = sectionKinds(sections);
  const mentions = sections.flatMap((section, index) =>
    kinds[index] === 'none' || kinds[index] === 'example' ? [] : [...mentionsIn(section, pattern)],
  );
  // A term is defined before it is used, so the earliest counts a little more.
  const weightOf = (mention: TermMention): number => mention.weight + Number(mention === mentions[0]) * 0.5;
  const [best] = mentions.toSorted((a, b) => weightOf(b) - weightOf(a));
  const least = mustBeSure ? SURE_WEIGHT : words.length > 1 ? MIN_PHRASE_WEIGHT : MIN_WEIGHT;
  if (!best || weightOf(best) < least) return undefined;
  const spelled = best.term.replace(/"/g, '');
  const has = (section: Section, isForm: (written: string) => boolean): boolean =>
    unitsOf(section).some(({ text }) => text.match(pattern)?.some(isForm));
  // The singular is used only where the document has it: "cookies" is no plural of "cooky".
  const singulars = [spelled.replace(/s$/, ''), singular(spelled)];
  const term =
    singulars.find((form) => sections.some((each) => has(each, (written) => written === form))) ?? spelled;
  // A name in capitals is used only in capitals: the AS of BGP is not "as".
  const isUse = (written: string): boolean => /[a-z]/.test(term) || written.startsWith(term);
  return {
    term,
    definition: wordsAround(best.unit, pattern),
    sectionIndex: sections.findIndex((section) => section === best.unit.section),
    usedIn: sections.flatMap((section, index) => (has(section, isUse) ? index : [])),
    inferred: true,
  };
}
