/** Nouns that name a party in any protocol: something that acts, as against a message or a field. */
import { wordSet } from '../terms';
import { singular } from './words';

/** Whoever implements the RFC, on whichever side. */
export const ANYONE = wordSet(`
  implementation implementer implementor endpoint peer party entity node host system device application software
  participant side agent speaker stack vendor developer program deployment`);

/** Between the two ends. */
export const INTERMEDIARIES = wordSet(
  'intermediary proxy gateway cache relay middlebox router firewall nat balancer',
);

/** People who run a protocol, and do not speak it. */
export const OPERATORS = wordSet('operator administrator');

/** Those who write and register the rules. */
export const RULE_MAKERS = wordSet('iana iesg ietf expert registrant designer');

const OTHERS = wordSet(`
  client server sender receiver recipient transmitter originator initiator responder requester requestor resolver
  browser registrar offerer answerer signer verifier validator encoder decoder parser processor generator producer
  consumer publisher subscriber notifier supplicant controller collector exporter provider manager user owner
  authority issuer manufacturer reader writer caller callee compressor decompressor translator mixer forwarder`);

const PARTY_NOUNS = new Set([...ANYONE, ...INTERMEDIARIES, ...OPERATORS, ...RULE_MAKERS, ...OTHERS]);

export function isPartyNoun(word: string): boolean {
  return PARTY_NOUNS.has(singular(word));
}
