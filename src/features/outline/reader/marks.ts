/** The parts of a section that its page marks, by unit address. */
import type { Excerpt } from '../../../rfc/document/locate';
import type { Requirement } from '../../../rfc/document/document';
import type { Section } from '../../../rfc/document/model';
import { type Unit, type UnitRange, unitsIn } from '../../../rfc/document/units';
import type { Decoration } from '../../../kit/pages/layers';

export type Mark = Omit<Excerpt, 'sectionIndex'>;

export function wholeUnits(section: Section, ranges: UnitRange[]): Mark[] {
  return ranges
    .flatMap((range) => unitsIn(section, range))
    .map(({ index, text }) => ({ unit: index, start: 0, end: text.length }));
}

/** A rule's sentence, and the list that it introduces. */
export function ruleUnits({ units, itemUnits }: Requirement): UnitRange[] {
  return itemUnits ? [units, itemUnits] : [units];
}

/** Gives the marks on the units of one text, as offsets into it. Marks on neighbouring sentences become one. */
export function layerOf(marks: Mark[], wrap: Decoration['wrap']): (units: Unit[]) => Decoration[] {
  const byUnit = Map.groupBy(marks, ({ unit }) => unit);
  return (units) => {
    const layer: Decoration[] = [];
    for (const { index, start: base } of units) {
      for (const { start, end } of byUnit.get(index) ?? []) {
        const last = layer.at(-1);
        if (last && last.end + 1 === base + start) last.end = base + end;
        else layer.push({ start: base + start, end: base + end, wrap });
      }
    }
    return layer;
  };
}
