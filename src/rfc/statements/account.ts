/** Sets aside the words that a proof has dealt with, and weighs the rest. With any doubt left, it proves nothing. */
import type { Document } from '../document/document';
import type { Token } from '../language/clauses/tokens';
import { firstPhrase } from './action';
import { withholds } from './acts';
import { doubtOn, HALF } from './doubts';
import { Overlap } from './overlap';
import type { Pair, Proof } from './proofs/proof';
import { admits, quantitiesIn } from './quantities';

export interface Account {
  /** From 0 to 2: how much of the statement is in the rule, and of the rule in the statement. */
  fit: number;
  /** What stands in the way, in plain words. */
  doubt?: string;
}

/** A number in the rule's condition is met by one in the statement: "a 3-byte frame", "other than 4 octets". */
function numbersMet(situation: Token[], { rule, asked }: Pair): Token[] {
  const limits = quantitiesIn([
    ...rule.topic,
    ...rule.condition,
    ...(withholds(asked.act) ? asked.rest : []),
  ]);
  return quantitiesIn(situation).flatMap((given) =>
    limits
      .filter((limit) => limit.dimension === given.dimension && admits(limit, given.value))
      .flatMap((limit) => [...given.tokens, ...limit.tokens]),
  );
}

export function account(document: Document, pair: Pair, proof: Proof): Account {
  const { statement, done, rule, asked } = pair;
  const situation = [...statement.topic, ...statement.circumstances];
  const settled = new Set([
    ...proof.compared,
    ...numbersMet([...situation, ...(withholds(asked.act) ? done.rest : [])], pair),
  ]);
  const open = (...parts: Token[][]): Token[] => parts.flat().filter((token) => !settled.has(token));
  const overlap = new Overlap(document, pair);
  const all = open(situation, ...statement.actions.flatMap(({ rest, absent }) => [rest, absent]));
  const [scope, condition] = [open(rule.topic, asked.rest), open(rule.condition)];
  // In "MUST abort the handshake if the flag is set", what is refused stands in the condition.
  const isReaction = withholds(asked.act) && asked.act !== 'remove' && condition.length > 0;
  const isOfTopic =
    asked.isPassive || asked.rest.length === 0 || (proof.kind === 'bound' && rule.topic.length > 0);
  const object = isReaction ? condition : open(firstPhrase(isOfTopic ? rule.topic : asked.rest));
  const own = open(situation, done.rest, done.absent);
  const ease = pair.isClear && (!proof.keeps || proof.kind === 'abstains') ? HALF : 1;
  const remainder = { ...pair, ease, proof, overlap, own, all, object, scope, condition };
  return {
    fit: overlap.inRule(all) + overlap.inStatement([...scope, ...condition]),
    doubt: doubtOn(remainder),
  };
}
