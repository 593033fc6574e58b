/** What follows if a statement is about a rule's case: by its act and polarity, or by arithmetic on its value. */
import { strengthOf } from '../language/keywords';
import type { Action } from './action';
import { countsAlike, type Detail } from './details';
import { isWithin, OPPOSITE_BOUNDS } from './quantities';
import { type RuleReading, surroundingsOf } from './rule';
import { EXCLUSIONS, IMPLICATIONS, REACTIONS } from './vocabulary';

export interface Outcome {
  /** Undefined where the statement's value may or may not be within the rule's. */
  keeps: boolean | undefined;
  reason: string;
  /** The two values that were compared, the statement's first. */
  compared: Detail[];
}

const HOLDING = /^(?:be|send|use)$/;

export function errorCodeOf({ act, details }: Action): Detail | undefined {
  return details.findLast(({ text, time }) => act === 'fail' && !time && /_|^[45]\d\d$/.test(text));
}

/** The numbers or the error code that a rule lays down, as against those that say which case it is for. */
function valuesOf(rule: RuleReading): Detail[] {
  const { act, isNegated, details } = rule;
  if (REACTIONS.has(act)) return isNegated ? [] : details.filter((each) => each === errorCodeOf(rule));
  return details.filter(({ quantity, time, isObject }) => {
    if (!quantity || time || (act === 'be' && isObject)) return false;
    if (quantity.bound === '=') return !isNegated && (act === 'be' || (act === 'send' && isObject));
    return isNegated || act === 'be' || '≤≥'.includes(quantity.bound);
  });
}

function byValue(done: Action, rule: RuleReading, value: Detail): Outcome | undefined {
  const { quantity: limit } = value;
  const isOwn = (each: Detail): boolean =>
    rule.details.every((other) => other === value || other.text !== each.text);
  const given = errorCodeOf(done) ?? done.details.find((each) => each.quantity && !each.time && isOwn(each));
  const isComparable = !given?.quantity === !limit && given?.quantity?.dimension === limit?.dimension;
  if (!given || given.isNegated || !isComparable || (limit && !countsAlike(given, value))) return undefined;
  const bound = limit && (rule.isNegated ? OPPOSITE_BOUNDS[limit.bound] : limit.bound);
  const keeps =
    given.quantity && bound ? isWithin(given.quantity, { ...limit, bound }) : given.key === value.key;
  // Beside "MUST answer 400", the paragraph may allow another answer.
  const isAlsoNamed =
    !keeps && (bound ?? '=') === '=' && rule.requirement.fullContext.includes(` ${given.text}`);
  const reason = `The statement gives ${given.text}; the rule ${rule.isNegated ? 'forbids' : 'asks for'} ${value.text}.`;
  return { keeps: isAlsoNamed ? undefined : keeps, reason, compared: [given, value] };
}

/** Undefined where the two speak of different acts. */
export function outcomeOf(done: Action, rule: RuleReading): Outcome | undefined {
  const { level, action = '' } = rule.requirement;
  const isSame = done.act === rule.act || (!done.isNegated && IMPLICATIONS.has(`${done.act}/${rule.act}`));
  const said = (keeps: boolean, finding: string): Outcome => {
    return { keeps, reason: `The statement ${finding}: ${`${level} ${action}`.trim()}.`, compared: [] };
  };
  const isUnused = done.isNegated && [done, rule].every(({ act }) => /^(?:send|use|support)$/.test(act));
  if (strengthOf(level) === 'may')
    return isSame || isUnused ? said(true, 'makes a choice that the rule leaves') : undefined;
  const values = valuesOf(rule);
  // In "delays it by 200 ms" against "the delay MUST be less", the verb names what is measured.
  const measures = HOLDING.test(done.act)
    ? HOLDING.test(rule.act)
    : !REACTIONS.has(done.act) && values.length > 0 && surroundingsOf(rule).context.has(done.act);
  // "at least 4 and at most 90": the one value has to keep both.
  const isRange = !rule.isNegated && values.map(({ quantity }) => quantity?.bound).join() === '≥,≤';
  const measured = values
    .slice(0, isRange ? 2 : 1)
    .flatMap((value) => (!done.isNegated && (isSame || measures) && byValue(done, rule, value)) || []);
  const worst = measured.find(({ keeps }) => !keeps) ?? measured[0];
  if (worst) return { ...worst, compared: measured.flatMap(({ compared }) => compared) };
  // Not to send 200 bytes says nothing of "at least 100".
  if (values[0]?.quantity && done.isNegated) return undefined;
  const isExcluded = !done.isNegated && !rule.isNegated && EXCLUSIONS.has(`${rule.act}/${done.act}`);
  const does = isSame && !done.isNegated;
  const finding = `${does ? 'does' : 'does not do'} what the rule ${rule.isNegated ? 'forbids' : 'asks for'}`;
  return isSame || isExcluded ? said(does !== rule.isNegated, finding) : undefined;
}
