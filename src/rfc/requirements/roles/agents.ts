/** The party of a passive or of an adjective, which stands after the keyword. */
import { nounPhraseAt } from '../../language/clauses/noun-phrase';
import { printed, type Token, tokenize, wordAt } from '../../language/clauses/tokens';
import { isPastParticiple } from '../../language/clauses/verbs';
import { CONJUNCTIONS, isAdverb } from '../../language/clauses/words';
import type { Requirement } from '../../document/document';
import type { PartyReader } from './parties';

/** How far after its keyword the party of a passive is looked for. */
const AGENT_REACH = 200;

/** "by clients and servers" */
function partiesAt(tokens: Token[], start: number, partiesIn: PartyReader, text: string): string[] {
  const phrase = nounPhraseAt(tokens, start);
  const parties = partiesIn(printed(phrase).toLowerCase(), text);
  let next = start + phrase.length;
  const joined = next;
  while (CONJUNCTIONS.has(wordAt(tokens, next)) || /^(?:,|by|for)$/.test(wordAt(tokens, next))) next++;
  return parties.length > 0 && next > joined && wordAt(tokens, joined) !== 'for'
    ? [...parties, ...partiesAt(tokens, next, partiesIn, text)]
    : parties;
}

/** "MUST be ignored by the server", "is OPTIONAL for clients" */
export function agentsOf({ action, text, keywordSpan }: Requirement, partiesIn: PartyReader): string[] {
  if (action && !(/^(?:\w{1,15} )?be /.test(action) && /\b(?:by|from)\b/i.test(action))) return [];
  const tokens = tokenize((action ?? text.slice(keywordSpan[1])).slice(0, AGENT_REACH));
  if (!action)
    return /^(?:for|on|of|in)$/.test(wordAt(tokens, 0)) ? partiesAt(tokens, 1, partiesIn, text) : [];
  let verb = tokens.findIndex(({ word }) => word === 'be') + 1;
  while (isAdverb(wordAt(tokens, verb))) verb++;
  if (!isPastParticiple(wordAt(tokens, verb))) return [];
  const agents: string[] = [];
  for (let at = verb + 1; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    // "be set to the value chosen by the client": that is another verb's party.
    const isOtherVerb = isPastParticiple(word) && !CONJUNCTIONS.has(wordAt(tokens, at - 1));
    if (isOtherVerb || (/^(?:that|which|as)$/.test(word) && isPastParticiple(wordAt(tokens, at + 1)))) break;
    if (word === 'by' || (word === 'from' && wordAt(tokens, verb) === 'sent'))
      agents.push(...partiesAt(tokens, at + 1, partiesIn, text));
  }
  return agents;
}
