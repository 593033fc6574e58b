/** Qualities that exclude each other: odd identifiers where the rule asks for even ones. */
import { derived } from '../../../support/derived';
import { stem } from '../../../language/terms';
import { termsOf, type Token } from '../reading/tokens';
import { agrees, aside, differs, type Finding, type Pairing } from './finding';
import { deedFor } from './polarity';

const OPPOSITES = [
  ['odd', 'even'],
  ['uppercase', 'lowercase'],
  ['first', 'last final'],
  ['earlier', 'later'],
  ['ascending increasing', 'descending decreasing'],
  ['big-endian', 'little-endian'],
  ['case-sensitive case-sensitively', 'case-insensitive case-insensitively'],
  ['unicast', 'multicast broadcast'],
  ['absolute', 'relative'],
  ['fresh new unique different distinct separate', 'same share reuse fixed constant identical'],
  ['random unpredictable', 'sequential counter fixed constant predictable hard-coded'],
  ['internal', 'external'],
  ['shared public', 'private confidential'],
  ['same', 'whichever whatever arbitrary'],
  ['strong', 'weak'],
  ['enabled', 'disabled off'],
  ['parent', 'child'],
  ['parallel concurrently', 'sequentially'],
  ['string', 'number integer'],
].map((sides) => sides.map((side) => side.split(' ').map((word) => stem(word.replace('-', '')))));

interface Quality {
  token: Token;
  /** The pair of opposites that it is one side of, or the root that it denies or is. */
  scale: number | string;
  side: number;
  /** The stems of the words right after it: what has the quality. */
  of: string[];
}

const qualitiesOf = derived((tokens: Token[]): Quality[] =>
  tokens.flatMap((token, at) => {
    const terms = [stem(token.word), ...termsOf([token])];
    const of = tokens[at + 1]?.parts.length ? termsOf(tokens.slice(at + 1, at + 3)) : [];
    const listed = OPPOSITES.flatMap((sides, scale) => {
      const side = sides.findIndex((words) => words.some((word) => terms.includes(word)));
      return side < 0 ? [] : [{ token, scale, side, of }];
    });
    // "non-critical" against "critical", "unencrypted" against "encrypted"
    const root = /^(?:non-?|un)([a-z]{4,})$/.exec(token.word)?.[1];
    return [...listed, { token, scale: stem(root ?? token.word), side: root ? 1 : 0, of: [] }];
  }),
);

/** "each new request" is not opposed to "the same Call-ID". */
function ofOneThing(a: Quality, b: Quality): boolean {
  return a.of.length === 0 || b.of.length === 0 || a.of.some((term) => b.of.includes(term));
}

/** Two words on opposite sides of a scale, where neither text names both sides. */
function opposedWords(given: Token[], asked: Token[]): [Token, Token] | undefined {
  const [ours, theirs] = [qualitiesOf(given), qualitiesOf(asked)];
  const has = (qualities: Quality[], { scale, side }: Quality): boolean =>
    qualities.some((other) => other.scale === scale && other.side === side);
  for (const a of ours) {
    const b = theirs.find(({ scale, side }) => scale === a.scale && side !== a.side);
    if (b && !has(ours, b) && !has(theirs, a) && ofOneThing(a, b)) return [a.token, b.token];
  }
  return undefined;
}

export function compareOpposites(pairing: Pairing): Finding | undefined {
  const { rule, statement } = pairing;
  // "our private cache", against "a shared cache MUST NOT"
  if (opposedWords(statement.tokens, rule.topic)) return aside('The rule is about the opposite case.');
  const deed = deedFor(pairing);
  const [given, asked] = opposedWords(statement.claim, rule.action) ?? [];
  if (!given || !asked || !deed || (rule.forbids && rule.deeds[0]?.act !== deed.act)) return undefined;
  const reason = `The statement says "${given.text}" where the rule says "${asked.text}".`;
  return rule.forbids === deed.negated ? differs(reason, 'opposite') : agrees(reason, 'opposite');
}
