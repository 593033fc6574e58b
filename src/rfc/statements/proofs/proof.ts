import type { Token } from '../../language/clauses/tokens';
import type { Action } from '../action';
import type { Rule } from '../rule';
import type { Statement } from '../statement';

/** An action of the statement beside one of the rule. */
export interface Pair {
  statement: Statement;
  done: Action;
  rule: Rule;
  asked: Action;
  /** No other sentence comes near the rule's, which itself shows that the two speak of the same thing. */
  isClear: boolean;
}

export interface Proof {
  /**
   * bound, value: a number or a code is compared. choice: a MUST is called optional.
   * fulfils, neglects: what is asked for is done, or not. commits, abstains: what is forbidden is done, or not.
   */
  kind: 'bound' | 'value' | 'choice' | 'fulfils' | 'neglects' | 'commits' | 'abstains';
  keeps: boolean;
  reason: string;
  /** The words on both sides that it has compared, and that need no other explanation. */
  compared: Token[];
}
