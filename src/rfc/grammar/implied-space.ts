/** Writes out the white space that the notations of RFC 822 and 2616 imply between words and separators. */
import {
  MAX_CALL_DEPTH,
  octetsIn,
  octetsOfString,
  type SingleOctet,
  singleOctets,
  termOfOctets,
} from './octets';
import {
  ANY_TEXT,
  callees,
  doubtOn,
  either,
  EMPTY,
  literal,
  mapParts,
  repeated,
  type GrammarRule,
  sequence,
  type GrammarTerm,
  termsIn,
} from './term';

/** What stands at one end of a term. Inside a word, as around the "." of "0.5", no space is implied. */
type Edge = 'space' | 'separator' | 'word' | 'inside';

const SEPARATORS = octetsIn('()<>@,;:\\"/[]?={}');
const QUOTE = octetsIn('"');
const WRITTEN_SPACE = /^(?:SP|SPACE|HT|HTAB|WSP|LWS|LWSP-char|CR|LF)$/;
const COMMENT = sequence(literal('('), ANY_TEXT, literal(')'));
const SPACE_OR_COMMENTS = repeated(1, Infinity, either([termOfOctets(octetsIn(' \t\r\n')), COMMENT]));

/** A rule that spells its own white space out is read as it stands, and so is that of a URL. */
function isExact(rule: GrammarRule): boolean {
  const isOfUrl = [...termsIn(rule.body)].some((term) => term.kind === 'string' && term.text.endsWith('//'));
  return isOfUrl || callees(rule).some(({ name }) => WRITTEN_SPACE.test(name));
}

/** `space`: any amount of linear white space. */
export function addImpliedSpace(rules: GrammarRule[], space: GrammarTerm): void {
  const ofWords = rules.filter(({ scope }) => scope.grammar.impliedSpace);
  const exact = new Set(ofWords.filter(isExact));
  // The time in an HTTP date is as exact as the date, but the notation does not say so.
  const withinExact = new Set([...exact].flatMap(callees));
  const singleOctet = singleOctets();
  const bodies = ofWords.map((rule) => {
    const isCertain = rule.scope.grammar.impliedSpace === 'stated' && !withinExact.has(rule);
    return exact.has(rule) ? rule.body : spacedOut(rule, isCertain, space, singleOctet);
  });
  // Only now, since each rule's gaps depend on the others as they were written.
  ofWords.forEach((rule, at) => (rule.body = bodies[at] ?? rule.body));
}

function spacedOut(
  { name, scope, body }: GrammarRule,
  isCertain: boolean,
  space: GrammarTerm,
  singleOctet: SingleOctet,
): GrammarTerm {
  const reason = 'its notation may imply white space or a comment here';
  const perhaps = repeated(0, 1, { ...doubtOn(name, scope, reason), atMost: SPACE_OR_COMMENTS });
  const edgeOf = (term: GrammarTerm, side: 0 | -1, depth = 0): Edge => {
    if (term.kind === 'call' && space.kind === 'call' && term.rule === space.rule) return 'space';
    const set = term.kind === 'string' ? octetsOfString(term).at(side) : singleOctet(term);
    if (set !== undefined && (set & ~SEPARATORS) === 0n) return 'separator';
    if (term.kind === 'string')
      return term.text.length > 1 && /\w/.test(term.text.at(side) ?? '') ? 'word' : 'inside';
    if (set !== undefined) return 'inside';
    if (term.kind === 'repetition')
      return singleOctet(term.part) === undefined ? edgeOf(term.part, side, depth) : 'word';
    if (term.kind === 'call')
      return depth < MAX_CALL_DEPTH ? edgeOf(term.rule.body, side, depth + 1) : 'word';
    const inner = 'parts' in term && term.parts.at(side);
    return inner ? edgeOf(inner, side, depth) : 'word';
  };
  const gap = (left: GrammarTerm, right: GrammarTerm): GrammarTerm => {
    const edges = [edgeOf(left, -1), edgeOf(right, 0)];
    const hasSeparator = edges.includes('separator');
    const isRun = [left, right].every((term) => singleOctet('part' in term ? term.part : term) !== undefined);
    // What ends a list is optional, so the space that it may hold does not count.
    if (edges[1] === 'space' || (edges[0] === 'space' && left.kind === 'call') || (isRun && !hasSeparator))
      return EMPTY;
    const isAtQuote = [left, right].some((term) => singleOctet(term) === QUOTE);
    if (!isCertain || isAtQuote || (!hasSeparator && edges.includes('inside'))) return perhaps;
    // Mail allows a comment wherever it allows space.
    return scope.byName.has('linear-white-space') ? sequence(space, perhaps) : space;
  };

  /** Space before an optional part is there only with that part. */
  const after = (left: GrammarTerm, right: GrammarTerm): GrammarTerm =>
    right.kind === 'repetition' && right.min === 0 && !isCharacter(right.part)
      ? { ...right, part: sequence(gap(left, right.part), spaced(right.part)) }
      : sequence(gap(left, right), spaced(right));
  /** `pchar = unreserved | escaped`: its repeats spell one word. */
  const isCharacter = (term: GrammarTerm): boolean => {
    const inner = term.kind === 'call' ? term.rule.body : term;
    const choices = inner.kind === 'alternation' ? inner.parts : [inner];
    return choices.some((part) => singleOctet(part) !== undefined);
  };
  const spaced = (term: GrammarTerm): GrammarTerm => {
    if (term.kind === 'concatenation')
      return sequence(
        ...term.parts.map((part, at) => (at > 0 ? after(term.parts[at - 1] ?? EMPTY, part) : spaced(part))),
      );
    if (term.kind !== 'repetition' || term.max < 2) return mapParts(term, spaced);
    if (isCharacter(term.part)) return term;
    const part = spaced(term.part);
    const again = sequence(gap(term.part, term.part), part);
    const some = sequence(part, repeated(Math.max(0, term.min - 1), term.max - 1, again));
    return term.min > 0 ? some : repeated(0, 1, some);
  };
  return spaced(body);
}
