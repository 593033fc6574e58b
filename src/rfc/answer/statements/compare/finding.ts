import type { Token } from '../reading/tokens';
import type { Overlap } from '../overlap';
import type { Rule } from '../rule';
import type { Statement } from '../statement';

/** One statement beside one rule. */
export interface Pairing {
  statement: Statement;
  rule: Rule;
  overlap: Overlap;
  /** The statement names a party, and the rule does not bind it. */
  bindsOther: boolean;
  /** The title of the rule's section. */
  title: Token[];
}

/** What a finding rests on. The last three compare acts: with like verbs, with related ones, with any. */
export type Basis =
  | 'wording'
  | 'permission'
  | 'exception'
  | 'value'
  | 'count'
  | 'name'
  | 'level'
  | 'opposite'
  | 'verb'
  | 'act'
  | 'guess';

/** What one comparison found. */
export interface Finding {
  /** "aside": the rule is about something else, or the statement says too little to tell. */
  stance: 'agrees' | 'differs' | 'aside';
  /** In plain words. */
  reason: string;
  basis: Basis;
}

export function agrees(reason: string, basis: Basis): Finding {
  return { stance: 'agrees', reason, basis };
}

export function differs(reason: string, basis: Basis): Finding {
  return { stance: 'differs', reason, basis };
}

export function aside(reason: string): Finding {
  return { stance: 'aside', reason, basis: 'guess' };
}
