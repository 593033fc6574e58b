/** A vector as its verified errata have it. */
import type { Erratum } from '../document/erratum';
import type { PlacedErratum } from '../errata/place';
import { letters } from '../language/wording';
import { derived } from '../support/derived';
import { type Correction, withoutMarks } from './correct-file';
import { readRow } from './hex-rows';
import { readVectors, type Vector } from './vectors';

type CorrectedVector = Vector & { publishedHex?: string; corrections: Correction[] };

/** Fewer digits could stand in any value by chance. */
const MIN_DIGITS = 8;
const UNIQUE_DIGITS = 32;

/** The values of its two texts, and whether they answer each other one by one. */
const valuesIn = derived(({ original, corrected }: Erratum) => {
  const read = (text: string): Vector[] => {
    const lines = withoutMarks(text).split('\n');
    const whole = readVectors(lines).filter(({ doubt }) => !doubt);
    // It may quote a row from the middle of a dump.
    const rows = lines
      .flatMap((line) => readRow(line) ?? [])
      .map(({ digits, label }) => ({ hex: digits, label }));
    return (whole.length > 0 ? whole : rows).filter(({ hex }) => hex.length >= MIN_DIGITS);
  };
  const [olds, news] = [read(original), read(corrected)];
  const answers = olds.length === news.length ? news : [];
  const pairs = olds.map((old, at) => ({ old, hex: answers[at]?.hex, length: answers[at]?.statedLength }));
  return { pairs, solid: original.toLowerCase().replace(/0x|[\s:,|]/g, '') };
});

/** `named` holds the errata about the vector's section, or about one around it. */
export function correctVector(
  vector: Vector,
  errata: PlacedErratum[],
  named: Set<PlacedErratum>,
): CorrectedVector {
  let { hex, statedLength } = vector;
  const corrections = errata.flatMap((erratum): Correction[] => {
    if (erratum.status === 'rejected') return [];
    const { pairs, solid } = valuesIn(erratum);
    const least = named.has(erratum) ? MIN_DIGITS : UNIQUE_DIGITS;
    const inside = pairs.filter(({ old }) => old.hex.length >= least && vector.hex.includes(old.hex));
    const labelled = inside.filter(
      ({ old }) => old.label && letters(old.label) === letters(vector.label ?? ''),
    );
    const own = labelled.length > 0 ? labelled : inside;
    if (own.length === 0)
      return vector.hex.length >= least && solid.includes(vector.hex.slice(0, 2 * UNIQUE_DIGITS))
        ? [{ erratum, applied: false }]
        : [];
    const changes = own.filter((pair) => pair.hex !== pair.old.hex || pair.length !== pair.old.statedLength);
    if (changes.length === 0) return [];
    let applied = false;
    const isAgreed = changes.every(({ old, hex: now }) =>
      own.every((other) => other.old.hex !== old.hex || other.hex === now),
    );
    if (erratum.status === 'verified' && named.has(erratum) && isAgreed)
      for (const { old, hex: now, length } of changes) {
        const [head = '', ...tails] = hex.split(old.hex);
        // A whole value with a label of its own is another vector, which this one merely holds.
        const isOther =
          old.hex !== vector.hex && old.label && vector.label && labelled.length === 0 && head !== '';
        if (!now || isOther || tails.length !== 1 || head.length % 2 === 1) continue;
        // Half a byte more or less would shift all the bytes after it.
        if (now.length % 2 !== old.hex.length % 2) continue;
        if (old.hex === hex) statedLength = length ?? statedLength;
        hex = head + now + tails.join('');
        applied = true;
      }
    return [{ erratum, applied }];
  });
  const isMiscounted = statedLength !== undefined && statedLength !== hex.length / 2;
  const doubt =
    vector.doubt ??
    (isMiscounted ? `it has ${hex.length / 2} bytes, and is said to have ${statedLength}` : undefined);
  return { ...vector, hex, publishedHex: hex === vector.hex ? undefined : vector.hex, corrections, doubt };
}
