/** The registries that are known without asking: IANA has no list of them that a program can read. */
import TITLES from '../../../data/registry-titles.json';
import { isRegistryId } from './registry';
import type { ParsedRfc } from '../document/model';
import { unitsOf } from '../document/units';
import { derived } from '../support/derived';

/** For each id, the registry's title and then those of its tables. scripts/registry-titles.ts writes it. */
export const REGISTRY_TITLES: Record<string, string[]> = TITLES;
export const REGISTRY_IDS: readonly string[] = Object.keys(TITLES);

/**
 * What most questions are about, the likeliest first: a registry, or one of its tables, and after the colon what
 * people call it beside its title. These load at the first question, and come first among equal answers.
 */
const MOST_USED = `
  http-status-codes: response error
  service-names-port-numbers: tcp udp sctp dccp default
  http-fields: header request response
  media-types: mime content
  dns-parameters/dns-parameters-4: qtype rrtype
  dns-parameters/dns-parameters-6: response error status code
  tls-parameters/tls-parameters-4: ssl dtls
  tls-parameters/tls-parameters-6: ssl dtls error code description
  tls-parameters/tls-parameters-7: ssl dtls message
  tls-parameters/tls-parameters-5: ssl dtls record
  tls-parameters/tls-parameters-8: ssl dtls named curve key share exchange
  tls-parameters/tls-signaturescheme: ssl dtls algorithm
  tls-extensiontype-values/tls-extensiontype-values-1: ssl dtls
  tls-extensiontype-values/alpn-protocol-ids
  http-methods: verb request
  http2-parameters: h2
  http3-parameters: h3
  quic
  protocol-numbers: ip ipv4 ipv6 next header
  iana-ipv4-special-registry: ip range block
  iana-ipv6-special-registry: ip range block
  uri-schemes/uri-schemes-1: url
  well-known-uris: url path
  link-relations: rel
  http-cache-directives: control
  http-parameters/content-coding: encoding compression
  http-parameters/transfer-coding: encoding
  http-authschemes/authschemes: auth authorization
  websocket/close-code-number: status
  websocket/opcode: frame
  oauth-parameters
  jwt/claims: jwt
  jose/web-signature-encryption-algorithms: jwt jws jwe jwa alg enc
  jose/web-signature-encryption-header-parameters: jwt jws jwe
  cose/algorithms: alg
  cbor-tags/tags
  icmp-parameters/icmp-parameters-types: message
  icmpv6-parameters/icmpv6-parameters-2: message
  tcp-parameters/tcp-parameters-1
  bootp-dhcp-parameters/options: dhcpv4 code
  dhcpv6-parameters/dhcpv6-parameters-2
  dns-sec-alg-numbers/dns-sec-alg-numbers-1: dnskey
  ieee-802-numbers/ieee-802-numbers-1: ethernet type
  ssh-parameters
  ospfv2-parameters/ospfv2-parameters-5: lsa advertisement
  smtp-enhanced-status-codes/smtp-enhanced-status-codes-3: error bounce dsn
  message-headers/perm-headers: email mail
  character-sets: charset encoding
  ipv4-address-space: ip
  ipv6-address-space: ip
  multicast-addresses: ip
  ipv6-multicast-addresses: ip`;

/** `table` is absent where all of a registry's are meant. */
export const MOST_USED_TABLES = MOST_USED.trim()
  .split('\n')
  .map((line) => {
    const [place = '', knownAs = ''] = line.trim().split(':');
    const [registry = '', table] = place.split('/');
    return { registry, table, knownAs };
  });

export const MOST_USED_IDS = [...new Set(MOST_USED_TABLES.map(({ registry }) => registry))];

export interface RegistryName {
  id: string;
  table?: string;
}

const SITE = /^(?:https?:\/\/)?(?:www\.)?iana\.org\/assignments\//i;
const BY_LOWER_CASE = new Map(REGISTRY_IDS.map((id) => [id.toLowerCase(), id]));

/** "tls-parameters", "tls-parameters/tls-parameters-6", or the address of its page or file at IANA. */
export function readRegistryName(written: string): RegistryName | undefined {
  const [path = '', fragment] = written.replace(SITE, '').split('#');
  const [first = '', second = '', ...more] = path.replace(/\/$/, '').toLowerCase().split('/');
  const page = /\.(?:xml|xhtml|html|txt)$/;
  const id = first.replace(page, '');
  const table = fragment?.toLowerCase() ?? (page.test(second) ? '' : second.replace(/\.csv$/, ''));
  if (more.length > 0 || !isRegistryId(id) || !/^[\w.-]*$/.test(table)) return undefined;
  return { id: BY_LOWER_CASE.get(id) ?? id, table: table || undefined };
}

/** `<https://www.iana.org/assignments/http-fields/>`; a line may have ended after the slash. */
const LINK = /iana\.org\/ ?assignments\/ ?(\w{1,60}(?:-\w{1,60}){0,10})/g;

/** Those that a document links to. */
export const linkedRegistries = derived(({ sections }: ParsedRfc): string[] => {
  const ids = new Set<string>();
  for (const { text } of sections.flatMap(unitsOf)) {
    for (const [, id = ''] of text.includes('iana.org') ? text.matchAll(LINK) : []) ids.add(id);
  }
  return [...ids];
});
