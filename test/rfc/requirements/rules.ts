import { sectionName } from '../../../src/rfc/document/sections';

/** A document's requirements with their sections' names. Inferred ones come by default only where there are no others. */
export function rulesIn(document, { section = undefined, includeInferred = !document.hasKeywords } = {}) {
  return document.requirements
    .filter(({ inferred }) => includeInferred || !inferred)
    .map((rule) => ({ ...rule, section: sectionName(document.sections[rule.sectionIndex]) }))
    .filter((rule) => !section || `${rule.section}.`.startsWith(`${section}.`));
}
