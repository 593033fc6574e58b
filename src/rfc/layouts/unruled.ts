/** A box without a ruler is a layout only where the RFC states the sizes of its fields. */
import { type Claim, contextOf } from './claims';
import type { Drawing } from './drawings';
import type { Prose } from './entries';
import { type Reading, readFields } from './fields';
import { ASSUMED_ROW_BITS, type Cell, MISFIT } from './grid';
import { sizeOf, widthInLabel } from './widths';

/** Under a heading such as "No. of octets", a number in the margin is the size of its row. */
export function withAssumedRuler({ lines, above }: Drawing): Drawing {
  const hasSizes = /(?:no\.?|number|#) of (?:octets|bytes)$/i.test(above.at(-1) ?? '');
  const sized = hasSizes ? lines.map((line) => line.replace(/\| +\d+$/, '$& octets')) : lines;
  return { lines: sized, above, ruler: { bits: ASSUMED_ROW_BITS } };
}

export function readUnruled(areas: Cell[], prose: Prose): Reading | undefined {
  // A table of sizes has them in cells of their own, and a picture has walls that do not line up.
  if (areas.some(({ label, doubt = MISFIT }) => sizeOf(label) || doubt !== MISFIT)) return undefined;
  if (isToScale(contextOf(areas, prose).claims)) return readFields(areas, prose);
  // Out of scale, a field is as if alone in its row, and has the size that is stated.
  const alone = areas.map((area) => {
    const varies = widthInLabel(area.label, area.bits)[1] === null;
    return { ...area, isAlone: true, isOpenEnded: area.isOpenEnded || varies };
  });
  const { claims } = contextOf(alone, prose);
  const sized = claims.filter(({ stated, isLabelled }) => stated || isLabelled);
  if (!claims[0]?.stated || sized.length < Math.max(2, claims.length / 2)) return undefined;
  const resized = claims.map(({ stated, ...claim }): Cell => {
    const doubt = stated === undefined && !claim.isOpenEnded ? 'no size is stated or drawn' : undefined;
    return { ...claim, bits: stated ?? ASSUMED_ROW_BITS, endsRow: true, isTall: false, doubt };
  });
  return { ...readFields(resized, prose), claims: undefined };
}

/** The stated sizes of fields that share rows are those that are drawn, and fill most of a row. */
function isToScale(claims: Claim[]): boolean {
  const sized = claims.filter(({ stated, isAlone, isOpenEnded }) => stated && !isAlone && !isOpenEnded);
  const sum = sized.reduce((total, { bits }) => total + bits, 0);
  return sum > ASSUMED_ROW_BITS * 0.75 && sized.every(({ stated, bits }) => stated === bits);
}
