/** What the sentence that introduces a list hands down to its items. */
import { type Circumstance, frontedCircumstances } from './circumstances';
import { type NounPhrase, splitNounPhrase } from './noun-phrase';
import { readOpening } from './opening';
import { plainClausesOf } from './plain-clauses';
import { type Token, tokenize, trimMarks, wordAt } from './tokens';

export interface LeadIn {
  tokens: Token[];
  /** "A server that is busy:", "If it is busy, the server:" */
  subject: NounPhrase;
  /** "If the frame is masked, then:" */
  circumstances: Circumstance[];
}

export function readLeadIn(sentence: string): LeadIn {
  const tokens = tokenize(sentence);
  const opening = readOpening(trimMarks(tokens), false);
  const mainClauses = plainClausesOf(tokens).filter(({ isMain }) => isMain);
  const subject = opening.kind === 'own' ? opening.subject : (mainClauses.at(-1)?.subject ?? []);
  const mainStart = mainClauses[0]?.subject[0] ?? subject[0];
  const front = mainStart ? tokens.slice(0, tokens.indexOf(mainStart)) : tokens;
  // In "If any of the following holds:", the items are the condition.
  const narrows =
    /^(?:if|when|upon)$/.test(wordAt(tokens, 0)) && !front.some(({ word }) => word === 'following');
  return {
    tokens,
    subject: splitNounPhrase(subject),
    circumstances: frontedCircumstances(narrows ? front : []),
  };
}
