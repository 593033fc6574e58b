/** Nouns that name a party in any protocol: something that acts, as against a message or a field. */
import { wordSet } from './tokens';
import { singular } from './words';

/** Whoever implements the RFC, on whichever side. */
export const ANYONE = wordSet(`
  implementation implementer implementor endpoint peer party entity node host system device application software
  participant side end agent speaker element stack machine vendor developer program`);

/** Between the two ends. */
export const INTERMEDIARIES = wordSet(`
  intermediary proxy gateway cache relay middlebox router firewall nat balancer forwarder bridge`);

/** People and bodies around a protocol, who do not speak it. */
export const BYSTANDERS = wordSet('operator administrator owner user deployment authority issuer ca');

/** Those who write and register the rules. */
export const RULE_MAKERS = wordSet('iana iesg ietf expert registrant designer author reviewer');

const OTHER_PARTIES = wordSet(`
  client server sender receiver recipient transmitter originator initiator responder requester requestor resolver
  browser registrar offerer answerer signer verifier validator encoder decoder parser processor generator producer
  consumer publisher subscriber notifier authenticator supplicant controller collector exporter provider manager
  reader writer caller callee compressor decompressor translator mixer`);

/** These name a thing as often as a party: "an XML element", "the end of the list". */
const DOUBTFUL = wordSet('element end');

export function isPartyNoun(word: string): boolean {
  return PARTY_NOUNS.has(singular(word));
}

const PARTY_NOUNS = new Set(
  [ANYONE, INTERMEDIARIES, BYSTANDERS, RULE_MAKERS, OTHER_PARTIES]
    .flatMap((set) => [...set])
    .filter((noun) => !DOUBTFUL.has(noun)),
);
