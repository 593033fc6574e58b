/** What an RFC says, short of a width, that bears on whether a field is as wide as it is drawn. */
import type { Area } from './areas';
import type { Prose } from './entries';
import { addressBits, FILLER, isLength, nounOf, stemOf } from './names';
import { sizesIn, valueOfLength, type Width } from './widths';

/** A field as it is drawn, with what its label and its entry claim. */
export interface Claim extends Area {
  name: string;
  at: number;
  stated?: Width;
  /** The stated width is in the figure itself. */
  isLabelled: boolean;
  /** Its entry. */
  text: string;
}

/** How the value of a figure's length field stands to the drawing. It is `fixed` beside a field that is left open. */
export type Total = 'agrees' | 'differs' | 'fixed' | 'varies';

/** In a label, or in the first sentence of an entry, which says what the field holds. */
const NO_SET_SIZE =
  /\b(?:list|sequence|series|array) of (?!flags|bit)|\bstring\b(?! [CL])|\b(?:zero|one|\d) or more\b|\b(?:ascii|utf-?8)\b|v4\b[^.]{0,30}(?:\bor\b|\/)[^.]{0,20}v6|\b(?:given|specified|by the) address family\b|\brepeated\b|\bn ?[x*] ?\d|\d ?\* ?[a-z]/i;
/** Anywhere in an entry. */
const LENGTH_NOT_SET =
  /\bvariable[- ](?:length|size|width)|\bis variable|\(variable|\b(?:null|nul|zero)[- ]terminated|\b(?:length|size)\b[^.]{0,40}\b(?:depend|determined|varies|vary)|\b(?:length|size) of this field\b|\d[^.]{0,24} or (?:an? )?\d+[- ](?:bit|octet|byte)|\b(?:up to|maximum|multiple of) \w+ (?:octets|bytes|bits)|\bpadded\b[^.]{0,50}\b(?:boundary|multiple|align)/i;

/** A reason to think that a field has no one size. */
export function signOfVarying(claim: Claim, claims: Claim[], prose: Prose): string | undefined {
  const { name, text, bits, at } = claim;
  const opening = `${name}. ${text.split(/\. /)[0]}`;
  const hasDrawnSize = !claim.isOpenEnded && sizesIn(opening).includes(claim.bitsByLines);
  const said = LENGTH_NOT_SET.exec(`${name}. ${text}`) ?? (hasDrawnSize ? null : NO_SET_SIZE.exec(opening));
  if (said) return `the RFC says "${said[0].trim()}" of it`;
  const stem = stemOf(name);
  // The length of a prefix counts the bits that are used.
  if (stem.length < 2 || (/prefix|address/.test(stem) && claim.bitsByLines === 128 && !claim.isOpenEnded))
    return undefined;
  // A stem has only letters, digits, "#" and spaces.
  const named = `${stem.replaceAll(' ', '[ _-]?')}\\b`;
  const measure = new RegExp(
    `\\b(?:length|size)\\b[^.]{0,20} of (?:the )?(?:following )?["']?${named}(?!(?: fields?)?(?:,| and| plus))`,
    'i',
  );
  const giver = claims.slice(0, at).find((other) => {
    const rest = stemOf(
      other.name.replace(/\b(?:len|length|size|number|num|no|count|of)\b|#|Len(?:gth)?$/gi, ''),
    );
    const isNamedFor = rest !== stemOf(other.name) && (rest ? stem.endsWith(rest) : stem === 'value');
    return isNamedFor || (isLength(other.name) && measure.test(other.text));
  });
  if (giver) return `"${giver.name}" gives its size`;
  const varies = new RegExp(
    `\\bvariable[- ](?:length|sized?) ["']?${named}|\\b${named}[^.,]{0,20} (?:is|are|has|have) (?:of |a )?variable`,
    'i',
  );
  if (prose.mentions(name).some((sentence) => varies.test(sentence))) return 'the text calls it variable';
  if (claim.isOpenEnded || claim.isTall || sizesIn(text).includes(bits)) return undefined;
  if (sizesIn(opening).some((size) => size > bits)) return 'the RFC speaks of a larger size';
  const isAddress = /^(?:addr|address|prefix)$/.test(nounOf(name)) && !addressBits(name);
  const hasFamily = claims.some((other) => /\bAFI?\b|family/i.test(other.name) && !/\d/.test(other.name));
  const speaksOfBoth = prose.mentions(name).some((sentence) => /IPv6/.test(sentence));
  return isAddress && bits <= 32 && !/v4/i.test(`${name} ${prose.title}`) && (hasFamily || speaksOfBoth)
    ? 'it may be an address of either family'
    : undefined;
}

export function statedTotal(claims: Claim[]): Total | undefined {
  const [length, ...others] = claims.filter(({ name }) => isLength(name));
  // "Prefix Length" and "Window Size" measure something else.
  if (!length || /size|prefix|mask|field/i.test(length.name)) return undefined;
  const value = valueOfLength(length.label, length.text, length.bits);
  if (value === undefined) return undefined;
  const open = claims.filter(({ isOpenEnded, stated }) => stated === null || (isOpenEnded && !stated));
  if (value === null) return claims.some(({ stated }) => stated === null) ? undefined : 'varies';
  if (open.length > 0) return open.length === 1 && others.length === 0 ? 'fixed' : undefined;
  let sum = 0;
  const ends = claims.map(
    ({ stated, isTall, bits, bitsByLines }) => (sum += stated ?? (isTall ? bitsByLines : bits)),
  );
  // A length counts octets or words, from the start, from its own end or from the end of the header.
  const own = ends[length.at] ?? 0;
  const starts = [0, own - length.bits, own, Math.ceil(own / 32) * 32];
  const counted = [
    ...starts.flatMap((start) => [start + 8 * value, start + 32 * value]),
    64 * value,
    64 * value + 64,
  ];
  const lastUsed = claims.findLastIndex(({ name }) => !FILLER.test(name));
  if (ends.slice(lastUsed).some((end) => counted.includes(end))) return 'agrees';
  // A figure may show more than one item, or a header of some other size.
  const isPart = ends.some((end) => counted.slice(0, 8).includes(end) || end + 8 * value === sum);
  return isPart ? undefined : 'differs';
}
