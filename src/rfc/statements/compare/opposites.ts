/** Qualities that exclude each other: odd identifiers where the rule asks for even ones. */
import { stem } from '../../words';
import { termsOf, type Token } from '../language/tokens';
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
  ['fresh new unique different distinct separate', 'same reuse fixed constant identical'],
  ['random unpredictable', 'sequential counter fixed constant predictable hard-coded'],
  ['internal', 'external'],
  ['shared public', 'private confidential'],
  ['parent', 'child'],
  ['parallel concurrently', 'sequentially'],
  ['string', 'number integer'],
].map((sides) => sides.map((side) => side.split(' ').map((word) => stem(word.replace('-', '')))));

function wordFrom(tokens: Token[], terms: string[] = []): Token | undefined {
  return tokens.find(
    (token) => terms.includes(stem(token.word)) || termsOf([token]).some((term) => terms.includes(term)),
  );
}

/** "non-critical" against "critical", "unencrypted" against "encrypted". */
function denies(token: Token, other: Token): boolean {
  const root = /^(?:non-?|un)([a-z]{4,})$/.exec(token.word)?.[1];
  return root !== undefined && stem(root) === stem(other.word);
}

function opposedWords(given: Token[], asked: Token[]): [Token, Token] | undefined {
  for (const sides of OPPOSITES) {
    for (const [one, other] of [sides, sides.toReversed()]) {
      const [a, b] = [wordFrom(given, one), wordFrom(asked, other)];
      if (a && b && !wordFrom(given, other) && !wordFrom(asked, one)) return [a, b];
    }
  }
  const lacks = (tokens: Token[], { word }: Token): boolean => tokens.every((token) => token.word !== word);
  for (const a of given) {
    const b = asked.find((token) => denies(a, token) || denies(token, a));
    if (b && lacks(asked, a) && lacks(given, b)) return [a, b];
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
