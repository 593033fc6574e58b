/** The signs that a rule is the one that a statement is about, and that its finding is right. Most run from 0 to 1. */
import type { Finding, Pairing } from './compare/finding';
import { deedFor } from './compare/polarity';
import { conditionUnmentioned, isAmiss } from './compare/scope';
import { withholds } from './reading/acts';
import { isName, type Token } from './reading/tokens';
import { among, type Overlap } from './overlap';
import type { Rule } from './rule';

export interface Evidence extends Pairing {
  finding: Finding;
  /** Its BM25 score, in units of one word that no other rule holds. */
  score: number;
  /** How fully the rule, with its context, holds a term. */
  presence(term: string): number;
}

/** A rule of one common word is not matched in full by that word, and three telling words match a long one. */
const LEAST_RULE_WEIGHT = 0.8;
const MOST_RULE_WEIGHT = 3;
/** Words by which a statement sets itself against what is expected. */
const CONTRAST = /^(?:only|just|although|even|still|anyway|too|also|but|however)$/;

function shareOfRule(overlap: Overlap, rule: Rule): number {
  const { shared, total } = overlap.ofRule(rule.core);
  return Math.min(1, shared / Math.max(LEAST_RULE_WEIGHT, Math.min(total, MOST_RULE_WEIGHT)));
}

function missingWeight(overlap: Overlap, tokens: Token[]): number {
  const { shared, total } = overlap.ofRule(tokens);
  return Math.min(1, total - shared);
}

function byPolarity({ basis }: Finding): boolean {
  return basis === 'verb' || basis === 'act' || basis === 'guess';
}

export const SIGNS = {
  score: ({ score }) => Math.log(score),
  statementInRule: ({ overlap, presence }) => overlap.share(presence),
  ruleInStatement: ({ overlap, rule }) => shareOfRule(overlap, rule),
  ruleInClaim: ({ overlap, rule, statement }) => shareOfRule(overlap.within(statement.claim), rule),
  deedInRule: (evidence) => {
    const inCore = among(evidence.rule.core);
    return evidence.overlap
      .within(deedFor(evidence)?.tokens ?? [])
      .share((term) => inCore(term) || evidence.presence(term) / 2);
  },
  /** The statement says "Server header", and the rule does not. */
  namesNotInRule: ({ overlap, statement, presence }) =>
    statement.names.length > 0 ? 1 - overlap.within(statement.names).share(presence) : 0,
  namesNotInStatement: ({ overlap, rule }) => missingWeight(overlap, rule.names),
  /** Each has a name that the other lacks. */
  namesClash: (evidence) => {
    const { overlap, rule } = evidence;
    const deed = deedFor(evidence)?.tokens ?? [];
    const inCore = among(rule.core);
    const isOwn = (token: Token): boolean => isName(token) && !token.parts.every(inCore);
    return byPolarity(evidence.finding) && deed.some(isOwn)
      ? missingWeight(overlap.within(deed), rule.action.filter(isName))
      : 0;
  },
  wordsNotInRfc: ({ overlap }) => overlap.foreignShare,
  conditionUnmentioned,
  /** The rule is for something invalid, unknown or missing, and the statement is not; and the reverse. */
  onlyRuleAmiss: ({ rule, statement }) =>
    [...rule.core, ...rule.condition].some(isAmiss) && !statement.tokens.some(isAmiss),
  onlyStatementAmiss: ({ rule, statement }) =>
    statement.situations.flat().some(isAmiss) &&
    ![...rule.core, ...rule.condition, ...rule.exception].some(isAmiss),
  bindsOther: ({ bindsOther }) => bindsOther,
  bindsActor: ({ statement, rule }) => rule.requirement.roles?.includes(statement.actor ?? '') ?? false,
  recommends: ({ rule }) => rule.strength === 'should',
  /** A MAY settles "we do not", but "we do" may break a MUST NOT beside it. */
  permissionUsed: (evidence) => evidence.finding.basis === 'permission' && !deedFor(evidence)?.negated,
  byValue: ({ finding }) => finding.basis === 'value',
  byDetail: ({ finding }) => ['value', 'count', 'name', 'level', 'opposite'].includes(finding.basis),
  byLooseVerbs: ({ finding }) => finding.basis === 'act' || finding.basis === 'guess',
  /** In "understands EHLO and rejects HELO", a rule on EHLO misses the point. */
  otherDeedUndone: (evidence) =>
    evidence.statement.deeds.some(
      (deed) => deed !== deedFor(evidence) && deed.negated !== withholds(deed.act),
    ),
  negated: (evidence) => deedFor(evidence)?.negated ?? false,
  /** What a statement says beyond a rule that it seems to follow may be just what breaks it. */
  compliesButSaysMore: ({ finding, rule, overlap, statement, presence }) =>
    finding.stance === 'agrees' && byPolarity(finding) && !rule.forbids
      ? 1 - overlap.within(statement.claim).share(presence)
      : 0,
  agreesButSaysMore: ({ finding, overlap, presence }) =>
    finding.stance === 'agrees' ? 1 - overlap.share(presence) : 0,
  agreesByGuess: ({ finding }) => finding.stance === 'agrees' && finding.basis === 'guess',
  omitsByGuess: ({ finding, rule }) =>
    finding.stance === 'differs' && finding.basis === 'guess' && !rule.forbids,
  agreesWithContrast: ({ finding, statement }) =>
    finding.stance === 'agrees' && statement.tokens.some(({ word }) => CONTRAST.test(word)),
  /** It seems to keep a ban without saying "not". */
  avoidsByOtherAct: (evidence) =>
    evidence.finding.stance === 'agrees' &&
    byPolarity(evidence.finding) &&
    evidence.rule.forbids &&
    !deedFor(evidence)?.negated,
} satisfies Record<string, (evidence: Evidence) => number | boolean>;

export type Sign = keyof typeof SIGNS;
