/**
 * What each sign counts for, in log-odds. The weights were fitted to model-labelled statements and rounded;
 * `npm run statements` shows what a change does.
 */
import { type Evidence, type Sign, SIGNS } from './signs';

interface Weights {
  base: number;
  signs: Partial<Record<Sign, number>>;
}

/** That this rule is the one that the statement is about, as against no rule at all. */
export const RELEVANCE: Weights = {
  base: 1.5,
  signs: {
    statementInRule: 4.0,
    score: 3.8,
    ruleInStatement: 2.8,
    ruleInClaim: 2.6,
    byValue: 2.1,
    byDetail: 1.6,
    negated: 1.6,
    bindsActor: 0.9,
    onlyRuleAmiss: -0.8,
    otherDeedUndone: -1.0,
    agreesButSaysMore: -1.1,
    namesNotInStatement: -1.2,
    conditionUnmentioned: -1.4,
    namesNotInRule: -1.5,
    onlyStatementAmiss: -1.6,
    bindsOther: -1.8,
    byLooseVerbs: -1.9,
    compliesButSaysMore: -2.3,
    wordsNotInRfc: -2.4,
    permissionUsed: -2.5,
    recommends: -3.1,
  },
};

/** That the finding is right, given that this is the rule. */
export const RELIABILITY: Weights = {
  base: 2.9,
  signs: {
    byDetail: 1.3,
    deedInRule: 1.1,
    negated: 1.0,
    ruleInClaim: 0.7,
    namesClash: -0.8,
    omitsByGuess: -0.9,
    agreesByGuess: -1.1,
    agreesWithContrast: -1.1,
    avoidsByOtherAct: -1.6,
    compliesButSaysMore: -1.8,
    agreesButSaysMore: -2.0,
  },
};

export function odds({ base, signs }: Weights, evidence: Evidence): number {
  let sum = base;
  for (const sign in signs) sum += (signs[sign as Sign] ?? 0) * Number(SIGNS[sign as Sign](evidence));
  return Math.exp(sum);
}
