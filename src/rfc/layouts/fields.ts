/** From what is drawn to fields. A width stands only where nothing that the RFC says speaks against it. */
import { type Claim, type Context, contextOf, signOfVarying } from './claims';
import type { Prose } from './entries';
import type { Cell } from './grid';
import { addressBits, FILLER, isLength, isPadding, stemOf } from './names';
import { isSizedByAnother, sizesIn, type Width } from './widths';

export interface SizedField {
  name: string;
  bits: Width;
  optional?: true;
}

export interface Reading {
  fields: SizedField[];
  /** Why the fields stop before the figure does. */
  doubt?: string;
  /** What the drawing and the words claim, where the two were held against each other. */
  claims?: Claim[];
}

/** A string says why the width is in doubt. */
type Outcome = Width | string;

/** `Key (optional)`, `OptnlEthtype`, `Weight? (8)`, `Key (if K is set)` */
const OPTIONAL =
  /\bopt(?:iona|n)?l|\w\?(?: \(\d+\))?$|\((?:opt|cond)\.?\)|\bconditional|\bif (?:present|needed|\w+ (?:is |set|=))/i;
/** Of a flag or an octet this may only mean that its use is optional, as in "Optional bit". */
const SAID_OPTIONAL = /^optional\b|\bthis field (?:is|must be) optional/i;
const MAY_BE_ABSENT =
  /(?:^|\b(?:this field must be|(?:this field|field that|it|and) is) )(?:only (?:present|included)|(?:present|included) (?:only|if|when)|(?:omitted|absent|not present) (?:if|when|unless))/i;
const DEFERS = /\b(?:other|remaining) fields\b.*\bRFC ?\d/i;

export function readFields(areas: Cell[], prose: Prose): Reading {
  const context = contextOf(areas, prose);
  const { claims } = context;
  const fields: SizedField[] = [];
  for (const claim of claims) {
    const { name, label, text } = claim;
    const hasOffset = fields.every(({ bits }) => bits !== null);
    const bits = claim.doubt ?? slipAt(claim, claims, hasOffset) ?? widthOf(claim, context, hasOffset);
    if (typeof bits === 'string') return { fields, claims, doubt: `At "${name}", ${bits}.` };
    const isMarked = OPTIONAL.test(label) || MAY_BE_ABSENT.test(text.replace(`${name} is `, 'it is '));
    const isOptional = bits && (isMarked || (bits > 8 && SAID_OPTIONAL.test(text)));
    // "L M S R R R R R" is a letter to a bit, with no walls between them. "E E" is one field.
    const isFlags = /^[a-z](?: [a-z\d])+$/i.test(name) && new Set(name.split(' ')).size > 1;
    if (isFlags && name.length + 1 === 2 * (bits ?? 0))
      fields.push(...name.split(' ').map((letter) => ({ name: letter, bits: 1 })));
    else fields.push({ name, bits, optional: isOptional ? true : undefined });
  }
  return { fields, claims };
}

/** Faults of the drawing that show only beside other fields. */
function slipAt(claim: Claim, claims: Claim[], hasOffset: boolean): string | undefined {
  const { at, name, bits, stated, endsRow, isAlone, isOpenEnded } = claim;
  const next = claims[at + 1];
  const mayGoOn = endsRow && next && (bits > 8 || next.isOpenEnded || next.kind);
  if (!name && !isOpenEnded && (isAlone || mayGoOn)) return 'a field has no name';
  const isLastItem =
    /[ #([_-][nk][)\]]?$/i.test(name) &&
    claims.some((each) => each.at < at && stemOf(each.name) === stemOf(name));
  if (isLastItem && hasOffset) return 'the drawing does not show how many there are';
  // Dots too narrow for a name may stand for the one that begins the next row.
  if (name === '...' && bits < 8 && endsRow && next) return 'it may go on in the next row';
  if (!next || stated !== undefined || isOpenEnded) return undefined;
  // Dots that end at a wall are more of this field, unless it is a numbered item.
  // So are those under a row that cannot repeat, since it begins in the middle of a field.
  const first = claims.findLastIndex((each) => each.at <= at && each.startsRow);
  const wall = claims.slice(first, at + 1).reduce((sum, each) => sum + each.bits, 0);
  const isRepeatable = next.endsRow && (at - first < 2 || wall <= 64);
  const trails = /^[. ]+$/.test(next.label) && !isRepeatable && !/[ #_-]\d$/.test(name);
  // In an example, the bits of one value may run on past the end of a row.
  const runsOn = !next.endsRow && [name, next.name].every((each) => /^[01 ]{15,}$/.test(each));
  if (endsRow && (trails || runsOn)) return 'it may go on in the next row';
  // Fields of 9 and 7 bits, or of 15 and 17, are mostly a slip of the pen.
  const edge = Math.abs(wall - 16) === 1 ? wall : bits;
  const isOffByOne = [1, 7].includes(edge % 8) && (edge + next.bits) % 8 === 0 && bits > 1 && next.bits > 1;
  const isConfirmed = endsRow || next.stated === next.bits;
  return isOffByOne && !isConfirmed ? 'a wall stands one bit off an octet' : undefined;
}

function widthOf(claim: Claim, context: Context, hasOffset: boolean): Outcome {
  const { name, kind, bits, stated, isLabelled, isOpenEnded, isTall, isAlone, endsRow } = claim;
  if (stated === null) {
    const isAsDrawn = !isLabelled && !isAlone && sizesIn(claim.text).includes(bits);
    const hasRoom = isOpenEnded || (!isAsDrawn && (endsRow || bits > 16 || kind));
    return hasRoom ? null : 'the text says that it varies, and the drawing does not';
  }
  if (stated) {
    // In the entry of a list, a width may be that of each item.
    if (isOpenEnded && !isLabelled && (kind === 'plural' || (kind && stated < bits))) return null;
    const isAbridged = (isOpenEnded || isTall || isAlone) && (isLabelled || stated > bits);
    if (isAbridged || Math.abs(stated - bits) < 1) return stated;
    // "Flags: 8 bits" also counts the single bits that are drawn beside "Flags".
    const hasFlags = [-1, 1].some((step) => context.claims[claim.at + step]?.bits === 1) && stated > bits;
    return hasFlags && /flags/i.test(name) ? bits : `the drawing has ${bits} bits, and the text ${stated}`;
  }
  // Padding fills up what varies.
  if (endsRow && isPadding(name) && !hasOffset) return null;
  if (isOpenEnded) return openWidth(claim, context);
  return isTall ? tallWidth(claim, context) : closedWidth(claim, context);
}

/** Broken walls mean that a field varies, or only that it is long. */
function openWidth(claim: Claim, context: Context): Outcome {
  const { name, kind, text, bits } = claim;
  const holdsMany = (kind === 'contents' || kind === 'plural') && context.total !== 'fixed';
  if (!/\w/.test(name) || holdsMany || signOfVarying(claim, context)) return null;
  if (bits < (claim.endsRow ? 8 : 32)) return 'so narrow a field may only lack a wall';
  const known = addressBits(name) ?? (/^\d/.test(name) ? sizesIn(name)[0] : undefined);
  if (known && known >= bits && !/mac/i.test(name)) return known;
  // A value, a part such as "(low bits)" and reserved space are seldom of any size.
  const hasSize =
    known || sizesIn(`${name} ${text.split('. ')[0]}`).length > 0 || /^reserved$|bits\)$| = /i.test(name);
  return hasSize || context.total === 'fixed' ? 'it is left open, though it may have a fixed size' : null;
}

/** Each line of a tall box may be a row, but it takes words to prove that. */
function tallWidth(claim: Claim, context: Context): Outcome {
  const { name, kind, text, bitsByLines } = claim;
  const sign = signOfVarying(claim, context);
  // What is said of "Value" or "Data" outside its entry may be of another field.
  const others = kind ? [] : context.elsewhere(name).map(({ width }) => width);
  const words = [
    name,
    text,
    ...(kind ? [] : [name, /\((\w{3,})\)/.exec(name)?.[1] ?? ''].flatMap(context.mentions)),
  ];
  const family = addressBits(name) ?? addressBits(/\(([^()]+)\)/.exec(name)?.[1] ?? '');
  const sizes = [family ?? addressBits(`IPv6 ${name}`), ...others, ...words.flatMap(sizesIn)];
  const isSummed = context.total === 'agrees' && claim.isAlone;
  // Another tall box may show that this figure has a line to a row.
  const stated = context.claims.filter((other) => other.isTall && other.stated);
  const isByLines = !kind && stated.length > 0 && stated.every((other) => other.stated === other.bitsByLines);
  if (isSummed || (!sign && (sizes.includes(bitsByLines) || (isByLines && claim.isAlone))))
    return bitsByLines;
  // Between other fields, a box of just two lines is two rows. One that varies is drawn taller or open.
  const isDouble = claim.bits === 32 && bitsByLines === 64 && claim.at < context.claims.length - 1;
  const hasOtherSize = [family, ...others, ...sizesIn(`${name} ${text}`)].some(Boolean);
  if (isDouble && !kind && !sign && !hasOtherSize && !context.total) return bitsByLines;
  const varies = (kind && sign) || (kind === 'contents' && !sizes.some(Boolean));
  return varies ? null : 'the drawing does not show how many rows it has';
}

/** Authors often close a field of any size at the end of a row, and leave the rest to the prose. */
function closedWidth(claim: Claim, context: Context): Outcome {
  const { name, text, bits, isAlone, at } = claim;
  const { claims, total } = context;
  if (!Number.isInteger(bits)) return 'a wall stands between two bits';
  const isWide = bits > 16 || (bits >= 8 && (isAlone || at === claims.length - 1));
  if (!(isWide || (claim.endsRow && bits === 16)) || total === 'agrees' || isLength(name)) return bits;
  if ((addressBits(name) ?? bits) !== bits) return `the drawing has ${bits} bits, which is no such address`;
  if (total === 'differs' && isWide) return 'the stated length is not that of the drawing';
  if (sizesIn(name).includes(bits) || (FILLER.test(name) && !(isAlone && isPadding(name)))) return bits;
  const isTail = claims.slice(at + 1).every((next) => next.isOpenEnded || next.kind);
  if (isSizedByAnother(name, text))
    return isTail ? null : 'it is drawn closed, but another field gives its size';
  const isRoomy = isAlone || (bits >= 24 && isTail);
  // "Options" that share a row, after no length and before more fixed fields, are a set of flags.
  const isAmid = text !== '' && !isTail && !claims[at + 1]?.kind && !isLength(claims[at - 1]?.name ?? '');
  const kind = isRoomy || (isWide && claim.kind === 'contents' && !isAmid) ? claim.kind : undefined;
  const sign = signOfVarying(claim, context);
  // With its entry in another RFC, a row beside one of any size may be of any size too.
  const isUnexplained = isAlone && bits > 16 && !text && claims[at + 1]?.isOpenEnded;
  if (isUnexplained && context.mentions('fields').some((each) => DEFERS.test(each)))
    return 'another RFC describes it';
  if (!sign && (!kind || sizesIn(text).includes(bits))) return bits;
  // Beside another field, "Options" may be a set of flags, unless nothing follows it.
  // "Data (1)" and "Data (2)" may be the words of one field.
  const isPart = /\d/.test(name) && claims.filter((each) => stemOf(each.name) === stemOf(name)).length > 1;
  // With no length and no entry, "Lamp Data" may be just what is drawn.
  const isBacked = text !== '' || !name.includes(' ') || claims.some((each) => isLength(each.name));
  const holdsRest = isRoomy && isTail && isBacked && !isPart && (isAlone || at === claims.length - 1);
  if ((kind === 'contents' && at > 0 && holdsRest) || (kind && sign)) return null;
  return sign ? `it is drawn closed, but ${sign}` : 'one row may stand for more, and no size is stated';
}
