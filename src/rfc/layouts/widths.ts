/** The widths that labels and prose state. */

/** In bits; null where it varies. */
export type Width = number | null;

const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'.split(
    ' ',
  );
const SIZE = `(\\d{1,4}|single|${NUMBER_WORDS.join('|')})(?: \\(\\d+\\))?[- ]?(bit|octet|byte)s?\\b`;
const ONLY_SIZE = new RegExp(`^${SIZE}$`, 'i');
/** `Nonce (96 bits)`, `Address (16 octets, optional)`, `Nonce - 8 bytes` */
const IN_LABEL = new RegExp(`\\(${SIZE}(?:, [^)]*)?\\)|(?:^|[-,:] )${SIZE}$`, 'i');
/** `16 bits`, `(2 octets)`, `This 2-octet integer`, `The Code field is one octet`; not `4 or 16 octets`, `32-bit words`. */
const OPENS_ENTRY = new RegExp(
  `^[-:( ]*(?:(?:(?:The|This) [\\w -]{1,40}? )?is )?(?:an? |this |the )?(?:unsigned )?${SIZE}(?! (?:or|to|for|if|when|per|words|units|boundary|aligned|values|of)\\b|\\)? ?[*+x/] )`,
  'i',
);
/** `IPv4 address, 4 octets.` */
const ENDS_ENTRY = new RegExp(`^[^.,]{1,60}, ${SIZE}\\.`, 'i');
const VARIES =
  /^[-:( ]*(?:(?:(?:The|This) [\w -]{1,40}? )?(?:is|has) (?:of )?)?(?:an? |this )?(?:variable\b|zero or more|\d+ (?:or|to) \d+ (?:octet|byte|bit)s)/i;

/** Later in an entry: `The field is variable in length`, `This variable-length field`, `is one or more octets`. */
const SAID_TO_VARY =
  /\b(?:this|it is a) variable[- ](?:length|size)|\b(?:field|it) (?:is|has) (?:of |a )?variable\b|\bfield is (?:zero|one) or more (?:octets|bytes)|\blength of this field (?:is variable|varies|depends)/i;

function bitsOf(match: RegExpExecArray | null): number | undefined {
  const [count, unit] =
    match
      ?.slice(1)
      .filter(Boolean)
      .map((part) => part.toLowerCase()) ?? [];
  if (!count) return undefined;
  const number = count === 'single' ? 1 : NUMBER_WORDS.indexOf(count) + 1 || Number(count);
  return number * (unit === 'bit' ? 1 : 8) || undefined;
}

export function sizeIn(text: string): number | undefined {
  return bitsOf(ONLY_SIZE.exec(text));
}

export function widthInLabel(label: string): { name: string; bits?: number } {
  const match = IN_LABEL.exec(label);
  return { name: (match && label.replace(match[0], '').trim()) || label, bits: bitsOf(match) };
}

/** `text` is what follows a field's name in its entry. */
export function widthInEntry(text: string): Width | undefined {
  if (VARIES.test(text)) return null;
  return (
    bitsOf(OPENS_ENTRY.exec(text)) ??
    bitsOf(ENDS_ENTRY.exec(text)) ??
    (SAID_TO_VARY.test(text) ? null : undefined)
  );
}

/** Whether a sentence has this size anywhere in it. */
export function mentionsSize(sentence: string, bits: number): boolean {
  return [...sentence.matchAll(new RegExp(`\\b${SIZE}`, 'gi'))].some((match) => bitsOf(match) === bits);
}
