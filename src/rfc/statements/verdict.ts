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

/** `rules` are those that may bind the statement's party, best first. */
export function judge(document: Document, claim: Claim, rules: Requirement[]): SentenceVerdict {
  const { sentence } = claim;
  const verdict = (
    outcome: SentenceVerdict['outcome'],
    reason: string,
    requirement?: Requirement,
  ): SentenceVerdict => ({
    sentence,
    outcome,
    ground: requirement && { requirement, reason },
  });
  const quoted = rules.find(({ text }) => wordingOf(text) === wordingOf(sentence));
  if (quoted) return verdict('agrees', 'The statement repeats this rule.', quoted);
  if (!claim.act) return verdict('unproved', 'no English statement was found in it', rules[0]);
  if (claim.isSubjectDenied)
    return verdict('unproved', 'its subject is denied; put the "not" at the verb', rules[0]);
  const against = (done: Claim): Comparison[] =>
    rules.flatMap((rule) => compare(done, readRule(document)(rule)) ?? []);
  const comparisons = [
    ...against(claim),
    ...(claim.implied ? against({ ...claim, ...claim.implied }).filter(isConflict) : []),
  ];
  const proofs = comparisons.filter(({ difference }) => !difference);
  const found = proofs.find(isConflict) ?? proofs[0];
  const nearest = found ?? comparisons.find(({ rule }) => rule.requirement.text === rules[0]?.text);
  const requirement = nearest?.rule.requirement ?? rules[0];
  if (!found) return verdict('unproved', nearest?.difference ?? 'the rule is about another act', requirement);
  // A rule that may cover a part of the statement's case stands in the way, although it proves nothing.
  const rival = comparisons.find(
    (other) => (other.overlaps || !other.difference) && (isConflict(found) ? other.keeps : isConflict(other)),
  );
  if (rival) return verdict('unproved', `${rival.rule.requirement.id} may say otherwise`, requirement);
  return verdict(
    isConflict(found) ? 'conflicts' : found.keeps ? 'agrees' : 'departs',
    found.reason,
    requirement,
  );
}
