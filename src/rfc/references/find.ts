/** What each section points to: sections of this RFC, and other RFCs or their sections. */
import type { CrossReferences, ExternalLink } from '../document/document';
import type { ParsedRfc } from '../document/model';
import { paragraphsOf, textOf, unitsIn } from '../document/units';
import { citedRfcs, indexTags } from './citations';
import { findPlaces } from './places';

export function findCrossReferences(rfc: number | undefined, parsed: ParsedRfc): CrossReferences[] {
  const tags = indexTags(parsed.references);
  // A number that is used twice means its first section.
  const indexOfNumber = new Map(
    parsed.sections.map(({ number }, index) => [number, index] as const).reverse(),
  );
  return parsed.sections.map((section, index) => {
    const local = new Set(section.linksTo);
    const cited = new Map<number, Set<string>>();
    const cite = (other: number, number: string): void => {
      cited.set(other, (cited.get(other) ?? new Set<string>()).add(number));
    };
    // A bare "Section 3" that the markup links to another RFC is not this RFC's.
    const linkedOut = new Set(section.linksOut?.map((link) => link.section));
    for (const units of [unitsIn(section, [0, 1]), ...paragraphsOf(section)]) {
      const text = textOf(units);
      for (const other of citedRfcs(text, tags, units[0]?.kind === 'line'))
        cited.set(other, cited.get(other) ?? new Set());
      for (const { number, rfc: owner = rfc } of findPlaces(text, tags)) {
        if (owner !== undefined && owner !== rfc) cite(owner, number);
        else if (!linkedOut.has(number))
          local.add(indexOfNumber.get(number) ?? indexOfNumber.get(otherSpelling(number)) ?? index);
      }
    }
    for (const link of section.linksOut ?? []) cite(link.rfc, link.section);
    local.delete(index);
    if (rfc) cited.delete(rfc);
    return { local: [...local].sort((a, b) => a - b), external: [...cited].flatMap(toLinks) };
  });
}

/** "Section 4.0" is 4 where the heading has no ".0", and the other way round. */
function otherSpelling(number: string): string {
  return number.endsWith('.0') ? number.slice(0, -'.0'.length) : `${number}.0`;
}

/** An RFC whose sections are named is not listed once more without one. */
function toLinks([rfc, sections]: [number, Set<string>]): ExternalLink[] {
  return sections.size > 0 ? [...sections].map((section) => ({ rfc, section })) : [{ rfc }];
}
