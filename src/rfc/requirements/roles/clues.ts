/** Clues to the side of a rule that names no party: what it is about, and what stands around it. */
import { splitNounPhrase } from '../../language/clauses/noun-phrase';
import { type PlainClause, subjectsOf } from '../../language/clauses/plain-clauses';
import { printed, tokenize } from '../../language/clauses/tokens';
import type { Requirement } from '../../document/document';
import { remembered } from '../../support/remembered';
import { wordSet } from '../../language/terms';
import { deedOf, type Direction, directionOf, keeperOf } from './direction';
import { type SideActions, isUsual } from './side-actions';
import { opposite, type Side, SIDES, unanimous } from './sides';

export interface Knowledge extends SideActions {
  /** The side of the party that a lower-case phrase names. */
  sideNamed: (phrase: string, text: string) => Side | undefined;
}

export interface Clue {
  side: Side | undefined;
  weight: number;
}

interface Case extends Knowledge {
  rule: Requirement;
  direction: Direction;
  /** The subjects of a sentence's main clauses. */
  subjectsIn: (sentence: string) => string[];
  /** Of its section and of those around it, innermost first. */
  titles: string[];
}

const MAX_CONTEXT = 400;

function asSide(word: string | undefined): Side | undefined {
  return word?.toLowerCase() as Side | undefined;
}

function nameOf({ subject }: PlainClause): string {
  return printed(splitNounPhrase(subject).name).toLowerCase();
}

const MADE_BY =
  /\b(?:from|(?:sent|returned|generated|issued|provided|offered|supplied|chosen|selected) by) (?:the |an? )?(?:[\w.]{1,12} )?(client|server)s?\b(?!')/i;

/** "The reply from the server MUST", "Frames sent by the client MUST", "The server's certificate MUST" */
function origin({ rule: { subject = '', condition = '' }, direction }: Case): Side | undefined {
  const made = MADE_BY.exec(subject) ?? (/^\w{1,12} by /.test(condition) ? MADE_BY.exec(condition) : null);
  return keeperOf(
    asSide((made ?? /^(client|server)(?:'s | (?!id|name|address))/.exec(subject))?.[1]),
    direction ?? (made ? undefined : 'writes'),
  );
}

/** "… MUST be returned", "… MUST be rejected with a 503 reply", "… MUST fail with" */
function answer({ rule: { action = '' } }: Case): Side | undefined {
  const { verb } = deedOf(action);
  const isAnswer =
    /^(?:returned|return|respond|fail|succeed)$/.test(verb) ||
    (/^(?:rejected|refused|answered|result|sent)$/.test(verb) &&
      /\b[2-5]\d\d\b|\b(?:response|reply|status)\b|^result in an error/.test(action));
  return isAnswer && !/\bto the server/.test(action) ? 'server' : undefined;
}

/** "The request MUST contain" */
function topic({ rule, direction, senderOf }: Case): Side | undefined {
  const { subject = '', condition = '' } = rule;
  // "The value returned by LIST", "The packet containing a ClientHello"
  if (condition.startsWith('returned ')) return keeperOf('server', direction);
  const holds = /^(?:containing|carrying) (?:[^ ]{1,40} ?){1,3}/.exec(condition)?.[0] ?? '';
  return keeperOf(senderOf(subject) ?? senderOf(holds), direction);
}

/** "… MUST be included in the request", "… is REQUIRED in a reply" */
function carrier({ rule: { action, text, keywordSpan }, direction, senderOf }: Case): Side | undefined {
  const place =
    /^(?:\w{1,12} ){0,4}?(?<!result )(?:in|on|for) ((?:[^ ,;]{1,40} ?){1,5})/.exec(
      action ?? text.slice(keywordSpan[1] + 1),
    )?.[1] ?? '';
  return (
    keeperOf(senderOf(place), direction) ??
    keeperOf(asSide(/^(?:the |an? )?(client|server) /.exec(place)?.[1]), direction)
  );
}

/** "… MUST be stored", in an RFC where only servers are said to store. */
function deed({ rule, doerOf }: Case): Side | undefined {
  const { verb, isPassive } = deedOf(rule.action);
  return isPassive || directionOf(rule) !== 'writes' ? doerOf(verb) : undefined;
}

/** "The request MUST…", "Command lines MUST…": it adds to `topic` that nothing had to be learned. */
function plainTopic(known: Case): Side | undefined {
  return (known.rule.subject ?? '').split(' ').some(isUsual) ? topic(known) : undefined;
}

/** What RFCs tell one side to do far more often than the other. */
const USUAL_DEEDS: Record<Side, Set<string>> = {
  server: wordSet(`
    accepted advertised allocated allowed applied committed deleted denied disallowed enforced evaluated granted held
    honored imposed maintained recalled redirected refused rejected removed replaced revoked`),
  client: wordSet(
    'fetched pipelined renewed repeated requested resent retransmitted retried specified submitted',
  ),
};

/** "… MUST be revoked", "… MAY be retried" */
function usualDeed({ rule }: Case): Side | undefined {
  const { verb } = deedOf(rule.action);
  return SIDES.find((side) => USUAL_DEEDS[side].has(verb));
}

const SENDS =
  /^(?:sen[dt]|includ|request|issu|specif|provid|suppl|offer|submit|attempt|tries|us(?:e|ing)|ask|present|omit|indicat|set)/;

/** "If the server cannot parse it, an error MUST be sent"; "If the client sends it, it MUST be ignored" */
function condition({ rule, direction, sideNamed }: Case): Side | undefined {
  if (!rule.condition) return undefined;
  const text = rule.condition.slice(0, MAX_CONTEXT);
  const [clause] = subjectsOf(tokenize(text));
  const side = clause && sideNamed(nameOf(clause), rule.text);
  if (!side) return undefined;
  const verbs = text.slice(clause.subject.at(-1)?.end).split(' ', 4);
  if (!verbs.some((word) => SENDS.test(word))) return side;
  return direction === 'reads' ? opposite(side) : undefined;
}

/** The side that a sentence is about: "The client sends a Foo", "The response has these fields". */
function sidesAtWork(sentence: string, { direction, sideNamed, senderOf, subjectsIn }: Case): Side[] {
  return subjectsIn(sentence).flatMap(
    (name) => sideNamed(name, sentence) ?? keeperOf(senderOf(name), direction) ?? [],
  );
}

/** "Clients send it as follows:", "These rules apply to certificates sent by the server:" */
function leadIn(known: Case): Side | undefined {
  const sides = (known.rule.leadIns ?? [])
    .slice(-3)
    .map((sentence) => sentence.slice(-MAX_CONTEXT))
    .map(
      (sentence) =>
        unanimous(sidesAtWork(sentence, known)) ??
        keeperOf(asSide(MADE_BY.exec(sentence)?.[1]), known.direction),
    );
  return sides.findLast(Boolean);
}

/** The party that the last words before the keyword's clause are about. */
function story(known: Case): Side | undefined {
  const { fullContext, text, keywordSpan } = known.rule;
  const end = Math.max(fullContext.indexOf(text), 0) + keywordSpan[0];
  const sentences = fullContext
    .slice(Math.max(end - MAX_CONTEXT, 0), end)
    .split('. ')
    .slice(-3);
  return unanimous(sentences.flatMap((sentence) => sidesAtWork(sentence, known)));
}

const DUTIES =
  /(?:behaviou?r|requirements|considerations|processing|operations?|procedures?|rules|actions|handling|implementations?|conformance)$/i;

/** "Server Behavior", "UAC Processing", "Requirements for Clients" */
function dutyTitle({ titles, sideNamed }: Case): Side | undefined {
  const sides = titles.map((title) => {
    const name =
      /\b(?:for|on|by|at|of the) (.{1,40})$/i.exec(title)?.[1] ??
      title.replace(DUTIES, '').replace(/[- ]side\b/i, '');
    return /client/i.test(title) && /server/i.test(title) ? undefined : sideNamed(name.toLowerCase(), title);
  });
  return sides.find(Boolean);
}

/** "Server Hello", "Sending the Client's Handshake" */
function ownerTitle({ titles: [title = ''], direction }: Case): Side | undefined {
  const owners = [...title.matchAll(/\b(client|server)(?![ _-]?(?:id|name|address))/gi)].map((match) =>
    asSide(match[1]),
  );
  const owner = unanimous(owners);
  // A "Client Information Response" is the server's.
  const isUsualMessage = isUsual(title.slice(title.lastIndexOf(' ') + 1).toLowerCase());
  return READING_TITLE.test(title) || isUsualMessage ? undefined : keeperOf(owner, direction);
}

const READING_TITLE = /^(?:receiv|receipt|reception|process|handling|validat|verif|checking|reading)/i;

const NAMES_MESSAGE =
  /request|respons|repl[yi]|error|message|packet|frame|header|option|parameter|attribute|syntax|format/i;

/** "Error Response". A section on a command also says what the command does, so that tells nothing. */
function messageTitle({ titles, direction, senderOf }: Case): Side | undefined {
  const title = titles.slice(0, 2).find((one) => NAMES_MESSAGE.test(one)) ?? '';
  return READING_TITLE.test(title) ||
    /command|request (?!packet|message|body|header|param|format)/i.test(title)
    ? undefined
    : keeperOf(senderOf(title), direction);
}

/** Each clue with its weight, which follows how often it is right on model-labelled rules. */
const CLUES: [(known: Case) => Side | undefined, number][] = [
  [origin, 4],
  [answer, 3],
  [topic, 3],
  [carrier, 2.5],
  [condition, 2.5],
  [leadIn, 2.5],
  [dutyTitle, 2.5],
  [ownerTitle, 2.5],
  [usualDeed, 2.5],
  [story, 2],
  [messageTitle, 2],
  [deed, 1.5],
  [plainTopic, 1.5],
];

/** "a client or a server message", "between the client and the server", "a request or response body" */
const BOTH_SIDES =
  /\b(client|server|request|response)s? (?:and|or|and\/or) (?:(?:by|from|in) )?(?:the |an? )?(?:\w{1,15} )?(?!\1)(?:client|server|request|response)s?\b|\bto the (?:client|server) (?:and|or) from the\b/i;

/** No clues at all where the sentence speaks of both sides alike. */
export function clueFinder(known: Knowledge): (rule: Requirement, titles: string[]) => Clue[] {
  const subjectsIn = remembered((sentence) =>
    subjectsOf(tokenize(sentence))
      .filter(({ isMain }) => isMain)
      .map(nameOf),
  );
  return (rule, titles) => {
    if (BOTH_SIDES.test(rule.text.slice(0, rule.keywordSpan[0]).slice(-MAX_CONTEXT))) return [];
    const one = { ...known, subjectsIn, rule, titles, direction: directionOf(rule) };
    return CLUES.map(([clue, weight]) => ({ side: clue(one), weight }));
  };
}
