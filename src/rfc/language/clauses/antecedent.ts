/** Finds what "it" or "they" stands for. */
import { headOf, nounPhraseAt, splitNounPhrase } from './noun-phrase';
import { isPartyNoun } from './parties';
import { plainClausesOf } from './plain-clauses';
import { type Token, withoutRemarks, wordAt } from './tokens';
import { needsParty } from './verbs';
import { DETERMINERS, isContent, isPlural, PRONOUNS } from './words';

/** Nouns that stand for a name given elsewhere: "Flags: This field MUST be zero." */
const NOUN =
  '(?:field|value|bit|flag|octet|byte)s?|parameter|attribute|option|element|property|member|claim|object|argument|string';
const PLACEHOLDER = new RegExp(
  `^(?:the (?:value|contents?) of (?=th))?(?:th(?:is|ese|at|ose)|${NOUN}|(?:the|this|these|its) (?:${NOUN}|following))$`,
);

export function isPronoun(name: Token[]): boolean {
  return name.length === 1 && /^(?:it|they|these)$/.test(wordAt(name, 0));
}

/** "this", "this field", "the value", "its value", "Value": in a definition list, these mean the term. */
export function standsForTerm(name: Token[]): boolean {
  return PLACEHOLDER.test(name.map((token) => token.word).join(' '));
}

function agrees(pronoun: string, name: Token[]): boolean {
  const isMany = isPlural(headOf(name));
  return pronoun === 'it' ? !isMany : isMany || name.some(({ word }) => word === 'and');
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
      .map((clause) => Object.assign(clause, { name: splitNounPhrase(clause.subject).name }))
      .filter(({ name }) => isContent(headOf(name)) && !PRONOUNS.has(wordAt(name, 0)))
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
      if (!/^(?:be|contain|appear|consist|match|equal|exceed|occur)$/.test(wordAt(action, 0)))
        return party.name;
      const words = withoutRemarks(party.object);
      const object = DETERMINERS.has(wordAt(words, 0)) ? nounPhraseAt(words, 0) : [];
      return object.length > 0 && agrees(pronoun, object) ? object : undefined;
    }
  }
  return undefined;
}
