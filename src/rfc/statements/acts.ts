/** The few things that a party can do with a message or a field, and which of them exclude each other. */
import { stem } from '../language/terms';

const VERBS = {
  send: `send emit generate transmit issue produce originate submit advertise announce offer provide write include
    add put insert attach append carry contain have has appear occur present indicate specify list set hold give
    place echo respond reply answer return`,
  use: 'use apply perform do run choose pick select follow',
  forward: 'forward relay propagate pass',
  accept: `accept allow permit let tolerate take process handle support implement understand recognize honor heed
    serve proceed continue decode parse`,
  check: 'check verify validate',
  keep: 'keep retain preserve maintain remember store cache stay remain leave',
  change:
    'change modify alter rewrite update replace convert reorder reset restart increase raise reduce lower',
  omit: 'omit lack stop cease avoid disable',
  remove: 'remove strip delete erase wipe evict forget exclude invalidate',
  ignore: 'ignore skip disregard',
  discard: 'discard drop',
  reject: 'reject refuse deny fail abort close terminate disconnect kill block',
};
export type Act = keyof typeof VERBS;

const ACTS = new Map(
  Object.entries(VERBS).flatMap(([act, verbs]) => verbs.split(/\s+/).map((verb) => [stem(verb), act as Act])),
);

export function actOf(verb: string): Act | undefined {
  return ACTS.get(stem(verb));
}

/** Who does one of a pair does not do the other. To discard a message may be to ignore it or to reject it. */
const EXCLUSIONS =
  `send/omit use/omit accept/omit use/ignore use/reject forward/reject send/remove keep/remove keep/change keep/discard keep/reject forward/discard forward/remove
  accept/reject accept/ignore accept/discard ignore/reject check/ignore check/omit`.split(/\s+/);

/** A way of not doing something. */
export function withholds(act: Act | undefined): boolean {
  return act === 'omit' || act === 'remove' || act === 'ignore' || act === 'discard' || act === 'reject';
}

export function exclude(one: Act | undefined, other: Act | undefined): boolean {
  return EXCLUSIONS.includes(`${one}/${other}`) || EXCLUSIONS.includes(`${other}/${one}`);
}
