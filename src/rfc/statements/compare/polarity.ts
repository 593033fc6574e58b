/** Whether the statement does what the rule asks for, or the opposite. */
import { type Act, withholds } from '../language/acts';
import type { Deed } from '../language/deeds';
import { among } from '../overlap';
import { derived } from '../../derived';
import { termsOf } from '../language/tokens';
import { synonymsOf } from '../language/synonyms';
import { agrees, aside, differs, type Basis, type Finding, type Pairing } from './finding';

interface Relation {
  same: boolean;
  basis: Basis;
}

/** Acts that come to the same thing, though neither is the other. */
const ALIKE: Act[][] = [
  ['discard', 'ignore'],
  ['discard', 'reject'],
  ['discard', 'remove', 'omit'],
  ['ignore', 'omit'],
  ['remove', 'change'],
  ['send', 'respond', 'forward', 'use'],
  ['accept', 'use'],
  ['respond', 'reject'],
];
/** Acts that rule each other out. */
const OPPOSED: [Act, Act[]][] = [
  ['accept', ['ignore', 'discard', 'reject', 'omit']],
  ['ignore', ['reject', 'respond', 'check']],
  ['keep', ['change', 'remove', 'discard', 'reject']],
  ['omit', ['send', 'respond', 'forward', 'check', 'use', 'keep']],
  ['remove', ['send', 'forward', 'use']],
  ['discard', ['forward', 'respond']],
  ['reject', ['forward']],
];

function opposed(a: Act, b: Act): boolean {
  return OPPOSED.some(
    ([one, others]) => (one === a && others.includes(b)) || (one === b && others.includes(a)),
  );
}

function relate(asked: Deed, done: Deed): Relation {
  const [a, b] = [asked.act, done.act];
  if (done.lacking && !b) return { same: !withholds(a), basis: withholds(a) ? 'guess' : 'verb' };
  if (a && b && opposed(a, b)) return { same: false, basis: 'verb' };
  const verbs = [done.verb ?? '', ...synonymsOf(done.verb ?? '')];
  if (verbs.includes(asked.verb ?? '-') || (a && a === b && a !== 'use'))
    return { same: true, basis: 'verb' };
  if (a && b && ALIKE.some((acts) => acts.includes(a) && acts.includes(b)))
    return { same: true, basis: 'act' };
  // "MUST be a way to disable it" holds the statement's verb further on.
  if (!a && termsOf(asked.tokens).includes(done.verb ?? '')) return { same: true, basis: 'act' };
  return { same: withholds(a) === withholds(b), basis: 'guess' };
}

/** The part of the statement that speaks to the rule's action. */
export const deedFor = derived(({ statement, rule, overlap }: Pairing): Deed | undefined => {
  if (statement.deeds.length < 2) return statement.deeds[0];
  const scored = statement.deeds.map((deed) => {
    const own = overlap.within(deed.tokens);
    const { shared } = own.ofRule(rule.core);
    const held = own.share(among(rule.core));
    // In "405 without an Allow header" both parts are in the rule, and the one that is left undone decides.
    const undone = deed.negated !== withholds(deed.act) && !withholds(rule.deeds[0]?.act);
    if (undone && !rule.forbids) return { deed, score: shared > 0.4 && held > 0.4 ? shared + 2 : shared };
    return { deed, score: deed.lacking ? shared / 3 : shared };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).deed;
});

/** "only accepts port 500", against "MUST be accepted from any port". */
function narrows(done: Deed, asked: Deed): boolean {
  const has = ({ tokens }: Deed, words: RegExp): boolean => tokens.some(({ word }) => words.test(word));
  return done.act === 'accept' && has(done, /^only$/) && has(asked, /^(?:all|any|both|every)$/);
}

export function comparePolarity(pairing: Pairing): Finding {
  const { rule } = pairing;
  const done = deedFor(pairing);
  const relations = done
    ? rule.deeds
        .filter((asked, at) => at === 0 || !asked.lacking)
        .map((asked) => ({ asked, ...relate(asked, done) }))
    : [];
  const [first] = relations;
  if (!done || !first) return aside('The rule names no action to compare.');
  const { asked, same, basis } =
    relations.find((relation) => relation.same && relation.basis === 'verb') ?? first;
  const does = same !== (done.negated !== asked.negated);
  if (rule.forbids)
    return does
      ? differs('The statement does what this rule forbids.', basis)
      : agrees('The statement avoids what this rule forbids.', basis);
  // Nothing shows that a verb that is not known is the opposite of "discard".
  if (!does && basis === 'guess' && !done.act && !done.negated)
    return aside("The statement's verb is not known.");
  if (does && narrows(done, asked))
    return differs('The statement accepts only a part of what this rule says to accept.', basis);
  return does
    ? agrees('The statement does what this rule asks.', basis)
    : differs('The statement leaves undone what this rule asks.', basis);
}
