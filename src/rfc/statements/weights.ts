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
  base: 1.1,
  signs: {
    statementInRule: 4.3,
    score: 3.6,
    ruleInStatement: 2.8,
    ruleInClaim: 2.3,
    byValue: 2.1,
    byDetail: 1.6,
    negated: 1.5,
    bindsActor: 1.0,
    onlyRuleAmiss: -0.8,
    otherDeedUndone: -0.8,
    agreesButSaysMore: -0.9,
    namesNotInStatement: -1.2,
    conditionUnmentioned: -1.4,
    onlyStatementAmiss: -1.5,
    bindsOther: -1.6,
    namesNotInRule: -1.8,
    byLooseVerbs: -1.9,
    compliesButSaysMore: -2.2,
    wordsNotInRfc: -2.4,
    recommends: -2.6,
    permissionUsed: -2.9,
  },
};

/** That the finding is right, given that this is the rule. */
export const RELIABILITY: Weights = {
  base: 2.4,
  signs: {
    byDetail: 1.5,
    deedInRule: 1.1,
    negated: 1.0,
    ruleInClaim: 0.9,
    omitsByGuess: -0.5,
    namesClash: -0.8,
    agreesByGuess: -1.0,
    agreesWithContrast: -1.1,
    differsDespiteException: -1.2,
    avoidsByOtherAct: -1.5,
    compliesButSaysMore: -1.7,
    agreesButSaysMore: -1.8,
  },
};

export function odds({ base, signs }: Weights, evidence: Evidence): number {
  let sum = base;
  for (const [sign, weight] of Object.entries(signs)) sum += weight * Number(SIGNS[sign as Sign](evidence));
  return Math.exp(sum);
}
