/** Finds what "it" or "they" stands for. */
import { wordSet } from '../terms';
import { headOf, nounPhraseAt, splitNounPhrase } from './noun-phrase';
import { isPartyNoun } from './parties';
import { plainClausesOf } from './plain-clauses';
import { type Token, withoutRemarks, wordAt } from './tokens';
import { needsParty } from './verbs';
import { DEMONSTRATIVES, DETERMINERS, isContent, isPlural, PRONOUNS } from './words';

/** Nouns that stand for a name given elsewhere: "Flags: This field MUST be zero." */
const PLACEHOLDERS = wordSet(`
  field fields value values bit bits flag flags parameter attribute option element property member claim octet
  octets byte bytes object argument string`);

export function isPronoun(name: Token[]): boolean {
  return name.length === 1 && /^(?:it|they|these)$/.test(wordAt(name, 0));
}

/** "this", "this field", "the value", "its value", "Value": in a definition list, these mean the term. */
export function standsForTerm(name: Token[]): boolean {
  const words = name
    .map((token) => token.word)
    .join(' ')
    .replace(/^the (?:value|contents?) of (?=th)/, '')
    .split(' ');
  const [first = '', second = ''] = words;
  if (words.length === 1) return PLACEHOLDERS.has(first) || DEMONSTRATIVES.has(first);
  return (
    words.length === 2 &&
    /^(?:the|this|these|its)$/.test(first) &&
    (PLACEHOLDERS.has(second) || second === 'following')
  );
}

function namesSomething(name: Token[]): boolean {
  return isContent(headOf(name)) && !PRONOUNS.has(wordAt(name, 0));
}

function agrees(pronoun: string, name: Token[]): boolean {
  const isMany = isPlural(headOf(name));
  return pronoun === 'it' ? !isMany : isMany || name.some(({ word }) => word === 'and');
}

function objectOf(rest: Token[]): Token[] {
  const words = withoutRemarks(rest);
  return DETERMINERS.has(wordAt(words, 0)) ? nounPhraseAt(words, 0) : [];
}

/**
 * The name that a pronoun subject stands for.
 * @param contexts The words before it, nearest first: its own sentence, then the earlier ones.
 */
export function antecedentOf(
  pronoun: string,
  action: Token[],
  contexts: Iterable<Token[]>,
): Token[] | undefined {
  const wantsParty = needsParty(action);
  for (const context of contexts) {
    const clauses = plainClausesOf(context)
      .map((clause) => ({ ...clause, name: splitNounPhrase(clause.subject).name }))
      .filter(({ name }) => namesSomething(name))
      .sort((a, b) => Number(b.isMain) - Number(a.isMain));
    const parties = clauses.filter(({ name }) => isPartyNoun(headOf(name)));
    const things = clauses.filter((clause) => !parties.includes(clause) && agrees(pronoun, clause.name));
    // "If a client has no key, they MUST": a party may be "they" in the singular.
    const party =
      parties.find(({ name }) => agrees(pronoun, name)) ?? (pronoun === 'they' ? parties[0] : undefined);
    if (wantsParty) {
      // The last is a party that only this RFC names: "If the PCE finds no path, it MUST".
      const actor =
        party?.name ?? things.find(({ object, isPassive }) => object.length > 0 && !isPassive)?.name;
      if (actor) return actor;
    } else if (things[0]) {
      return things[0].name;
    } else if (party) {
      // "If a server receives a token, it MUST be ignored", but "it MUST have a clock".
      const isOfParty = !/^(?:be|contain|appear|consist|match|equal|exceed|occur)$/.test(wordAt(action, 0));
      const object = objectOf(party.object);
      if (isOfParty) return party.name;
      return object.length > 0 && agrees(pronoun, object) ? object : undefined;
    }
  }
  return undefined;
}
