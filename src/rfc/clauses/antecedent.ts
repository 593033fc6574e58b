/** Finds what "it", "they" or "this field" stands for. */
import { headOf, nounPhraseAt, splitNounPhrase } from './noun-phrase';
import { subjectsOf } from './opening';
import { isPartyNoun } from './parties';
import { type Token, withoutBrackets, wordAt, wordSet } from './tokens';
import { COPULAS, needsParty } from './verbs';
import { DEMONSTRATIVES, DETERMINERS, isContent, isPlural, PRONOUNS } from './words';

/** Nouns that stand for a name given elsewhere: "Flags: This field MUST be zero." */
const PLACEHOLDERS = wordSet(`
  field fields value values bit bits flag flags parameter attribute option element property member claim octet
  octets byte bytes object argument string`);

export function isPronoun(name: Token[]): boolean {
  return name.length === 1 && (name[0]?.word === 'it' || name[0]?.word === 'they');
}

/** "this", "this field", "the value", "its value", "Value": in a definition list, these mean the term. */
export function standsForTerm(name: Token[]): boolean {
  const words = name
    .map((token) => token.word)
    .join(' ')
    .replace(/^the (?:value|contents?) of (?=th)/, '')
    .split(' ');
  const [first = '', second = ''] = words;
  if (words.length === 1) return PLACEHOLDERS.has(first) || DEMONSTRATIVES.has(first) || isPronoun(name);
  return words.length === 2 && /^(?:the|this|these|its)$/.test(first) && PLACEHOLDERS.has(second);
}

function namesSomething(name: Token[]): boolean {
  return isContent(headOf(name)) && !PRONOUNS.has(wordAt(name, 0));
}

function agrees(pronoun: string, name: Token[]): boolean {
  const isJoined = name.some(({ word }) => word === 'and');
  const isMany = isPlural(headOf(name));
  return pronoun === 'they' ? isMany || isJoined || isPartyNoun(headOf(name)) : !isMany;
}

function objectOf(rest: Token[]): Token[] {
  const words = withoutBrackets(rest);
  return DETERMINERS.has(wordAt(words, 0)) ? nounPhraseAt(words, 0) : [];
}

/** "received by the server" */
function agentIn(tokens: Token[]): Token[] | undefined {
  const by = tokens.findLastIndex(
    ({ word }, at) => word === 'by' && isPartyNoun(headOf(nounPhraseAt(tokens, at + 1))),
  );
  return by < 0 ? undefined : nounPhraseAt(tokens, by + 1);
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
  let fallback: Token[] | undefined;
  let isOwnSentence = true;
  for (const context of contexts) {
    const clauses = subjectsOf(context)
      .map((clause) => ({ ...clause, name: splitNounPhrase(clause.subject).name }))
      .sort((a, b) => Number(b.isMain) - Number(a.isMain));
    const fitting = clauses.filter(({ name }) => namesSomething(name) && agrees(pronoun, name));
    const party = fitting.find(({ name }) => isPartyNoun(headOf(name)));
    const thing = fitting.find(({ name }) => !isPartyNoun(headOf(name)));
    if (wantsParty) {
      const agent = party?.name ?? (isOwnSentence ? agentIn(context) : undefined);
      if (agent) return agent;
      // A party that only this RFC names: "If the PCE finds no path, it MUST".
      if (thing && thing.object.length > 0 && !isPassive(context, thing.object))
        return fallback ?? thing.name;
      if (thing && COPULAS.has(wordAt(action, 0))) return thing.name;
    } else if (thing) {
      return thing.name;
    } else if (party) {
      // "If a server receives a token, it MUST be ignored", but "it MUST have a clock".
      if (wordAt(action, 0) !== 'be' && !clauses.some(({ subject }) => isPronoun(subject))) return party.name;
      const object = objectOf(party.object);
      return object.length > 0 && agrees(pronoun, object) ? object : undefined;
    }
    isOwnSentence = false;
  }
  return fallback;
}

function isPassive(context: Token[], object: Token[]): boolean {
  const start = object[0] ? context.indexOf(object[0]) : 0;
  return (
    /^(?:is|are|was|were)$/.test(wordAt(context, start - 1)) ||
    object.slice(0, 2).some(({ word }) => COPULAS.has(word))
  );
}
