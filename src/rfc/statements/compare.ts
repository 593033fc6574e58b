/** The one test behind every verdict: a statement and a rule account for each other, with nothing left over. */
import { isPartyNoun } from '../language/clauses/parties';
import { singular } from '../language/clauses/words';
import { strengthOf } from '../language/keywords';
import { stems } from '../language/terms';
import { isGeneral } from '../requirements/roles/sides';
import type { Action } from './action';
import type { Detail } from './details';
import { errorCodeOf, type Outcome, outcomeOf } from './outcome';
import { isWithin } from './quantities';
import type { RuleReading } from './rule';
import type { Claim } from './statement';
import { DECISIVE, KIND_NOUNS, REACTIONS } from './vocabulary';

interface Sides extends Outcome {
  claim: Claim;
  done: Action;
  rule: RuleReading;
}

export interface Comparison extends Sides {
  /** What keeps the two from accounting for each other, in plain words. */
  difference?: string;
  /** All of the rule is in the statement; all of the statement is in the rule's own words. */
  isSaid: boolean;
  isCovered: boolean;
}

const FLOWS = ['send', 'receive'];
/** "closes the connection", "as a stream error": how a party fails, which does not tell when it has to. */
const MANNER = /^(?:connection|handshake|stream|error|alert|fatal|response|request)$/i;

/** The same word, or a number within the rule's, with the same polarity, time and direction. */
function matches(said: Detail, asked: Detail): boolean {
  const times = [said.time, asked.time].sort().join();
  if (said.time !== asked.time && times !== 'when,' && times !== 'after,when') return false;
  const directions = [said.direction, asked.direction].sort().join();
  if (said.direction !== asked.direction && directions !== 'from,' && directions !== 'to,') return false;
  if (said.isNegated !== asked.isNegated) return false;
  return said.quantity && asked.quantity
    ? isWithin(said.quantity, asked.quantity) === true
    : said.key === asked.key;
}

function isKind({ text }: Detail): boolean {
  return KIND_NOUNS.has(singular(text.toLowerCase()));
}

/** What could not be otherwise, on either side. */
function goesWithoutSaying(detail: Detail, { claim, done, rule, keeps, compared }: Sides): boolean {
  const { key, text, time, direction, phrase } = detail;
  const [own, other] = done.details.includes(detail) ? [done, rule] : [rule, done];
  if (detail.isNegated) return false;
  if (
    compared.includes(detail) ||
    FLOWS.includes(key) ||
    rule.protocol.has(key) ||
    (key === 'respond' && other.isReply)
  )
    return true;
  const isOtherAnswer = own.act === 'fail' && !keeps && !done.isNegated && !rule.isNegated;
  if (isOtherAnswer && !time && (MANNER.test(text) || detail === errorCodeOf(own))) return true;
  if (key === 'length') return done.details.some(({ quantity }) => quantity && quantity.dimension !== 'time');
  if (key === 'additional') return rule.isNegated && rule.details.some((each) => each.time);
  // The only other party; and the one that acts, as in "MUST be ignored by the server".
  const otherSide = { client: 'server', server: 'client' }[rule.parties.join()];
  if (direction && (key === 'peer' || key === otherSide)) return true;
  if (key === claim.party?.name)
    return own === done
      ? !time && !direction
      : !direction || (direction === 'from' && rule.parties.length === 0);
  if (own === done)
    return (
      isKind(detail) &&
      !/^(?:type|name|number|id)/.test(text) &&
      phrase.some((each) => each.isName && each !== detail)
    );
  if (
    key === done.act ||
    key === 'use' ||
    (rule.parties.includes(key) && !detail.isObject) ||
    /^(?:endpoint|recipient|receiver|silently)$/.test(text)
  )
    return direction !== 'to';
  return (
    isKind(detail) &&
    (phrase.some((each) => each.isName || !isKind(each)) ||
      (rule.topic.length > 0 &&
        key !== 'request' &&
        (!detail.isObject || keeps === true || compared.length > 0)))
  );
}

/** What restricts the rule, and is not in the statement. */
function unsaidIn({ claim, done, rule, compared }: Sides, asked: Detail[]): Detail[] {
  // To ignore a request is not to ignore its option; but to refuse the request is not to ignore the option either.
  const isRefusal = rule.act === 'fail' || (done.act !== rule.act && /^(?:fail|reject)$/.test(done.act));
  const object = compared.length > 0 || isRefusal ? undefined : asked.findLast(({ isObject }) => isObject);
  const isSaid = (each: Detail): boolean =>
    done.details.some((said) => {
      // "a RST_STREAM in response to a RST_STREAM" names two.
      const isMisplaced = said.isObject
        ? rule.act === 'send' && each.time && each.isName
        : object?.choices.includes(each);
      return !isMisplaced && matches(said, each);
    });
  const spoken = [...done.details, ...claim.actor].flatMap(({ text }) => stems(text));
  // Under the title "HEAD", no other word of the context will do.
  const topic =
    /^[A-Z_]{3,}$/.test(rule.topic[0]?.text ?? '') && !rule.protocol.has(rule.topic[0]?.key ?? '')
      ? rule.topic.slice(0, 1)
      : rule.topic;
  return [
    ...asked.filter(({ choices }) => !choices.some(isSaid)),
    ...(topic.some(({ text }) => stems(text).some((word) => spoken.includes(word))) ? [] : topic.slice(0, 3)),
    ...rule.actor.filter(({ text }) => !claim.actor.some((each) => each.text === text)),
  ];
}

/** The last word of a phrase says what the thing is, so "content length" adds more to "content" than context can. */
function isInContext(detail: Detail, { done, keeps, rule: { near, section, details } }: Sides): boolean {
  const { key, text, isName, isObject, phrase } = detail;
  const isHead = phrase.at(-1) === detail && details.some((each) => each.key === phrase.at(-2)?.key);
  const isDecisive = DECISIVE.has(key) || DECISIVE.has(text) || text.endsWith('ly') || isPartyNoun(text);
  if (detail.quantity || detail.isNegated || isDecisive || isHead) return false;
  // The right thing may be done in the wrong place, and what is left undone may be only a part of the duty.
  if (done.isNegated !== keeps) return near.has(key) && !(done.isNegated && isObject);
  return near.has(key) || (!isName && !isObject && !detail.time && !isKind(detail) && section.has(key));
}

function obstacleOf(
  { claim: { party, level }, done, rule, keeps, compared }: Sides,
  asked: Detail[],
): string | undefined {
  const { parties, requirement, details } = rule;
  // "We" are that party where only it could be in the rule's case.
  const isOnlyOne =
    keeps === true ||
    compared.length > 0 ||
    asked.some(({ isObject }) => !isObject) ||
    [...rule.topic, ...details].some(({ key }) => key === 'respond');
  const isBound =
    party && !isGeneral(party.name)
      ? parties.some((name) => [party.name, ...party.isA].includes(name))
      : isOnlyOne;
  if (!isBound && parties.length > 0 && !parties.some(isGeneral))
    return `the rule binds the ${parties.join(' or ')}; the statement, ${party ? `the ${party.name}` : 'nobody that it names'}`;
  if (keeps === undefined) return `it does not follow from "${compared[0]?.text}" whether the rule is kept`;
  const [ours = [], theirs = []] = [done, rule].map((each) =>
    FLOWS.filter((flow) => each.details.some(({ key }) => key === flow)),
  );
  const usual = REACTIONS.has(rule.act) || details.some(({ time }) => time) ? 'receive' : 'send';
  if (ours.some((flow) => !(theirs.length > 0 ? theirs : [usual]).includes(flow)))
    return 'one is about what is sent, and the other about what is received';
  const strength = strengthOf(requirement.level);
  if (
    level &&
    (keeps ? strengthOf(level) !== strength || done.isNegated !== rule.isNegated : strength !== 'must')
  )
    return `the statement has ${level}; the rule, ${requirement.level}`;
  if (!keeps && requirement.exception) return `its exception may apply: "${requirement.exception}"`;
  const hasChoice = /\b(?:or|either)\b(?! less| more| equal| greater)/.test(requirement.action ?? '');
  return !keeps && !rule.isNegated && hasChoice ? 'the rule leaves a choice' : rule.dependence;
}

function differenceOf(unsaid: Detail[], added: Detail[]): string | undefined {
  const quoted = ({ text, isNegated }: Detail): string =>
    `"${isNegated && !/^(?:un|non|in)/.test(text) ? 'not ' : ''}${text}"`;
  const [theirs, ours] = [unsaid, added].map((some) => [...new Set(some.map(quoted))].slice(0, 6).join(', '));
  if (theirs)
    return `the rule is about ${theirs}; the statement${ours ? `, about ${ours}` : ' does not say so'}`;
  return ours ? `the statement adds ${ours}, which the rule does not speak of` : undefined;
}

/** Undefined where the two speak of different acts. */
export function compare(claim: Claim, done: Action, rule: RuleReading): Comparison | undefined {
  const outcome = outcomeOf(done, rule);
  // "If the data is sent by the client, it MUST be masked" is not for servers.
  const agent = rule.details.find(
    ({ key, direction }) => direction === 'from' && /^(?:client|server)$/.test(key),
  );
  const isOthers =
    agent &&
    claim.party &&
    agent.key !== claim.party.name &&
    rule.parties.length === 0 &&
    !REACTIONS.has(rule.act);
  if (!outcome || isOthers) return undefined;
  const sides = { ...outcome, claim, done, rule };
  const [told = [], asked = []] = [done, rule].map(({ details }) =>
    details.filter((each) => !goesWithoutSaying(each, sides)),
  );
  const own = [...rule.details, ...rule.topic]
    .flatMap(({ choices }) => choices)
    .filter((each) => !outcome.compared.includes(each));
  const beyond = told.filter((said) => !own.some((each) => matches(said, each)));
  const kinds = claim.actor.filter(({ text }) => !rule.actor.some((each) => each.text === text));
  const added = [...beyond, ...kinds].filter((said) => !isInContext(said, sides));
  const unsaid = unsaidIn(sides, asked);
  const isObject = ({ key }: Detail): boolean => asked.some((each) => each.isObject && each.key === key);
  const isCovered =
    beyond.every(
      ({ key, isName }) =>
        isName && rule.near.has(key) && !own.some((each) => each.key === key) && key !== '#',
    ) && told.every((said) => !said.isObject || isObject(said) || rule.act === 'fail');
  return {
    ...sides,
    isSaid: unsaid.length === 0,
    isCovered,
    difference: differenceOf(unsaid, added) ?? obstacleOf(sides, asked),
  };
}
