/** The verdict on one sentence. It takes a rule that the sentence accounts for, and no other that says otherwise. */
import type { Document, Requirement } from '../document/document';
import { strengthOf } from '../language/keywords';
import { wordingOf } from '../language/wording';
import { compare, type Comparison } from './compare';
import { readRule } from './rule';
import type { Claim } from './statement';

/** A requirement, and in plain words how the statement stands to it. */
export interface Ground {
  requirement: Requirement;
  reason: string;
}

export interface SentenceVerdict {
  sentence: string;
  /** To depart from a SHOULD is allowed. */
  outcome: 'conflicts' | 'agrees' | 'departs' | 'unproved';
  /** The rule that it rests on. Where it is unproved: the rule that came nearest, and how the two differ. */
  ground?: Ground;
}

function isConflict({ keeps, rule }: Comparison): boolean {
  return !keeps && strengthOf(rule.requirement.level) === 'must';
}

/** A rule that may cover a part of the statement's case stands in the way, although it proves nothing. */
function contradicts(other: Comparison, found: Comparison): boolean {
  if (isConflict(found)) return other.keeps === true && (other.isCovered || !other.difference);
  return isConflict(other) && (other.isCovered || other.isSaid);
}

/** `rules` are those that may bind the statement's party, best first. */
export function judge(
  document: Document,
  sentence: string,
  claim: Claim,
  rules: Requirement[],
): SentenceVerdict {
  const verdict = (
    outcome: SentenceVerdict['outcome'],
    requirement: Requirement | undefined,
    reason: string,
  ): SentenceVerdict => ({ sentence, outcome, ground: requirement && { requirement, reason } });
  const quoted = rules.find(({ text }) => wordingOf(text) === wordingOf(sentence));
  if (quoted) return verdict('agrees', quoted, 'The statement repeats this rule.');
  const comparisons = claim.readings.flatMap((done, at) =>
    // That B is not sent says nothing in favour of sending A without it.
    rules
      .flatMap((rule) => compare(claim, done, readRule(document)(rule)) ?? [])
      .filter(({ keeps }) => at === 0 || !keeps),
  );
  const proofs = comparisons.filter(({ difference }) => !difference);
  const found = proofs.find(isConflict) ?? proofs[0];
  if (!found) {
    const nearest = comparisons.find(({ rule }) => rule.requirement.text === rules[0]?.text);
    const other =
      claim.readings.length > 0 ? 'the rule is about another act' : 'no English clause was found in it';
    return verdict('unproved', nearest?.rule.requirement ?? rules[0], nearest?.difference ?? other);
  }
  const { requirement } = found.rule;
  const rival = comparisons.find((other) => contradicts(other, found));
  if (rival) return verdict('unproved', requirement, `${rival.rule.requirement.id} may say otherwise`);
  return verdict(
    isConflict(found) ? 'conflicts' : found.keeps ? 'agrees' : 'departs',
    requirement,
    found.reason,
  );
}
