/** The prose values that can be read: pointers to another RFC's rule, and plain sets of characters. */
import { type Expression, parseElements } from './extract/syntax';
import { replaceSectionPhrases } from '../document/section-numbers';
import { wordSet } from '../language/terms';
import { MAX_CALL_DEPTH, type OctetSet, singleOctets, termOfOctets } from './octets';
import { either, mapParts, type GrammarTerm } from './term';

/** Not the start of a name such as `rfc1123-date`. */
const CITATIONS = /\[[^[\]]*\]|\bRFC[ -]?\d+(?![\w-])/gi;
const POINTING_WORDS = wordSet(
  'a abnf also an and appendix as by defined definition described from given imported in is of per production rule section see specified syntax the',
);
const RESTRICTS = /\b(?:except|excluding|but|not|without|only|with|minus|less)\b/i;

/**
 * The names that `<host, see [URI], Section 3.2.2>` may mean, the likelier first. `ownName`: of a rule that is
 * nothing but this prose, as `<Defined in RFC 5322>` is.
 */
export function pointedNames(prose: string, ownName?: string): string[] {
  const rest = replaceSectionPhrases(prose, ' ').replace(CITATIONS, ' ');
  const words = (rest.match(/[a-z][\w-]*/gi) ?? []).filter((word) => !POINTING_WORDS.has(word.toLowerCase()));
  if (RESTRICTS.test(words.filter((word) => !word.includes('-')).join(' '))) return [];
  return [...(words.length === 1 ? words : []), ...(ownName ? [ownName] : [])];
}

interface ProseSet {
  base: Expression;
  excluded: Expression[];
  included: Expression[];
}

/** How RFC 822 and 2616 word their basic rules, which many RFCs repeat. */
const PLAIN_SETS: [RegExp, string][] = [
  [/^8-bit (?:sequence of data|octet|byte)$/i, '%x00-FF'],
  [/^(?:US-)?ASCII character(?: \([^()]*127\))?$/i, '%x00-7F'],
  [/^(?:US-)?ASCII alphabetic character$/i, '%x41-5A / %x61-7A'],
  [/^(?:US-)?ASCII decimal digit$/i, '%x30-39'],
  [/^(?:US-)?ASCII control character (?:\([^()]*\) )?and DEL(?: \(127\))?$/i, '%x00-1F / %x7F'],
  [/^(?:US-)?ASCII (?:double-)?quote mark(?: \(34\))?$/i, '%x22'],
];
/** `US-ASCII digit "0".."9"` */
const SPAN = /^(?:US-)?ASCII [a-z ]+"(.)"\.\."(.)"$/;
/** `US-ASCII CR, carriage return (13)` */
const CONTROL = /^(?:US-)?ASCII (CR|LF|SP|HT), [a-z -]+(?:\(\d+\))?$/;
const CONTROLS: Record<string, string> = { CR: '%x0D', LF: '%x0A', SP: '%x20', HT: '%x09' };
const EXCEPT = /,? (?:except(?:ing| for| one of)?|excluding|other than|(?:but )?not including|but not) /;
const INCLUDING = /,? (?:but|and|&) including /;
const MEMBER = /<">|"""|"[^"]+"|%x[\da-f-]+|[\w-]+(?:'s)?|[^\s,]/gi;

/** `any CHAR except CTLs or ";"`. Undefined unless every word is accounted for. */
export function proseSet(prose: string): ProseSet | undefined {
  const words = prose.replace(/^any (?:\(US-ASCII\) |element of )?/i, '');
  const [main = '', including, ...more] = words.split(INCLUDING);
  const [of = '', except, ...further] = main.split(EXCEPT);
  if (more.length + further.length > 0) return undefined;
  const [only, other] = (/^any /i.test(prose) || except ? members(of) : undefined) ?? [];
  const base = plainSet(of) ?? (other ? undefined : only);
  const [excluded, included] = [members(except), members(including)];
  return base && excluded && included && { base, excluded, included };
}

function plainSet(words: string): Expression | undefined {
  const [, low, high] = SPAN.exec(words) ?? [];
  if (low && high) return parseElements(`%d${low.charCodeAt(0)}-${high.charCodeAt(0)}`);
  const elements =
    CONTROLS[CONTROL.exec(words)?.[1] ?? ''] ?? PLAIN_SETS.find(([form]) => form.test(words))?.[1];
  return elements ? parseElements(elements) : undefined;
}

/** `specials, SPACE and CTLs` */
function members(list = ''): Expression[] | undefined {
  const words = (list.match(MEMBER) ?? []).filter((word) => !/^(?:and|or|&)$/.test(word));
  const read = words.map((word) => parseElements(word.replace(/^([A-Z]+)'?s$/, '$1')));
  return read.every((member) => member !== undefined) ? read : undefined;
}

/** A set is a few rules. This bounds the work on one that is not. */
const MAX_SET_TERMS = 200;

/** What `base` matches without any of these octets. Undefined where that cannot be written. */
export function without(base: GrammarTerm, excluded: OctetSet): GrammarTerm | undefined {
  const singleOctet = singleOctets();
  let left = MAX_SET_TERMS;
  const narrowed = (term: GrammarTerm, depth: number): GrammarTerm => {
    const set = singleOctet(term);
    if (set !== undefined) return termOfOctets(set & ~excluded);
    if (--left < 0 || depth > MAX_CALL_DEPTH || /^(?:doubt|string|codePoints)$/.test(term.kind)) left = -1;
    if (left < 0) return either([]);
    return term.kind === 'call'
      ? narrowed(term.rule.body, depth + 1)
      : mapParts(term, (part) => narrowed(part, depth));
  };
  const result = narrowed(base, 0);
  return left < 0 ? undefined : result;
}
