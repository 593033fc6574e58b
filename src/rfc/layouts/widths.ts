/** The widths that labels and prose state. */

/** In bits; null where it varies. */
export type Width = number | null;

const NUMBER_WORDS =
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen';
const SIZE = `(\\d{1,4}|single|${NUMBER_WORDS})(?: \\(\\d+\\))?[- ]?(bit|octet|byte)s?\\b`;
const ANY_SIZE = new RegExp(`(?<![\\w*.-])${SIZE}(?! per| each)`, 'gi');
const ONLY_SIZE = new RegExp(`^${SIZE}$`, 'i');
/** `Nonce (96 bits)`, `Address (optional, 16 octets)`, `Nonce - 8 bytes` */
const IN_LABEL = new RegExp(`\\((?:[a-z]+, )?${SIZE}(?:, [^)]*| if [^)]*)?\\)|(?:^|[-,:] )${SIZE}$`, 'i');
/** `Options (variable)`, `Key (0-4 octets)`, `Key (4*n bytes)`, `Token (if any)` */
const VARIABLE_LABEL =
  /\b(?:variable|(?<=.)var)\b(?! [A-Z][a-z]+$)|\bheader \+ |\d (?:bits|octets|bytes) or \d|\bvariable[- ](?:len|size)|\d,? ?(?:-|\.\.|or|to|\/) ?\d{1,5}[ -]?(?:octet|byte|bit)|\bif any\b|\bas (?:needed|required|necessary)\b|(?:len|length|\b[a-z]|[*+] ?\d{1,3}|\)) (?:octets|bytes)|\bor more\b|^\d+ to \d+ [a-z]|^\[.*\]$|\([i*]\)|\blength is\b/i;
/** What is no part of a name. */
const REMARK = / ?\((?:variable[^)]*|if any[^)]*|\d+\+|\d+\/\d+)\)(?: \(if [^)]*\))?/i;
/** `16 bits`, `(2 octets)`, `This 2-octet integer`, `The Code field is one octet`; not `4 octets each`, `32-bit words`. */
const OPENS_ENTRY = new RegExp(
  `^[-:( ]*(?:(?:(?:The|This) [\\w -]{1,40}? )?(?:is|contains) )?(?:an? |this |the )?(?:unsigned )?${SIZE}(?! (?:or|to|for|if|when|per|each|plus|words|units|boundary|aligned|values|of)\\b|\\)? ?[*+x/] |[^.]{0,24} or (?:an? )?\\d+[- ](?:bit|octet|byte))`,
  'i',
);
/** `IPv4 address, 4 octets.`, `IPv6 address (128 bits).` */
const ENDS_ENTRY = new RegExp(`^[^.,]{1,60}(?:, | \\()${SIZE}\\)?\\.`, 'i');
/** `Variable length`, `4 or 16 octets`; and later in an entry, `The field is variable in length`. */
const VARIES =
  /^[-:( ]*(?:(?:(?:The|This) [\w -]{1,40}? )?(?:is|has) (?:of )?)?(?:an? |this )?(?:variable\b|zero or more|up to \d+ (?:octets|bytes)|(?:\d+,? (?:or )?){1,9}(?:or|to) \d+ (?:octet|byte|bit)s)/i;
const SAID_TO_VARY =
  /\b(?:this|it is a) variable[- ](?:length|size)|\b(?:field|it) (?:is|has) (?:of |a )?variable\b|\bfield is (?:zero|one) or more (?:octets|bytes)|\blength of this field (?:is variable|varies|depends)/i;
/** `a list of ports`, `an IPv4 or IPv6 address`, `n x 32 bits` */
const HOLDS_MANY =
  /\b(?:list|sequence|series|array) of (?!flags|bit)|(?<!^)\bstring\b(?! [CL]|\. *$| field)|\b(?:zero|one|\d) or more\b|\b(?:ascii|utf-?8)\b|v4\b[^.]{0,30}(?:\bor\b|\/)[^.]{0,20}v6|\brepeated\b|\bn ?[x*] ?\d|\d ?\* ?[a-z]/i;
/** `its length depends on`, `up to 16 octets`, `padded to a boundary` */
const SIZE_NOT_SET =
  /\bvariable[- ](?:length|size|width)|\bis variable|\(variable|\b(?:null|nul|zero)[- ]terminated|\b(?:length|size)\b[^.]{0,40}\b(?:depend|determined|varies|vary)|\b(?:length|size) of this field\b|\d[^.]{0,24} or (?:an? )?\d+[- ](?:bit|octet|byte)|\b(?:up to|maximum|multiple of) \w+ (?:octets|bytes|bits)|\bpadded\b[^.]{0,50}\b(?:boundary|multiple|align)/i;
/** `6`, `12 octets`, `The Length is always 20.`, `It MUST be set to 4` */
const LENGTH_IS =
  /(?:^|\): |\b(?:is|be|to|always) )\(?(\d{1,4})(?: (?:octets|bytes))?\)?(?:$|[.,;] |\.$| \(| and\b)/g;
const LENGTH_VARIES =
  /\bvari(?:able|es)\b|>|\+|\*|\bplus\b|\bat least\b|\bminimum\b|\bmultipl(?:e of|ied)\b|\bdepend|\d (?:\w+ ){0,5}or \d|\bnumber of (?!octets|bytes|\d)/i;

function bitsOf(match: RegExpExecArray | null): number | undefined {
  const [count, unit] = match?.slice(1).flatMap((part) => part?.toLowerCase() ?? []) ?? [];
  if (!count) return undefined;
  const number = count === 'single' ? 1 : NUMBER_WORDS.split('|').indexOf(count) + 1 || Number(count);
  return number * (unit === 'bit' ? 1 : 8) || undefined;
}

/** Of a text that is a size and nothing more. */
export function sizeOf(text: string): number | undefined {
  return bitsOf(ONLY_SIZE.exec(text));
}

export function sizesIn(text: string): number[] {
  return [...text.matchAll(ANY_SIZE)].flatMap((match) => bitsOf(match) ?? []);
}

/** A field's name, and the width that its label adds. */
export function widthInLabel(label: string, drawnBits: number): [name: string, Width | undefined] {
  const match = IN_LABEL.exec(label);
  const name = label
    .replace(match?.[0] ?? '', '')
    .replace(/^\[(.*)\]$/, '$1')
    .replace(REMARK, '');
  // "Index (7+)" and "Length (16/64)" have the drawn width. "Type (1/2)" gives values, as does what follows "=".
  const choices = /\((\d+)(?:\+| ?(?:\/|or|to) ?(\d+))\)/.exec(label)?.slice(1).map(Number);
  // In a narrow field, "Robustness Variable" is a name.
  const words = drawnBits > 16 ? label : label.replace(/(?<=[a-z]) Variable$/, '');
  const varies = choices?.includes(drawnBits) || VARIABLE_LABEL.test(words.replace(/=[^(]*/, ''));
  return [name.trim() || label, bitsOf(match) ?? (varies ? null : undefined)];
}

/** Words that speak against one size: in what a field is said to hold, or anywhere in its entry. */
export function noSetSizeIn(opening: string, entry: string): string | undefined {
  return (SIZE_NOT_SET.exec(entry.replace(/\[[\w.-]+\]/g, '')) ?? HOLDS_MANY.exec(opening))?.[0].trim();
}

/** `The size of the seed-id is indicated by the S field` */
export function isSizedByAnother(name: string, entry: string): boolean {
  const subject = /\b(?:length|size) of (?:the|this) ([\w -]{1,40}?) is \w+ by\b/i.exec(entry)?.[1];
  return subject !== undefined && `field ${name}`.toLowerCase().includes(subject.toLowerCase());
}

/** `text` is what follows a field's name in its entry. */
export function widthInEntry(text: string): Width | undefined {
  if (VARIES.test(text)) return null;
  const bits = bitsOf(OPENS_ENTRY.exec(text)) ?? bitsOf(ENDS_ENTRY.exec(text));
  return bits ?? (SAID_TO_VARY.test(text) ? null : undefined);
}

/** The one value that a length field of this many bits holds, by its label or entry; null where it has many. */
export function valueOfLength(label: string, entry: string, bits: number): number | null | undefined {
  const drawn = /[=:(] ?(\d+|0x[\da-f]+)(?: octets| bytes)?\)?$/i.exec(label)?.[1];
  if (drawn) return Number(drawn);
  if (LENGTH_VARIES.test(`${label} ${entry}`)) return null;
  const stated = [...entry.matchAll(LENGTH_IS)].filter(([words]) => sizesIn(words)[0] !== bits);
  const [value, other] = new Set(stated.map((match) => Number(match[1])));
  return other === undefined ? value : null;
}
