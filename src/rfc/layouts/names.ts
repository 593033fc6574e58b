/** What a field's name tells of its width. */

export type Kind = 'contents' | 'plural' | 'unsized';

export const FILLER = /^[(<]?(?:res(?:\b|erved|v)|rsv|unused|mbz|must be|zero|0)|\bpad/i;
/** Over the series, at least five in six of the wide fields with such a noun are drawn or said to vary. */
const CONTENTS =
  /^(?:r?data|payloads?|contents?|body|text|string|list|information|tlvs|(?:sub)?options|extensions|parameters|attributes|(?:sub)?objects|elements)$/;
/** These name a structure or a value of no set size. With a plural, they are a reason for doubt and no more. */
const UNSIZED =
  /^(?:value|name|info|key|signature|certificate|identity|pad(?:ding)?|header|hdr|record|entry|item|tuple|set|block|element|parameter|option|extension|tlv|(?:sub)?object|message|packet|pdu|datagram|frame)$/;
const PLURAL = /^(?!(?:flag|bit|\w*second|\w?sec|zeroe?|\w?bp)s$)\w{2,}[^isu]s$/;
/** "Number of Options", "# LSAs" and "Next Payload" hold a number. */
const COUNT = /^(?:#|(?:n|num|number|no|nr|max|maximum|total|next(?! hop))\b)/;
const ADDRESS_BITS: Record<string, number> = { ipv4: 32, ipv6: 128, mac: 48 };

/** In lower case, up to its noun: "peerAS (old)" gives "peer as", and "List of Ports" "list". */
export function stemOf(name: string): string {
  return name
    .replace(/^\(([^()]*)\)$/, '$1')
    .replace(/\([^()]*\)|\[[^[\]]*\]|=.*/g, ' ')
    .replace(/(?<=[a-z\d])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase()
    .replace(/[^a-z\d#]+/g, ' ')
    .replace(/ (?:of|for|in|if) .*|(?: #?(?:\d{1,3}|[a-z]|#|field)){1,3} ?$/, '')
    .trim();
}

function nounOf(name: string): string {
  return stemOf(name).split(' ').at(-1) ?? '';
}

export function isPadding(name: string): boolean {
  return /^pad(?:ding)?$/.test(nounOf(name));
}

export function isLength(name: string): boolean {
  return /(?:len|length|size)$/.test(nounOf(name)) && !/\bvariable[- ](?:len|size)/i.test(name);
}

export function kindOf(name: string): Kind | undefined {
  const noun = nounOf(name);
  if (COUNT.test(stemOf(name))) return undefined;
  if (CONTENTS.test(noun)) return 'contents';
  if (PLURAL.test(noun) || /\(e?s\)/.test(name)) return 'plural';
  return UNSIZED.test(noun) || /\bencoded\b|\(TLV\)/i.test(name) ? 'unsized' : undefined;
}

/** Of one address that is written out, or has its family in its name. */
export function addressBits(name: string): number | undefined {
  if (/^[\da-f:]{2,30}::[\da-f]/i.test(name)) return ADDRESS_BITS.ipv6;
  const [family, other] = name.toLowerCase().match(/ipv4|v6|\bmac\b/g) ?? [];
  const isOne = /^addr(?:ess)?$/.test(nounOf(name)) && !other && !kindOf(name) && !/\bor\b|\/|\[/.test(name);
  return isOne ? ADDRESS_BITS[family === 'v6' ? 'ipv6' : (family ?? '')] : undefined;
}
