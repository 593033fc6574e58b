/** Whether the statement does what the rule asks for, or the opposite. */
import { derived } from '../../../support/derived';
import { type Act, actOf, withholds } from '../reading/acts';
import type { Deed } from '../reading/deeds';
import { synonymsOf } from '../reading/synonyms';
import { partsOf, termsOf } from '../reading/tokens';
import { among } from '../overlap';
import type { Rule } from '../rule';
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
  const a = asked.act;
  // "answers 405 with an Allow header" sends that header, though it refuses the request.
  const isReply = done.act === 'reject' && actOf(done.verb ?? '') !== 'reject' && (!a || a === 'send');
  const b = isReply ? 'respond' : done.act;
  // To send what the receiver must refuse is to break the rule from the other side.
  if (a === 'reject' && b === 'send') return { same: false, basis: 'guess' };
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

/** The first few stems after the verb. */
function objectOf({ tokens, verb }: Deed, length: number): string[] {
  const parts = partsOf(tokens);
  return parts.slice(parts.indexOf(verb ?? '') + 1).slice(0, length);
}

/** To drop a segment that has an unknown option is not to ignore the option. */
function dropsMore(done: Deed, asked: Deed): boolean {
  if (done.act !== 'discard' || asked.act !== 'ignore' || asked.tokens[0]?.word === 'be') return false;
  const [dropped] = objectOf(done, 1);
  const ignored = objectOf(asked, 3);
  return dropped !== undefined && ![dropped, ...synonymsOf(dropped)].some((term) => ignored.includes(term));
}

/** The part of the rule's action that the deed speaks to, and how the two are related. */
function askedFor(done: Deed, { deeds }: Rule): (Relation & { asked: Deed }) | undefined {
  // "as one sequence, without interleaved frames", against "we interleave frames"
  const excluded = deeds.find(
    (asked) => asked.lacking && !done.lacking && partsOf(asked.tokens)[0] === done.verb,
  );
  if (excluded) return { asked: excluded, same: true, basis: 'verb' };
  const relations = deeds
    .filter((asked, at) => at === 0 || !asked.lacking)
    .map((asked) => ({ asked, ...relate(asked, done) }));
  return relations.find(({ same, basis }) => same && basis === 'verb') ?? relations[0];
}

function whenFollowed({ rule, statement }: Pairing, done: Deed, asked: Deed, basis: Basis): Finding {
  if (narrows(done, asked))
    return differs('The statement accepts only a part of what this rule says to accept.', basis);
  // "MUST implement the option" does not say when it may be sent.
  if (
    /^(?:implement|support)$/.test(asked.verb ?? '') &&
    done.act !== 'accept' &&
    statement.situations.length > 0
  )
    return aside('The rule asks only that this be supported.');
  if (dropsMore(done, asked))
    return aside('The statement drops something else than the rule says to ignore.');
  // That a parameter is sent says nothing of whether it is sent rightly.
  return agrees('The statement does what this rule asks.', rule.isBare ? 'guess' : basis);
}

function whenNotFollowed(done: Deed, asked: Deed, basis: Basis): Finding {
  // Nothing shows that a verb that is not known is the opposite of "discard".
  if (basis === 'guess' && !done.act && !done.negated) return aside("The statement's verb is not known.");
  if (asked.act === 'reject' && !done.negated)
    return differs('The statement goes on with a case that this rule treats as an error.', basis);
  return differs(
    done.negated || withholds(done.act)
      ? 'The statement leaves undone what this rule asks.'
      : 'The statement does the opposite of what this rule asks.',
    basis,
  );
}

export function comparePolarity(pairing: Pairing): Finding {
  const done = deedFor(pairing);
  const relation = done && askedFor(done, pairing.rule);
  if (!done || !relation) return aside('The rule names no action to compare.');
  const { asked, same, basis } = relation;
  const does = same !== (done.negated !== asked.negated);
  if (!pairing.rule.forbids)
    return does ? whenFollowed(pairing, done, asked, basis) : whenNotFollowed(done, asked, basis);
  return does
    ? differs('The statement does what this rule forbids.', basis)
    : agrees('The statement avoids what this rule forbids.', basis);
}
