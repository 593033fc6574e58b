/** What a statement says is done, or a rule says is to be done: one form for both. */
import { printed, type Token, wordAt } from '../language/clauses/tokens';
import { type VerbPhrase, verbPhrasesOf } from '../language/clauses/verb-phrases';
import { isPresentParticiple } from '../language/clauses/verbs';
import { isContent, opensNounPhrase, PREPOSITIONS, RELATIVES } from '../language/clauses/words';
import { stem } from '../language/terms';
import { type Act, actOf } from './acts';

export interface Action extends VerbPhrase {
  act?: Act;
  /** What is said to be absent: "405 without [an Allow header]". */
  absent: Token[];
  /** Whether the peer is told of a refusal; undefined where the words do not say. */
  isSignalled?: boolean;
}

/** A verb and its particle, which may stand after the object: "leaves the header out". */
const PHRASAL: Record<string, Act | undefined> = {
  'leav out': 'omit',
  'turn off': 'omit',
  'throw away': 'discard',
  'tear down': 'reject',
  'carri on': 'accept',
  'keep open': 'accept',
  'leav open': 'accept',
  'go on': 'accept',
  'go ahead': 'accept',
  'go out': 'send',
  'hand out': 'send',
  'leav off': 'omit',
  'turn down': 'reject',
  'turn away': 'reject',
};
/** "treat it as malformed", "respond with a connection error", "send PROTOCOL_ERROR" */
const FAULT = /(?:^|_)(?:error|malformed|invalid)$/;

const SILENCE = /^(?:silently|quietly)$/;

/** "sends no token" is "does not send a token"; "no more than 5" is a bound. */
const NO_OBJECT = /^(?:no (?!\w+ than)|nothing|none of|neither|not )/;
const ERROR_STATUS = /^[45]\.?\d\d$/;
const ABSENCE = /^(?:without |(?:with|and) no (?!\w+ than)|instead of|rather than)/;

function actionOf(phrase: VerbPhrase): Action {
  let { verb, rest, isNegated } = phrase;
  const particle = rest.find(({ word }) => PHRASAL[`${stem(verb)} ${word}`]);
  let act = particle ? PHRASAL[`${stem(verb)} ${particle.word}`] : actOf(verb);
  rest = rest.filter((token) => token !== particle);
  if (verb === 'be' && wordAt(rest, 0) === 'present') [verb, act, rest] = ['present', 'send', rest.slice(1)];
  const isFault = rest.some(({ word }) => FAULT.test(word));
  if (isFault && /^(?:treat|consid|respond|repli|answer|return|send|end|reset|drop)$/.test(stem(verb)))
    act = 'reject';
  if (NO_OBJECT.test(printed(rest))) [isNegated, rest] = [!isNegated, rest.slice(1)];
  const without = rest.findIndex((_, at) => ABSENCE.test(printed(rest.slice(at, at + 4))));
  const absent = without < 0 ? [] : rest.slice(without + (wordAt(rest, without) === 'without' ? 1 : 2));
  // To answer 404 is to refuse; "405 without an Allow header" is about the header.
  if (act === 'send' && without < 0 && firstPhrase(rest).some(({ word }) => ERROR_STATUS.test(word)))
    act = 'reject';
  const isSilent = [...phrase.lead, ...rest.map(({ word }) => word)].some((word) => SILENCE.test(word));
  const isSignalled = isSilent ? false : (act === 'reject' && isFault) || undefined;
  rest = without < 0 ? rest : rest.slice(0, without);
  return { ...phrase, verb, act, isNegated, rest, absent, isSignalled };
}

/** In "informs it by sending a 201", the means is an act too. */
function meansOf({ rest, isNegated }: VerbPhrase): VerbPhrase[] {
  const by = rest.findIndex(
    ({ word }, at) =>
      word === 'by' && isPresentParticiple(wordAt(rest, at + 1)) && actOf(wordAt(rest, at + 1)),
  );
  return by < 0 || isNegated ? [] : verbPhrasesOf(rest.slice(by + 1));
}

export function actionsIn(predicate: Token[]): Action[] {
  const phrases = predicate.length > 0 ? verbPhrasesOf(predicate) : [];
  return [...phrases, ...phrases.flatMap(meansOf)].map(actionOf);
}

/** Up to the first preposition or relative clause: "an Allow header" in "an Allow header in a 405 response". */
export function firstPhrase(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ word }) => isContent(word));
  const end = tokens.findIndex(
    ({ word, text }, at) =>
      at > start &&
      word === text &&
      word !== 'of' &&
      (PREPOSITIONS.has(word) ||
        RELATIVES.has(word) ||
        (word.endsWith('ing') && opensNounPhrase(wordAt(tokens, at + 1)))),
  );
  return end < 0 ? tokens : tokens.slice(0, end);
}
