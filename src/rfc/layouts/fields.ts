/** From what is drawn to fields. A width stands only where nothing that the RFC says speaks against it. */
import type { Area } from './areas';
import type { Prose } from './entries';
import { addressBits, FILLER, isLength, kindOf, nounOf, stemOf } from './names';
import { type Claim, signOfVarying, statedTotal, type Total } from './signs';
import { sizesIn, type Width, widthInLabel } from './widths';

export interface SizedField {
  name: string;
  bits: Width;
  optional?: true;
}

export interface Reading {
  fields: SizedField[];
  /** Why the fields stop before the figure does. */
  doubt?: string;
  /** For each field that is drawn closed and has a width in its entry, whether the two agree. */
  checks?: boolean[];
}

interface Context {
  claims: Claim[];
  prose: Prose;
  total?: Total;
}

/** A string says why the width is in doubt. */
type Outcome = Width | string;

const OPTIONAL =
  /\boptional\b|\((?:opt|cond)\.?\)|\bconditional|\bif (?:present|needed|\w+ (?:is |set|==?))/i;
const SAID_OPTIONAL =
  /^optional\b|\b(?:this field|it) (?:is|must be) (?:only present|present only|optional)/i;
const BARE_NUMBER = / ?\((\d{1,4})\)$/;

export function readFields(areas: Area[], prose: Prose): Reading {
  const unit = unitOfBareNumbers(areas);
  const claims = areas.map((area, at) => claimOf(area, areas, at, prose, unit));
  const context = { claims, prose, total: statedTotal(claims) };
  const checks = claims.flatMap(({ stated, bits, isLabelled, isOpenEnded, isTall }) =>
    stated && !isLabelled && !isOpenEnded && !isTall ? stated === bits : [],
  );
  const fields: SizedField[] = [];
  for (const claim of claims) {
    const { name, label, margin, text } = claim;
    const bits = claim.doubt ?? slipAt(claim, claims, fields) ?? widthOf(claim, context, fields);
    if (typeof bits === 'string') return { fields, checks, doubt: `At "${name}", ${bits}.` };
    // "L M S R R R R R" is a letter to a bit, with no walls between them.
    if (/^[a-z](?: [a-z\d])+$/i.test(name) && name.length + 1 === 2 * (bits ?? 0))
      fields.push(...name.split(' ').map((letter) => ({ name: letter, bits: 1 })));
    else
      fields.push({
        name,
        bits,
        ...(bits &&
          (OPTIONAL.test(`${label} ${margin}`) || (bits >= 8 && SAID_OPTIONAL.test(text))) && {
            optional: true,
          }),
      });
  }
  return { fields, checks };
}

/** "op (1)" counts octets, "Timestamp (64)" bits, and "Type (1)" nothing. The drawing shows which. */
function unitOfBareNumbers(areas: Area[]): number | undefined {
  const numbered = areas.filter((area) => BARE_NUMBER.test(area.label) && !area.isTall && !area.isOpenEnded);
  return [1, 8].find((unit) => {
    const fitting = numbered.filter(
      ({ label, bits }) => Number(BARE_NUMBER.exec(label)?.[1]) * unit === bits,
    );
    return fitting.length >= 2 && fitting.length > numbered.length * 0.6;
  });
}

function readLabel(area: Area, unit?: number): { name: string; bits?: Width } {
  const { label, bits, bitsByLines, isAlone, isTall, isOpenEnded } = area;
  const number = Number(BARE_NUMBER.exec(label)?.[1]) * (unit ?? 1);
  const isSize = unit
    ? number === bits || ((isAlone || isTall || isOpenEnded) && number > bits)
    : isTall && number > bits && number % bits === 0 && number <= bitsByLines;
  if (isSize) return { name: label.replace(BARE_NUMBER, ''), bits: number };
  // "Index (7+)" and "Length (16/64)" have the drawn width; "Type (1/2)" gives values.
  const choices = /\((\d+)(?:\+| ?(?:\/|or|to) ?(\d+))\)/.exec(label)?.slice(1).map(Number);
  return {
    ...widthInLabel(label),
    ...(choices?.includes(bits) && (area.endsRow || bits > 16) && { bits: null }),
  };
}

function claimOf(area: Area, areas: Area[], at: number, prose: Prose, unit?: number): Claim {
  const { name, bits: labelled } = readLabel(area, unit);
  const entry = prose.entry(name);
  let stated = labelled === undefined ? entry?.width : labelled;
  // "Length: 8 octets" and "Length (variable)" give the value of such a field, and not its width.
  const isValue = isLength(name) && !area.isOpenEnded && !/\(\d+(?:\+|\/\d+)\)/.test(area.label);
  if (isValue && (stated ?? 0) % 8 === 0 && stated !== area.bits && !(labelled && area.isAlone))
    stated = undefined;
  // "Flags: 8 bits" counts the single bits that are drawn beside "Flags".
  const spare = /flags|reserved/i.test(name) ? (stated ?? 0) - area.bits : 0;
  const sides = [areas.slice(at + 1, at + 1 + spare), areas.slice(Math.max(0, at - spare), at)];
  if (spare > 0 && sides.some((side) => side.length === spare && side.every(({ bits }) => bits === 1)))
    stated = area.bits;
  return { ...area, name, at, stated, isLabelled: labelled !== undefined, text: entry?.text ?? '' };
}

/** Faults of the drawing that show only beside the next field. */
function slipAt(claim: Claim, claims: Claim[], earlier: SizedField[]): string | undefined {
  const { at, name, bits, stated, endsRow, isAlone, isOpenEnded } = claim;
  const next = claims[at + 1];
  const mayGoOn = endsRow && next && (bits > 8 || next.isOpenEnded || kindOf(next.name));
  if (!name && !isOpenEnded && (isAlone || mayGoOn)) return 'a field has no name';
  const isLastItem = /[ #(_-]n\)?$/i.test(name) && earlier.some((each) => stemOf(each.name) === stemOf(name));
  if (isLastItem && earlier.every((each) => each.bits)) return 'the drawing does not show how many there are';
  if (!next || stated !== undefined || isOpenEnded) return undefined;
  // Dots that end at a wall are more of this field, unless it is a numbered item.
  if (endsRow && /^[. ]+$/.test(next.label) && !next.endsRow && !/[ #_-]\d$/.test(name))
    return 'it may go on in the next row';
  // Fields of 9 and 7 bits, or of 15 and 17, are mostly a slip of the pen.
  const isOffByOne =
    Math.min(bits, next.bits) >= 7 && (bits + next.bits) % 8 === 0 && [1, 7].includes(bits % 8);
  return isOffByOne && !endsRow && !next.isOpenEnded && next.stated !== next.bits
    ? 'a wall stands one bit off an octet, and no text confirms it'
    : undefined;
}

function widthOf(claim: Claim, context: Context, earlier: SizedField[]): Outcome {
  const { name, stated, isOpenEnded, isTall, endsRow } = claim;
  if (stated === null)
    return endsRow ||
      isOpenEnded ||
      claim.bits > 16 ||
      /\(var|\d (?:octets|bytes|bits)/i.test(claim.label) ||
      kindOf(name)
      ? null
      : 'the text says that it varies, and the drawing does not';
  if (stated !== undefined) return statedWidth(claim, stated);
  // Padding fills up what varies.
  if (endsRow && /^pad(?:ding)?$/.test(nounOf(name)) && earlier.some(({ bits }) => !bits)) return null;
  if (isOpenEnded) return openWidth(claim, context);
  return isTall ? tallWidth(claim, context) : closedWidth(claim, context);
}

/** A stated width beats a drawing that is not to scale. */
function statedWidth(claim: Claim, stated: number): Outcome {
  const { name, bits, isOpenEnded, isTall, isAlone, isLabelled } = claim;
  // In the entry of a list, a width may be that of each item.
  if (
    isOpenEnded &&
    !isLabelled &&
    (kindOf(name) === 'plural' || (kindOf(name) === 'contents' && stated < bits))
  )
    return null;
  const isAbridged = (isOpenEnded || isTall || isAlone) && (isLabelled || stated > bits);
  return Math.abs(stated - bits) < 1 || isAbridged
    ? stated
    : `the drawing has ${bits} bits, and the text ${stated}`;
}

/** Broken walls mean that a field varies, or only that it is long. */
function openWidth(claim: Claim, { claims, prose, total }: Context): Outcome {
  const { name, text, bits } = claim;
  const kind = kindOf(name);
  if (!/\w/.test(name) || kind === 'contents' || kind === 'plural' || signOfVarying(claim, claims, prose))
    return null;
  if (claim.startsRow && !claim.endsRow && bits < 32) return 'it may have begun in the row above';
  const known = addressBits(name) ?? (/^\d/.test(name) ? sizesIn(name)[0] : undefined);
  if (known && known >= bits && total !== 'varies') return known;
  const [other, ...others] = kind ? [] : new Set(prose.elsewhere(name));
  const hasSize =
    sizesIn(`${name} ${text.split('. ')[0]}`).length > 0 || ((other ?? 0) > bits && !others.length);
  return known || hasSize || /^reserved$/i.test(name) || total === 'fixed'
    ? 'the drawing leaves it open, though it may have a fixed size'
    : null;
}

/** Each line of a tall box may be a row, but it takes words to prove that. */
function tallWidth(claim: Claim, { claims, prose, total }: Context): Outcome {
  const { name, text, bitsByLines } = claim;
  const sign = signOfVarying(claim, claims, prose);
  const kind = kindOf(name);
  // What is said of "Value" or "Data" outside its entry may be of another field.
  const further = kind ? [] : [...prose.mentions(name).flatMap(sizesIn), ...prose.elsewhere(name)];
  const sizes = [addressBits(name), ...sizesIn(`${name} ${text}`), ...further];
  if (total === 'agrees' || (!sign && sizes.includes(bitsByLines))) return bitsByLines;
  return (kind && sign) || (kind === 'contents' && !sizes.some(Boolean))
    ? null
    : 'the drawing does not show how many rows it has';
}

/** Authors often close a field of any size at the end of a row, and leave the rest to the prose. */
function closedWidth(claim: Claim, { claims, prose, total }: Context): Outcome {
  const { name, text, bits, isAlone, endsRow } = claim;
  if (!Number.isInteger(bits)) return 'a wall stands between two bits';
  const isLast = claim === claims.at(-1);
  const isWide = bits > 16 || (bits >= 8 && (isAlone || isLast));
  if (!(isWide || (endsRow && bits === 16)) || total === 'agrees' || isLength(name)) return bits;
  if ((addressBits(name) ?? bits) !== bits) return `the drawing has ${bits} bits, which is no such address`;
  if (total === 'differs' && isWide) return 'the stated length is not that of the drawing';
  if (sizesIn(name).includes(bits) || (FILLER.test(name) && !/pad/i.test(name))) return bits;
  const isRoomy = isAlone || (bits >= 24 && !/^pad/.test(nounOf(name)));
  const kind = isRoomy || (isLast && kindOf(name) === 'contents') ? kindOf(name) : undefined;
  const isUnexplained =
    isLast && bits >= 24 && total === 'varies' && !claims.some((each) => each.isOpenEnded);
  const sign =
    signOfVarying(claim, claims, prose) ?? (isUnexplained ? 'the stated length varies' : undefined);
  if (!sign && (!kind || sizesIn(text).includes(bits))) return bits;
  const isTail = isRoomy && claims.slice(claim.at + 1).every((next) => next.isOpenEnded || kindOf(next.name));
  if ((kind === 'contents' && isTail) || (kind && sign)) return null;
  return sign ? `it is drawn closed, but ${sign}` : 'one row may stand for more, and no size is stated';
}
