/** What an RFC says of the size of each field in a figure, and of them all. */
import { runsOf } from '../support/collections';
import { keysOf, type Prose } from './entries';
import { type Cell, MISFIT } from './grid';
import { addressBits, FILLER, isLength, type Kind, kindOf, stemOf } from './names';
import { noSetSizeIn, sizesIn, valueOfLength, type Width, widthInLabel } from './widths';

export interface Claim extends Cell {
  name: string;
  kind?: Kind;
  at: number;
  stated?: Width;
  /** The stated width is in the figure itself. */
  isLabelled: boolean;
  /** Its entry. */
  text: string;
}

export interface Context extends Prose {
  claims: Claim[];
  /** How the value of the length field stands to the drawing. It is `fixed` beside a field that is left open. */
  total?: 'agrees' | 'differs' | 'fixed' | 'varies';
}

/** `The length of the IV field is based on the cipher suite` */
const SIZE_DEPENDS =
  /\b(?:length|size) of (?:the )?["']?([\w -]{1,40}?)["']? (?:is (?:based|dependent|determined|variable)|depends|varies)\b/i;
const BARE_NUMBER = / ?\((\d{1,4})\)$/;

export function contextOf(areas: Cell[], prose: Prose): Context {
  // "op (1)" counts octets, "Timestamp (64)" bits, and "Type (1)" nothing. The drawing shows which.
  const numberOf = ({ label }: Cell): number => Number(BARE_NUMBER.exec(label)?.[1]);
  const numbered = areas.filter((area) => numberOf(area) && !area.isTall && !area.isOpenEnded);
  const fitting = (unit: number): number =>
    numbered.filter((area) => numberOf(area) * unit === area.bits).length;
  const unit = [1, 8].find((each) => fitting(each) >= Math.max(2, numbered.length * 0.6));
  const claims = areas.map((area, at): Claim => {
    const { label, bits, isAlone, isOpenEnded } = area;
    const size = numberOf(area) * (unit ?? 1);
    const isSize = unit
      ? size === bits || (isAlone && size > bits)
      : area.isTall && size % bits === 0 && size > bits && size <= area.bitsByLines;
    const [name, labelled] = isSize ? [label.replace(BARE_NUMBER, ''), size] : widthInLabel(label, bits);
    const { text = '', width } = prose.entry(name) ?? {};
    const said = labelled === undefined ? width : labelled;
    // "Length: 8 octets" and "Length (variable)" give the value of such a field, and not its width.
    const isValue = isLength(name) && !isOpenEnded && bits <= 32 && said !== bits && (said ?? 0) % 8 === 0;
    const stated = isValue && !(labelled && isAlone) && !label.endsWith('+)') ? undefined : said;
    return { ...area, name, kind: kindOf(name), at, stated, isLabelled: labelled !== undefined, text };
  });
  const mended = runsOf(claims, ({ startsRow }) => !startsRow).flatMap(fitted);
  return { ...prose, claims: mended, total: totalOf(mended) };
}

/** A row that is drawn a bit short or long stands, if the stated widths of its fields make whole octets. */
function fitted(row: Claim[]): Claim[] {
  const isNear = ({ doubt, stated, bits }: Claim): boolean =>
    doubt === MISFIT && Math.abs((stated ?? Infinity) - bits) <= 1;
  const fits = row.every(isNear) && row.reduce((sum, { stated }) => sum + (stated ?? 0), 0) % 8 === 0;
  return fits ? row.map((claim) => ({ ...claim, bits: claim.stated ?? 0, doubt: undefined })) : row;
}

function totalOf(claims: Claim[]): Context['total'] {
  const [length, other] = claims.filter(({ name }) => isLength(name));
  // "Prefix Length" and "Window Size" measure something else.
  if (!length || length.bits < 8 || /size|prefix|mask|field/i.test(length.name)) return undefined;
  const value = valueOfLength(length.label, length.text, length.bits);
  const open = claims.filter(({ isOpenEnded, stated }) => stated === null || (isOpenEnded && !stated));
  if (typeof value !== 'number') return value === null && open.length === 0 ? 'varies' : undefined;
  let sum = 0;
  const ends = claims.map((each) => (sum += each.stated ?? (each.isTall ? each.bitsByLines : each.bits)));
  // A length counts octets or words: from the start, from its own end, or from the end of the header.
  const own = ends[length.at] ?? 0;
  const starts = [0, own, Math.ceil(own / 32) * 32];
  const counted = starts.flatMap((start) => [8, 32, 64].map((unit) => start + unit * value));
  // A field that is left open may lie past all that the length counts.
  const isPast =
    value > 0 && (open[0]?.at ?? 0) > length.at + 1 && counted.includes(ends[(open[0]?.at ?? 0) - 1] ?? 0);
  if (open.length > 0) return other || isPast ? undefined : 'fixed';
  const lastUsed = claims.findLastIndex(({ name }) => !FILLER.test(name));
  if (ends.slice(lastUsed).some((end) => counted.includes(end))) return 'agrees';
  // A figure may show more than one item, or a header of another size.
  return ends.some((end) => counted.includes(end) || end + 8 * value === sum) ? undefined : 'differs';
}

/** A reason to think that a field has no one size. */
export function signOfVarying(claim: Claim, { claims, total, mentions }: Context): string | undefined {
  const { name, text, bits, at, isOpenEnded } = claim;
  const opening = `${name}. ${text.split('. ')[0]}`;
  const hasDrawnSize = !isOpenEnded && sizesIn(opening).includes(claim.bitsByLines);
  const said = noSetSizeIn(hasDrawnSize ? '' : opening, `${name}. ${text}`);
  if (said) return `the RFC says "${said}" of it`;
  const varying = mentions(' of ').flatMap((sentence) => keysOf(SIZE_DEPENDS.exec(sentence)?.[1] ?? ''));
  if (keysOf(name).some((key) => varying.includes(key))) return 'the section says that its size varies';
  const stem = stemOf(name);
  const isAddress = /(?:addr|address|prefix)$/.test(stem);
  // The length of a prefix counts the bits that are used.
  if (stem.length < 2 || (isAddress && claim.bitsByLines === 128 && !isOpenEnded)) return undefined;
  // A stem has only letters, digits, "#" and spaces.
  const named = `["']?${stem.replaceAll(' ', '[ _-]?')}\\b(?!(?: fields?)?(?:,| and))`;
  const measure = new RegExp(`(?:length|size)[^.]{0,20} of (?:the )?${named}`, 'i');
  const giver = claims.slice(0, at).find((other) => {
    const measured = stemOf(other.name.replace(/\b(?:size|number|num|count|of)\b|#|len(?:gth)?\b/gi, ''));
    const isNamedFor = measured ? stem.endsWith(measured) : stem === 'value';
    if (isNamedFor && measured !== stemOf(other.name)) return true;
    return measure.test(other.text) || (isLength(other.name) && text.includes(`${other.name} field`));
  });
  if (giver) return `"${giver.name}" gives its size`;
  if (isOpenEnded || claim.isTall || sizesIn(text).includes(bits)) return undefined;
  if (sizesIn(opening).some((size) => size > bits)) return 'the RFC speaks of a larger size';
  if (total === 'varies' && bits >= 24 && at === claims.length - 1) return 'the stated length varies';
  const hasFamily = [...claims.map((other) => other.name), ...mentions(name)].join(' ');
  const isEither = isAddress && bits <= 32 && !addressBits(name) && /\bAFI?\b|[Ff]amily|IPv6/.test(hasFamily);
  return isEither ? 'it may be an address of either family' : undefined;
}
