/** Tells the side of a rule that names no party, from what it is about and from what stands around it. */
import { splitNounPhrase } from '../clauses/noun-phrase';
import { subjectsOf } from '../clauses/opening';
import { printed, tokenize, wordSet } from '../clauses/tokens';
import { isPastParticiple } from '../clauses/verbs';
import { isAdverb } from '../clauses/words';
import type { Requirement } from '../document';
import { opposite, type Side } from './kinship';
import type { Senders } from './messages';

export interface Surroundings {
  /** Of its section and of those around it, innermost first. */
  titles: string[];
  /** The sides of the rules that name their party; undefined for one that binds both, or another. */
  inParagraph: (Side | undefined)[];
  inSection: (Side | undefined)[];
}

export interface Knowledge {
  senders: Senders;
  sideNamed: (phrase: string, text: string) => Side | undefined;
}

/** Whether a rule is for whoever writes a message, for whoever reads it, or cannot be placed. */
type Direction = 'writes' | 'reads' | undefined;

const READING = wordSet(`
  ignored treated rejected discarded dropped accepted processed interpreted validated verified checked handled
  parsed acknowledged cached stored understood answered refused honored considered compared displayed`);
const WRITING = wordSet(`
  sent included set generated encoded omitted returned signed formatted transmitted added placed listed specified
  provided given filled padded followed preceded separated quoted escaped constructed issued inserted copied
  present contain include have carry appear indicate occur consist begin start end match equal exceed conform use
  identify list specify omit express reflect`);

function verbsOf(action: string): string[] {
  return action
    .toLowerCase()
    .split(' ', 5)
    .map((word) => word.replace(/\W+$/, ''))
    .filter((word) => !isAdverb(word));
}

function directionOf({ action = '', level }: Requirement): Direction {
  const [verb = '', complement = ''] = verbsOf(action);
  if (verb === '') return /REQUIRED|OPTIONAL|RECOMMENDED/.test(level) ? 'writes' : undefined;
  if (verb !== 'be') return WRITING.has(verb) ? 'writes' : undefined;
  if (READING.has(complement)) return 'reads';
  return WRITING.has(complement) || !isPastParticiple(complement) ? 'writes' : undefined;
}

function actor(sender: Side | undefined, direction: Direction): Side | undefined {
  return sender && direction && (direction === 'writes' ? sender : opposite(sender));
}

function unanimous(sides: (Side | undefined)[], least: number): Side | undefined {
  return sides.length >= least && sides.every((side) => side === sides[0]) ? sides[0] : undefined;
}

/** "the reply from the server", "frames sent by the client", "the server's certificate" */
const ORIGIN =
  /\b(?:from|(?:sent|returned|generated|issued|provided|offered|supplied|chosen|selected) by) (?:the |an? )?(?:[\w.]{1,12} )?(client|server)\b|^(client|server)(?:'s| error| response| request| message)/i;
/** "MUST be included in the request" */
const CARRIER = /^(?:\w{1,12} ){1,3}?(?:in|on|with) ((?:[^ ]{1,40} ?){1,4})/;
const SENDS =
  /^(?:send|sent|include|request|issue|specif|provide|suppl|offer|submit|attempt|tries|use|ask|present|omit|indicate|set)/;

/** "If the server cannot parse it, an error MUST be sent": the party that the condition is about. */
function conditionSide(
  { condition, text }: Requirement,
  direction: Direction,
  known: Knowledge,
): Side | undefined {
  const tokens = tokenize(condition ?? '');
  const [clause] = subjectsOf(tokens);
  if (!clause) return undefined;
  const side = known.sideNamed(printed(splitNounPhrase(clause.subject).name).toLowerCase(), text);
  const verbs = tokens.slice(tokens.indexOf(clause.subject.at(-1) ?? tokens[0]!) + 1).slice(0, 3);
  const sends = verbs.some(({ word }) => SENDS.test(word));
  if (!side || !sends) return side;
  return direction === 'reads' ? opposite(side) : undefined;
}

/** "Server Behavior", "Client Requirements", but not "Server Name" or "Client Identifier Option". */
const SIDE_TITLE =
  /\b(client|server)s?(?:[- ]side)?(?:$|:| (?:behaviou?r|requirements|considerations|processing|operations?|procedures?|rules|actions|handling|implementations?|conformance|responses?|commands?|requests?)\b)/i;
const READING_TITLE = /^(?:receiv|receipt|reception|process|handling|validat|verif|checking)/i;

function titleSide(titles: string[]): Side | undefined {
  const title = titles.find((one) => /client|server/i.test(one)) ?? '';
  if (/client/i.test(title) && /server/i.test(title)) return undefined;
  return SIDE_TITLE.exec(title)?.[1]?.toLowerCase() as Side | undefined;
}

/** The side at work in a section on one message: "Error Response", "Processing a Request". */
function topicSide(title: string, direction: Direction, { senders }: Knowledge): Side | undefined {
  const sender = senders(title);
  return READING_TITLE.test(title) ? sender && opposite(sender) : actor(sender, direction);
}

/** The party that the sentences before this one are about. */
function storySide({ fullContext, text }: Requirement, known: Knowledge): Side | undefined {
  const at = fullContext.indexOf(text);
  const before = fullContext.slice(Math.max(at - 400, 0), Math.max(at, 0));
  const sides = before
    .split('. ')
    .slice(-3)
    .flatMap((sentence) => subjectsOf(tokenize(sentence)))
    .filter(({ isMain }) => isMain)
    .flatMap(
      ({ subject }) => known.sideNamed(printed(splitNounPhrase(subject).name).toLowerCase(), before) ?? [],
    );
  return unanimous(sides, 1);
}

export function cluesOf(
  rule: Requirement,
  around: Surroundings,
  known: Knowledge,
): [string, Side | undefined, number][] {
  const { subject = '', action = '', condition = '' } = rule;
  const direction = directionOf(rule);
  const origin =
    ORIGIN.exec(subject) ??
    (/^(?:sent|returned|generated|issued|provided|offered|supplied) by/.test(condition)
      ? ORIGIN.exec(condition)
      : null);
  const leadIn = subjectsOf(tokenize((rule.leadIns?.at(-1) ?? '').slice(0, 600))).findLast(
    ({ isMain }) => isMain,
  );
  const leadInSubject = leadIn ? printed(splitNounPhrase(leadIn.subject).name).toLowerCase() : '';
  return [
    ['origin', actor((origin?.[1] ?? origin?.[2])?.toLowerCase() as Side | undefined, direction), 3],
    [
      'returned',
      /^(?:\w{1,12} )?be returned\b/.test(action) && !/to the server/.test(action) ? 'server' : undefined,
      3,
    ],
    ['subject', actor(known.senders(subject), direction), 2],
    ['carrier', actor(known.senders(CARRIER.exec(action)?.[1] ?? ''), direction), 2],
    ['condition', conditionSide(rule, direction, known), 2],
    [
      'leadin',
      known.sideNamed(leadInSubject, rule.leadIns?.at(-1) ?? '') ??
        actor(known.senders(leadInSubject), direction),
      2,
    ],
    ['title', titleSide(around.titles), 2],
    ['topic', topicSide(around.titles[0] ?? '', direction, known), 2],
    ['story', storySide(rule, known), 1],
    ['paragraph', unanimous(around.inParagraph, 1), 1],
    ['section', unanimous(around.inSection, 2), 1],
  ];
}

const MIN_LEAD = 2;

export function impliedSide(rule: Requirement, around: Surroundings, known: Knowledge): Side | undefined {
  const score = { client: 0, server: 0 };
  const clues = cluesOf(rule, around, known);
  for (const [, side, weight] of clues) if (side) score[side] += weight;
  const side = score.client > score.server ? 'client' : 'server';
  return score[side] - 2 * score[opposite(side)] >= MIN_LEAD ? side : undefined;
}
