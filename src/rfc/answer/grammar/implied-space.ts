/** Writes out the white space that the notations of RFC 822 and 2616 imply between words and separators. */
import { MAX_CALL_DEPTH, octetsIn, octetsOfString, type SingleOctet, termOfOctets } from './octets';
import { EMPTY, literal, mapParts, repeated, type Rule, sequence, type Term, termsIn } from './term';

/** What stands at one end of a term. Inside a word, as around the "." of "0.5", no space is implied. */
type Edge = 'separator' | 'word' | 'inside';

const SEPARATORS = octetsIn('()<>@,;:\\"/[]?={}');
const WRITTEN_SPACE = /^(?:SP|SPACE|HT|HTAB|WSP|LWS|LWSP-char|CR|LF)$/;

/** `space`: any amount of linear white space. */
export function withImpliedSpace(rule: Rule, space: Term, singleOctet: SingleOctet): Term {
  const { body, name, scope } = rule;
  const isCertain = scope.grammar.impliedSpace === 'stated';
  // A rule that spells its own white space out is read as it stands.
  if ([...termsIn(body)].some((term) => term.kind === 'call' && WRITTEN_SPACE.test(term.rule.name)))
    return body;

  const blank = termOfOctets(octetsIn(' \t\r\n'));
  const comment = sequence(
    literal('('),
    repeated(0, Infinity, { kind: 'octets', low: 0, high: 0xff }),
    literal(')'),
  );
  const doubtful = (atMost: Term): Term =>
    repeated(0, 1, {
      kind: 'doubt',
      name,
      scope,
      reason: 'its notation may imply white space or a comment here',
      atMost,
    });
  const spaceOrComments = doubtful(repeated(1, Infinity, { kind: 'alternation', parts: [blank, comment] }));
  const hasComments = !isCertain || scope.byName.has('linear-white-space');

  const edgeOf = (term: Term, side: 0 | -1, depth = 0): Edge => {
    const set = term.kind === 'string' ? octetsOfString(term).at(side) : singleOctet(term);
    if (set !== undefined && (set & ~SEPARATORS) === 0n) return 'separator';
    if (term.kind === 'string')
      return term.text.length > 1 && /\w/.test(term.text.at(side) ?? '') ? 'word' : 'inside';
    if (set !== undefined) return 'inside';
    if (term.kind === 'repetition')
      return singleOctet(term.part) === undefined ? edgeOf(term.part, side, depth) : 'word';
    const inner =
      term.kind === 'call' && depth < MAX_CALL_DEPTH
        ? term.rule.body
        : 'parts' in term && term.parts.at(side);
    return inner ? edgeOf(inner, side, depth + Number(term.kind === 'call')) : 'word';
  };
  const gap = (left: Term, right: Term): Term => {
    const edges = [edgeOf(left, -1), edgeOf(right, 0)];
    const isRun = [left, right].every((term) => singleOctet('part' in term ? term.part : term) !== undefined);
    if (!edges.includes('separator') && isRun) return EMPTY;
    if (!isCertain || (!edges.includes('separator') && edges.includes('inside'))) return spaceOrComments;
    return hasComments ? sequence(space, spaceOrComments) : space;
  };
  /** Space before an optional part is there only with that part. */
  const after = (left: Term, right: Term): Term =>
    right.kind === 'repetition' && right.min === 0 && singleOctet(right.part) === undefined
      ? { ...right, part: sequence(gap(left, right.part), spaced(right.part)) }
      : sequence(gap(left, right), spaced(right));
  const spaced = (term: Term): Term => {
    if (term.kind === 'concatenation')
      return sequence(
        ...term.parts.map((part, at) => (at > 0 ? after(term.parts[at - 1] ?? EMPTY, part) : spaced(part))),
      );
    if (term.kind !== 'repetition' || term.max < 2) return mapParts(term, spaced);
    const alternatives = term.part.kind === 'alternation' ? term.part.parts : [term.part];
    if (alternatives.some((part) => singleOctet(part) !== undefined)) return term;
    const part = spaced(term.part);
    const words = sequence(
      part,
      repeated(Math.max(0, term.min - 1), term.max - 1, sequence(gap(term.part, term.part), part)),
    );
    return term.min > 0 ? words : repeated(0, 1, words);
  };
  return spaced(body);
}
