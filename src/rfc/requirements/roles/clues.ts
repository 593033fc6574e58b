/** Clues to the side of a rule that names no party: what it is about, and what stands around it. */
import { splitNounPhrase } from '../../language/clauses/noun-phrase';
import { plainClausesOf } from '../../language/clauses/plain-clauses';
import { printed, tokenize } from '../../language/clauses/tokens';
import type { Requirement } from '../../document/document';
import { memoize } from '../../support/memoize';
import { actionVerb, type Direction, directionOf, boundSide, senderOf } from './messages';
import { leaningTo, type Side, unanimous } from './sides';

/** The side of the party that a lower-case phrase names. `text` is where it was written. */
type SideReader = (phrase: string, text: string) => Side | undefined;

interface ClueInput {
  rule: Requirement;
  /** Of its section and of those around it, innermost first. */
  titles: string[];
  /** The sentences of its paragraph that come before it. */
  earlier: string[];
  direction: Direction;
  sideNamed: SideReader;
  subjectsOf: (sentence: string) => string[];
}

const MAX_CONTEXT = 400;

function asSide(word: string | undefined): Side | undefined {
  return word?.toLowerCase() as Side | undefined;
}

function mainSubjects(sentence: string): string[] {
  return plainClausesOf(tokenize(sentence.slice(-MAX_CONTEXT)))
    .filter(({ isMain }) => isMain)
    .map(({ subject }) => printed(splitNounPhrase(subject).name).toLowerCase());
}

const MADE_BY =
  /\b(?:from|(?:sent|returned|generated|issued|provided|offered|supplied|chosen|selected) by) (?:the |an? )?(?:[\w.]{1,12} )?(client|server)s?\b(?!')/i;

/** "The reply from the server MUST", "Frames sent by the client MUST", "The server's certificate MUST" */
function namedSender({ rule: { subject = '', condition = '' }, direction }: ClueInput): Side | undefined {
  const made = MADE_BY.exec(subject) ?? (/^\w{1,12} by /.test(condition) ? MADE_BY.exec(condition) : null);
  const owner = (made ?? /^(client|server)(?:'s | (?!id|name|address))/.exec(subject))?.[1];
  return boundSide(asSide(owner), direction ?? (made ? undefined : 'writes'));
}

/** "… MUST be returned", "… MUST be rejected with a 503 reply", "… MUST fail with" */
function replyVerb({ rule: { action = '' } }: ClueInput): Side | undefined {
  const { verb } = actionVerb(action);
  const isAnswer =
    /^(?:returned|return|respond|fail|succeed)$/.test(verb) ||
    (/^(?:rejected|refused|answered|result|sent)$/.test(verb) &&
      /\b[2-5]\d\d\b|\b(?:response|reply|status)\b|^result in an error/.test(action));
  return isAnswer && !/\bto the server/.test(action) ? 'server' : undefined;
}

/** "The request MUST contain" */
function subjectMessage({ rule: { subject = '' }, direction }: ClueInput): Side | undefined {
  return boundSide(senderOf(subject), direction);
}

/** "… MUST be included in the request", "… is REQUIRED in a reply" */
function enclosingMessage({ rule: { action, text, keywordSpan }, direction }: ClueInput): Side | undefined {
  const rest = action ?? text.slice(keywordSpan[1] + 1);
  const place =
    /^(?:\w{1,12} ){0,4}?(?<!result )(?:in|on|for) ((?:[^ ,;]{1,40} ?){1,5})/.exec(rest)?.[1] ?? '';
  return boundSide(senderOf(place) ?? asSide(/^(?:the |an? )?(client|server) /.exec(place)?.[1]), direction);
}

/** The side that a sentence is about: "The client sends a Foo", "The response has these fields". */
function sideOfSubjects(
  sentences: string[],
  { direction, sideNamed, subjectsOf }: ClueInput,
): Side | undefined {
  const sides = sentences.flatMap((sentence) =>
    subjectsOf(sentence).map((name) => sideNamed(name, sentence) ?? boundSide(senderOf(name), direction)),
  );
  return unanimous(sides.filter(Boolean));
}

/** "Clients send it as follows:", "These rules apply to certificates sent by the server:" */
function leadIn(known: ClueInput): Side | undefined {
  const sideOf = (sentence: string): Side | undefined =>
    sideOfSubjects([sentence], known) ?? boundSide(asSide(MADE_BY.exec(sentence)?.[1]), known.direction);
  return known.rule.leadIns?.slice(-3).map(sideOf).findLast(Boolean);
}

/** The party that the last words before the keyword's clause are about. */
function precedingParty(known: ClueInput): Side | undefined {
  const { text, keywordSpan } = known.rule;
  return sideOfSubjects([...known.earlier.slice(-2), text.slice(0, keywordSpan[0])], known);
}

const DUTIES =
  /(?:behaviou?r|requirements|considerations|processing|operations?|procedures?|rules|actions|handling|implementations?|conformance)$/i;

/** "Server Behavior", "UAC Processing", "Requirements for Clients" */
function partyTitle({ titles, sideNamed }: ClueInput): Side | undefined {
  const sides = titles.map((title) => {
    const name =
      /\b(?:for|on|by|at|of the) (.{1,40})$/i.exec(title)?.[1] ??
      title.replace(DUTIES, '').replace(/[- ]side\b/i, '');
    return /client/i.test(title) && /server/i.test(title) ? undefined : sideNamed(name.toLowerCase(), title);
  });
  return sides.find(Boolean);
}

/** "Server Hello", "Client Password"; but a "Client Information Response" is the server's. */
function ownerTitle({ titles: [title = ''], direction }: ClueInput): Side | undefined {
  const owners = title.match(/\b(?:client|server)(?![ _-]?(?:id|name|address))/gi) ?? [];
  if (READING_TITLE.test(title) || senderOf(title)) return undefined;
  return boundSide(unanimous(owners.map(asSide)), direction);
}

const READING_TITLE = /^(?:receiv|receipt|reception|process|handling|validat|verif|checking|reading)/i;

const NAMES_MESSAGE =
  /request|respons|repl[yi]|error|message|packet|frame|header|option|parameter|attribute|syntax|format/i;

/** "Error Response". A section on a command also says what the command does, so that tells nothing. */
function messageTitle({ titles, direction }: ClueInput): Side | undefined {
  const title = titles.slice(0, 2).find((one) => NAMES_MESSAGE.test(one)) ?? '';
  const isOther =
    READING_TITLE.test(title) || /command|request (?!packet|message|body|header|param|format)/i.test(title);
  return isOther ? undefined : boundSide(senderOf(title), direction);
}

/** Each clue with its weight, which follows how often it is right on model-labelled rules. */
const CLUES: [(known: ClueInput) => Side | undefined, number][] = [
  [namedSender, 4],
  [replyVerb, 3],
  [subjectMessage, 4],
  [enclosingMessage, 2.5],
  [leadIn, 2.5],
  [partyTitle, 2.5],
  [ownerTitle, 2.5],
  [precedingParty, 2],
  [messageTitle, 2],
];

/** "a client or a server message", "between the client and the server", "a request or response body" */
const BOTH_SIDES =
  /\b(client|server|request|response)s? (?:and|or|and\/or) (?:(?:by|from|in) )?(?:the |an? )?(?:\w{1,15} )?(?!\1)(?:client|server|request|response)s?\b|\bto the (?:client|server) (?:and|or) from the\b/i;

/** "Proxy Behavior", "Caching"; but "Proxy-Authenticate" and "Cache-Control" are fields that the ends send. */
const INTERMEDIARY_TITLE =
  /\b(?:prox(?:y|ies|ying)|cach(?:es?|ing)|relay agents?|intermediar(?:y|ies))(?![\w-])/i;

/** The sum of a rule's clues. None where the sentence speaks of both sides alike, or its chapter of those between them. */
export function clueReader(
  sideNamed: SideReader,
): (rule: Requirement, titles: string[], earlier: string[]) => number | undefined {
  const subjectsOf = memoize(mainSubjects);
  return (rule, titles, earlier) => {
    if (titles.some((title) => INTERMEDIARY_TITLE.test(title))) return undefined;
    if (BOTH_SIDES.test(rule.text.slice(0, rule.keywordSpan[0]).slice(-MAX_CONTEXT))) return undefined;
    const known = { rule, titles, earlier, direction: directionOf(rule), sideNamed, subjectsOf };
    return CLUES.reduce((sum, { 0: clue, 1: weight }) => sum + weight * leaningTo(clue(known)), 0);
  };
}
