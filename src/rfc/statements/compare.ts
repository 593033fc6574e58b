/** The one test behind every verdict: a statement and a rule account for each other, with nothing left over. */
import { isPartyNoun } from '../language/clauses/parties';
import { singular } from '../language/clauses/words';
import { strengthOf } from '../language/keywords';
import { stems } from '../language/terms';
import { isGeneral } from '../requirements/roles/sides';
import { countsAlike, type Detail } from './details';
import { errorCodeOf, type Outcome, outcomeOf } from './outcome';
import { isWithin } from './quantities';
import { isInSection, type RuleReading, surroundingsOf } from './rule';
import type { Claim } from './statement';
import { DECISIVE, FLOWS, keyOf, KIND_NOUNS, MANNERS, REACTIONS } from './vocabulary';

export interface Comparison extends Outcome {
  claim: Claim;
  rule: RuleReading;
  /** What keeps the two from accounting for each other, in plain words. */
  difference?: string;
  /** One of the two holds all of the other, so the rule may cover a part of the statement's case. */
  overlaps?: boolean;
}

const CHOICE = /\b(?:or|either)\b(?! less| more| equal| greater)/;

/** The same word, or a number within the rule's, with the same polarity, time and direction. */
function matches(said: Detail, asked: Detail): boolean {
  const isAlike = (part: 'time' | 'direction', loose: RegExp): boolean =>
    said[part] === asked[part] || loose.test([said[part], asked[part]].sort().join());
  if (!isAlike('time', /^(?:when,|after,when)$/) || !isAlike('direction', /^(?:from|to),$/)) return false;
  if (said.isNegated !== asked.isNegated) return false;
  return said.quantity && asked.quantity
    ? countsAlike(said, asked) && isWithin(said.quantity, asked.quantity) === true
    : said.key === asked.key;
}

function isKind({ text }: Detail): boolean {
  return KIND_NOUNS.has(singular(text.toLowerCase()));
}

/** What could not be otherwise, on either side. */
function goesWithoutSaying(detail: Detail, { claim, rule, keeps, compared }: Comparison): boolean {
  const { key, text, time, direction, phrase } = detail;
  const [own, other] = claim.details.includes(detail) ? [claim, rule] : [rule, claim];
  if (detail.isNegated) return false;
  if (compared.includes(detail) || FLOWS.has(key) || rule.protocol.has(key) || key === claim.act) return true;
  if (key === 'respond' && other.isReply) return true;
  // Where a party does not fail as it has to, how it had to is beside the point.
  const isOtherAnswer = own.act === 'fail' && !keeps && !claim.isNegated && !rule.isNegated;
  if (isOtherAnswer && !time && (MANNERS.has(text) || detail === errorCodeOf(own))) return true;
  if (key === 'length')
    return claim.details.some(({ quantity }) => quantity && quantity.dimension !== 'time');
  if (key === 'additional') return rule.isNegated && rule.details.some((each) => each.time);
  // The only other party; and the one that acts, as in "MUST be ignored by the server".
  if (direction && (key === 'peer' || key === { client: 'server', server: 'client' }[rule.parties.join()]))
    return !other.details.some((each) => each.key === key && each.direction && each.direction !== direction);
  if (key === claim.party?.name || (own === rule && isGeneral(singular(text))))
    return direction !== 'to' && (own === rule || !time);
  return (
    isKind(detail) &&
    phrase.some((each) => each !== detail && (each.isName || (own === rule && !isKind(each))))
  );
}

/** What restricts the rule, and is not in the statement. */
function unsaidIn({ claim, rule, compared }: Comparison, asked: Detail[]): Detail[] {
  // To ignore a request is not to ignore its option; but to refuse the request is not to ignore the option either.
  const isRefusal = rule.act === 'fail' || (claim.act !== rule.act && /^(?:fail|reject)$/.test(claim.act));
  const object = compared.length > 0 || isRefusal ? undefined : asked.findLast(({ isObject }) => isObject);
  const isSaid = (each: Detail): boolean =>
    claim.details.some((said) => {
      // "a RST_STREAM in response to a RST_STREAM" names two, and so does "a report about a report".
      const isSecond = each.time
        ? rule.act === 'send' && each.isName
        : !each.isObject && asked.some(({ key, isObject }) => isObject && key === each.key);
      const isMisplaced = said.isObject ? isSecond : object?.choices.includes(each);
      return !isMisplaced && matches(said, each);
    });
  const spoken = new Set(claim.details.flatMap(({ text }) => stems(text)));
  const { topic } = surroundingsOf(rule);
  const hasTopic = topic.some(({ text }) => stems(text).some((word) => spoken.has(word)));
  return [...asked.filter(({ choices }) => !choices.some(isSaid)), ...(hasTopic ? [] : topic)];
}

/** The last word of a phrase says what the thing is, so "content length" adds more to "content" than context can. */
function isInContext(detail: Detail, { claim, keeps, rule }: Comparison): boolean {
  const { key, text, isObject, phrase } = detail;
  const isHead = phrase.at(-1) === detail && rule.details.some((each) => each.key === phrase.at(-2)?.key);
  const isDecisive = DECISIVE.has(key) || DECISIVE.has(text) || text.endsWith('ly') || isPartyNoun(text);
  // What is left undone may be only a part of the duty, and the right thing may be done in the wrong place.
  const isPart = claim.isNegated && !keeps && isObject;
  if (detail.quantity ?? (detail.isNegated || isDecisive || isHead || isPart)) return false;
  return detail.isName || claim.isNegated !== keeps
    ? surroundingsOf(rule).context.has(key)
    : isInSection(rule, key);
}

/** One of the rule's names has moved from its condition to its duty, and another the other way. */
function hasSwappedNames({ details }: Claim, asked: Detail[]): boolean {
  const moved = asked.filter(({ key, isName, time }) => {
    const said = details.filter((each) => each.key === key);
    return isName && said.length > 0 && said.every((each) => !each.time !== !time);
  });
  return moved.some(({ time }) => time) && moved.some(({ time }) => !time);
}

function obstacleOf({ claim, rule, keeps, compared }: Comparison, asked: Detail[]): string | undefined {
  const [{ party, level }, { parties, requirement, details }] = [claim, rule];
  // "We" are that party where only it could be in the rule's case.
  const isOnlyOne = keeps === true || compared.length > 0 || asked.some(({ isObject }) => !isObject);
  const names = party && !isGeneral(party.name) ? [party.name, ...party.isA] : undefined;
  if (parties.length > 0 && !parties.some((name) => isGeneral(name) || (names?.includes(name) ?? isOnlyOne)))
    return `the rule binds the ${parties.join(' or ')}; the statement, ${party ? `the ${party.name}` : 'nobody that it names'}`;
  if (keeps === undefined) return `it does not follow from "${compared[0]?.text}" whether the rule is kept`;
  const sender = details.find(({ direction, text }) => direction === 'from' && isPartyNoun(text));
  if (party && sender && parties.length === 0 && !REACTIONS.has(rule.act) && sender.key !== keyOf(party.name))
    return `the rule is about what the ${sender.text} sends`;
  if (hasSwappedNames(claim, asked)) return 'the two have the same names in other places';
  const flows = details.map(({ key }) => key).filter((key) => FLOWS.has(key));
  const usual = REACTIONS.has(rule.act) || details.some(({ time }) => time) ? 'receive' : 'send';
  if (claim.details.some(({ key }) => FLOWS.has(key) && !(flows.length > 0 ? flows : [usual]).includes(key)))
    return 'one is about what is sent, and the other about what is received';
  const strength = strengthOf(requirement.level);
  if (
    level &&
    (keeps ? strengthOf(level) !== strength || claim.isNegated !== rule.isNegated : strength !== 'must')
  )
    return `the statement has ${level}; the rule, ${requirement.level}`;
  if (!keeps && requirement.exception) return `its exception may apply: "${requirement.exception}"`;
  if (keeps && !claim.isNegated && CHOICE.test(claim.sentence) && !CHOICE.test(requirement.text))
    return 'the statement leaves a choice';
  return !keeps && !rule.isNegated && CHOICE.test(requirement.action ?? '')
    ? 'the rule leaves a choice'
    : surroundingsOf(rule).dependence;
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
export function compare(claim: Claim, rule: RuleReading): Comparison | undefined {
  const outcome = outcomeOf(claim, rule);
  if (!outcome) return undefined;
  const sides = { ...outcome, claim, rule };
  const [told = [], asked = []] = [claim, rule].map(({ details }) =>
    details.filter((each) => !goesWithoutSaying(each, sides)),
  );
  const own = [...rule.details, ...surroundingsOf(rule).topic]
    .flatMap(({ choices }) => choices)
    .filter((each) => !outcome.compared.includes(each));
  const beyond = told.filter((said) => !own.some((each) => matches(said, each)));
  const [unsaid, added] = [unsaidIn(sides, asked), beyond.filter((said) => !isInContext(said, sides))];
  const isCovered =
    beyond.length === 0 &&
    told.every((said) => !said.isObject || asked.some((each) => each.isObject && each.key === said.key));
  // "If the data is sent by the client, it MUST be masked" says nothing to a server.
  const isOthers =
    claim.party && rule.parties.length === 0 && unsaid.some(({ direction }) => direction === 'from');
  const overlaps = (isCovered && !isOthers) || (unsaid.length === 0 && !outcome.keeps);
  return { ...sides, overlaps, difference: differenceOf(unsaid, added) ?? obstacleOf(sides, asked) };
}
