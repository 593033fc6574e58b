/** The verbs of a predicate, each with its voice, its polarity and the words that it governs. */
import { wordSet } from '../terms';
import { BRACKET, type Token, trimMarks, wordAt } from './tokens';
import { COPULAS, isBaseVerb, isPastParticiple, isPresentParticiple } from './verbs';
import { CONJUNCTIONS, isAdverb, isContent, isPlural, opensNounPhrase, singular } from './words';

export interface VerbPhrase {
  /** The verb that carries the meaning, as printed: "sent" in "is never sent". "be" for any copula. */
  verb: string;
  isPassive: boolean;
  isNegated: boolean;
  /** The auxiliaries and adverbs before the verb, and the conjunction before those. */
  lead: string[];
  rest: Token[];
}

export const MODALS = wordSet('can could will would may might must shall should');
export const NEGATIONS = wordSet('not never no none nothing neither nor without');

/** Words that only lead to the verb: "is able to parse", "keeps sending", "does not have to send". */
const LEADS_TO_VERB =
  /^(?:(?:able|prepared|ready|free|allowed|permitted|required|attempts?|tr(?:y|ies)|continues?|chooses?|ha(?:ve|s)|needs?) to|capable of|(?:keeps?|continues?)(?= \w+ing$)|no longer)/;

function readVerbPhrase(tokens: Token[]): VerbPhrase {
  let at = 0;
  for (; at < tokens.length - 1; at++) {
    const [word, next] = [wordAt(tokens, at), wordAt(tokens, at + 1)];
    const leading = LEADS_TO_VERB.exec(`${word} ${next}`)?.[0];
    const isAuxiliary =
      MODALS.has(word) ||
      COPULAS.has(word) ||
      (/^(?:do|does|did|need)$/.test(word) && next === 'not') ||
      (/^(?:has|have)$/.test(word) && next === 'been');
    if (leading?.includes(' ')) at++;
    else if (!(leading || isAuxiliary || isAdverb(word) || CONJUNCTIONS.has(word) || word === BRACKET)) break;
  }
  const lead = tokens.slice(0, at).map(({ word }) => word);
  const verb = wordAt(tokens, at);
  const followsCopula =
    lead.findLastIndex((word) => COPULAS.has(word)) >
    lead.findLastIndex((word) => word === 'to' || word === 'of');
  const isPassive = followsCopula && isPastParticiple(verb);
  const isCopula = followsCopula && !isPassive;
  return {
    verb: isCopula ? 'be' : verb,
    isPassive,
    isNegated: lead.filter((word) => NEGATIONS.has(word)).length % 2 === 1,
    lead,
    rest: trimMarks(tokens.slice(isCopula ? at : at + 1)),
  };
}

/** "… and closes it", "… but does not send it"; not "tokens and requests", nor "and Accept headers". */
function startsVerbPhrase(tokens: Token[], at: number, first: VerbPhrase): boolean {
  const link = wordAt(tokens, at);
  if (link !== 'and' && link !== 'but' && link !== 'or') return false;
  const { verb, lead, rest } = readVerbPhrase(tokens.slice(at));
  if (tokens[at + lead.length]?.text !== tokens[at + lead.length]?.word && verb !== 'be') return false;
  if (lead.some((word) => MODALS.has(word) || COPULAS.has(word) || NEGATIONS.has(word)) && verb !== 'be')
    return isBaseVerb(singular(verb)) || isPastParticiple(verb) || lead.length > 2;
  if (first.isPassive) return isPastParticiple(verb);
  const agrees = isPlural(verb) === isPlural(first.verb) || first.lead.length > 0;
  const takesObject = opensNounPhrase(wordAt(rest, 0)) || wordAt(rest, 0) === 'them';
  return (
    agrees &&
    isContent(verb) &&
    !isPresentParticiple(verb) &&
    (takesObject || (isBaseVerb(singular(verb)) && rest.length > 0))
  );
}

/** One for each verb that "and", "but" or "or" joins. In "modify or delete it", both have the object. */
export function verbPhrasesOf(predicate: Token[]): VerbPhrase[] {
  const first = readVerbPhrase(predicate);
  const starts = [
    0,
    ...[...predicate.keys()].filter((at) => at > first.lead.length && startsVerbPhrase(predicate, at, first)),
  ];
  const phrases = starts.map((start, at) => readVerbPhrase(predicate.slice(start, starts[at + 1])));
  return phrases.map((phrase, at) => ({
    ...phrase,
    isPassive: phrase.isPassive || (first.isPassive && isPastParticiple(phrase.verb)),
    isNegated: phrase.isNegated || (first.isNegated && phrase.lead[0] === 'or'),
    rest: phrase.rest.length > 0 || first.isPassive ? phrase.rest : (phrases[at + 1]?.rest ?? []),
  }));
}
