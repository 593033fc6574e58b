/** A number inside or outside a stated bound: "Our delay is 800 ms" against "MUST be less than 0.5 seconds". */
import { printed } from '../../language/clauses/tokens';
import { stems } from '../../language/terms';
import { withholds } from '../acts';
import { admits, quantitiesIn, type Quantity } from '../quantities';
import type { Pair, Proof } from './proof';
import { familyOf } from './value';

function measuresTheSame(given: Quantity, limit: Quantity, { statement }: Pair): boolean {
  if (limit.dimension) return given.dimension === limit.dimension;
  // "The length MUST NOT exceed 2^14" leaves out its unit.
  if (limit.counted.length === 0)
    return !given.dimension || (given.dimension === 'size' && limit.bound !== '=');
  const isCounted = stems(printed(limit.counted)).some((word) => statement.said.has(word));
  return (
    !given.dimension &&
    (isCounted ||
      (given.counted.length === 0 && limit.bound === '=' && /\d|zero/.test(printed(limit.tokens))))
  );
}

function countsTheSame(given: Quantity, limit: Quantity): boolean {
  const [first] = stems(printed(given.counted));
  return first !== undefined && first === stems(printed(limit.counted))[0];
}

/** "MUST accept lines of up to 512 octets" sets the least that has to be accepted. */
function isCapacity({ asked }: Pair): boolean {
  return (
    !asked.isNegated &&
    (asked.act === 'accept' || asked.lead.some((word) => /^(?:able|capable|prepared)$/.test(word)))
  );
}

export function byBound(pair: Pair): Proof | undefined {
  const { done, rule, asked } = pair;
  if (done.isNegated || rule.strength === 'may' || withholds(asked.act) || withholds(done.act))
    return undefined;
  const stated = quantitiesIn(asked.rest).filter(
    ({ tokens: [first, second] }) => second || !(first && familyOf(first)),
  );
  const comparable = quantitiesIn(done.rest).filter((each) =>
    stated.some((limit) => measuresTheSame(each, limit, pair)),
  );
  // In "two options in one message", it is the options that the rule counts.
  const counting = comparable.filter((each) => stated.some((limit) => countsTheSame(each, limit)));
  const [given, another] = counting.length > 0 ? counting : comparable;
  if (!given || another || !'=≤'.includes(given.bound)) return undefined;
  const limits = stated.filter((limit) => measuresTheSame(given, limit, pair));
  // An exact number proves something only where it is the one that is asked for: not in "0 or 1", nor "add one".
  const isPlain =
    limits.length === 1 &&
    given.bound === '=' &&
    !asked.isNegated &&
    !asked.rest.some(({ word }) => word === 'or' || word === 'not');
  if (limits.some(({ bound }) => bound === '=') && !isPlain) return undefined;
  const admitted = limits.map((limit) => admits(limit, given.value));
  let keeps = asked.isNegated ? !admitted.includes(true) : !admitted.includes(false);
  if (isCapacity(pair) && !/\bat most\b/.test(printed(asked.rest))) {
    if (given.bound !== '≤') return undefined;
    keeps = limits.every(({ value }) => given.value >= value);
  }
  const words = limits.flatMap(({ tokens }) => tokens).map((token) => asked.rest.indexOf(token));
  const bound = printed(asked.rest.slice(Math.min(...words), Math.max(...words) + 1));
  return {
    kind: 'bound',
    keeps,
    reason: `The statement gives ${printed(given.tokens)}; the rule ${asked.isNegated ? 'forbids' : 'asks for'} ${bound}.`,
    compared: [given, ...limits].flatMap(({ tokens }) => tokens),
  };
}
