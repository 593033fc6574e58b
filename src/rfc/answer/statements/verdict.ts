/** The second step: from the findings on one sentence to an answer, which is withheld unless it is likely. */
import type { Requirement } from '../../document/document';
import { deedFor } from './compare/polarity';
import type { Match } from './match';
import { breaksRule, type Quotation } from './quotation';
import { SIGNS } from './signs';
import { odds, RELIABILITY } from './weights';

/** A requirement, and in plain words how the statement stands to it. */
export interface Ground {
  requirement: Requirement;
  reason: string;
}

export interface Verdict {
  /** "unsure": a rule bears on it, but the comparison is not safe. "unrelated": none was found. */
  outcome: 'conflict' | 'consistent' | 'unsure' | 'unrelated';
  /** The rules that it rests on; for "unsure", the nearest one. */
  grounds: Ground[];
  /** The SHOULDs that it departs from, and the rules that it makes stricter than they are. */
  departures: Ground[];
}

/** The chance from which a verdict is given. A wrong one does more harm than none. */
const LIKELY = 0.83;
/** The chance from which a rule is named beside the best one. */
const WORTH_NAMING = 0.15;

/** Departing from a SHOULD is allowed. */
function isConflict({ finding, rule }: Match): boolean {
  return finding.stance === 'differs' && rule.strength === 'must';
}

function chanceOfConflict(match: Match): number {
  if (match.finding.stance === 'aside') return 0.5;
  const right = match.finding.basis === 'wording' ? 1 : 1 - 1 / (1 + odds(RELIABILITY, match));
  return isConflict(match) ? right : 1 - right;
}

/**
 * Breaking a SHOULD says nothing against breaking a MUST as well, and neither does a rule that is kept by
 * another part of the statement: "understands EHLO and rejects HELO".
 */
function isBesideThePoint(match: Match, conflict: Match): boolean {
  if (isConflict(match) || match.finding.basis === 'exception') return false;
  // "MAY escape any line, and MUST escape one that starts with a dash"
  if (
    match.rule.strength === 'may' &&
    match.rule.requirement.text === conflict.rule.requirement.text &&
    deedFor(match)?.negated
  )
    return true;
  return match.finding.stance === 'differs' || deedFor(match) !== deedFor(conflict);
}

/** What the two leave of 1 is the chance that no rule bears on the statement. */
function chancesOf(matches: Match[]): { conflict: number; consistent: number } {
  const suspect = matches.find((match) => isConflict(match) && match.chance >= WORTH_NAMING);
  let [conflict, consistent, total] = [0, 0, 1];
  for (const match of matches) {
    if (suspect && isBesideThePoint(match, suspect)) {
      total -= match.chance;
    } else {
      const share = chanceOfConflict(match);
      conflict += match.chance * share;
      consistent += match.chance * (1 - share);
    }
  }
  return { conflict: conflict / total, consistent: consistent / total };
}

/** In a sentence that the statement repeats, one keyword may be kept and another turned round. */
function turnsKeywordRound(matches: Match[]): boolean {
  const sentence = matches[0]?.rule.requirement.text;
  return matches.some(
    (match) =>
      match.finding.basis === 'wording' && isConflict(match) && match.rule.requirement.text === sentence,
  );
}

/**
 * "We repeat the option later" seems to follow "MUST implement the option", by verbs that are only related.
 * That is too little where a prohibition that it seems to break accounts for as much of the statement.
 */
function overlooksBan([best, ...others]: Match[]): boolean {
  if (!best || !SIGNS.byLooseVerbs(best)) return false;
  const held = SIGNS.statementInRule(best);
  return others.some(
    (match) => match.rule.forbids && isConflict(match) && SIGNS.statementInRule(match) >= held,
  );
}

function groundsAmong(matches: Match[]): Ground[] {
  return matches
    .filter(({ chance }, place) => place === 0 || chance >= WORTH_NAMING)
    .map(({ rule, finding }) => ({ requirement: rule.requirement, reason: finding.reason }));
}

export function judgeMatches(matches: Match[]): Verdict {
  const { conflict, consistent } = chancesOf(matches);
  if (conflict > LIKELY || (turnsKeywordRound(matches) && conflict + consistent > LIKELY))
    return { outcome: 'conflict', grounds: groundsAmong(matches.filter(isConflict)), departures: [] };
  if (conflict + consistent < 0.5) return { outcome: 'unrelated', grounds: [], departures: [] };
  if (consistent <= LIKELY || overlooksBan(matches))
    return { outcome: 'unsure', grounds: groundsAmong(matches.slice(0, 1)), departures: [] };
  const agreeing = matches.filter((match) => match.finding.stance !== 'aside' && !isConflict(match));
  const departing = agreeing.filter(
    ({ finding, chance }, place) => finding.stance === 'differs' && (place === 0 || chance >= WORTH_NAMING),
  );
  return { outcome: 'consistent', grounds: groundsAmong(agreeing), departures: groundsAmong(departing) };
}

export function judgeQuotations(quotations: Quotation[]): Verdict {
  const ground = ({ requirement, changedTo }: Quotation): Ground => ({
    requirement,
    reason: changedTo
      ? `The statement has ${changedTo} where the rule has ${requirement.level}.`
      : 'The statement repeats this rule.',
  });
  const changed = quotations.filter(({ changedTo }) => changedTo);
  const broken = changed.filter(breaksRule);
  if (broken.length === 0)
    return { outcome: 'consistent', grounds: quotations.map(ground), departures: changed.map(ground) };
  // "It MUST be set." may stand in one place and "It MUST NOT be set." in another.
  const isAlsoExact = quotations.some(({ requirement }) =>
    changed.every((other) => other.requirement.text !== requirement.text),
  );
  return { outcome: isAlsoExact ? 'unsure' : 'conflict', grounds: broken.map(ground), departures: [] };
}
