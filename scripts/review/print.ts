/** RFCs as a review's writer reads them: each unit behind its number. */
import { sectionKinds } from '../../src/rfc/definitions/kinds';
import { defaultRules, type Document } from '../../src/rfc/document/document';
import { sectionAt, subtreeEnd, titlePaths } from '../../src/rfc/document/sections';
import { paragraphsOf, type Unit, unitsOf } from '../../src/rfc/document/units';
import { TextIndex } from '../../src/rfc/language/text-index';
import { roleNames } from '../../src/rfc/requirements/roles/filter';
import { groupBy } from '../../src/rfc/support/collections';
import { follow, pointerNames } from '../../src/rfc/updates/pointers';
import { readUpdates } from '../../src/rfc/updates/read';
import { usageError } from '../support/corpus';
import { documentOf } from './documents';
import { readReview, rulesAt } from './files';

/** Two rules that share so much of their weight are worth a look. */
const ALIKE = 0.45;

function numbered(units: Unit[]): string {
  return units
    .map(({ index, text }) => `{${index}}${text.trim().replace(/( {2}) +|([+-]{8})[+-]+/g, '$1$2')}`)
    .join(' ');
}

function nameOf(document: Document, { section }: Pick<Unit, 'section'>): string {
  return pointerNames(document)[document.sections.findIndex((each) => each === section)] ?? '';
}

/** Without names, all but the references and the boilerplate. */
export function printSections(rfc: number, names: string[]): void {
  const document = documentOf(rfc);
  const { sections } = document;
  const [kinds, titles] = [sectionKinds(sections), titlePaths(sections)];
  const named = names.flatMap((name) => {
    const root = pointerNames(document).indexOf(name);
    if (root < 0) usageError(`RFC ${rfc} has no section ${name}.`);
    return sections.slice(root, subtreeEnd(sections, root));
  });
  const own = sections.filter(
    (_, index) => kinds[index] !== 'none' || /changes/i.test(titles[index]?.join() ?? ''),
  );
  console.log(`# RFC ${rfc}: ${document.front.title}`);
  for (const section of new Set(names.length > 0 ? named : own)) {
    console.log(`## [${nameOf(document, { section })}] ${section.title}`);
    for (const units of paragraphsOf(section))
      console.log(' '.repeat(units[0]?.depth ?? 0) + numbered(units));
  }
}

export function printOutline(rfc: number): void {
  const document = documentOf(rfc);
  console.log(`# RFC ${rfc}: ${document.front.title}\nRoles: ${roleNames(document).join(', ')}`);
  const lines = document.sections.map((section) => `[${nameOf(document, { section })}] ${section.title}`);
  console.log(lines.join(' '));
}

export function printFound(rfc: number, pattern: RegExp): void {
  const document = documentOf(rfc);
  for (const unit of document.sections.flatMap(unitsOf))
    if (pattern.test(unit.text)) console.log(`${nameOf(document, unit)}:${unit.index} ${unit.text.trim()}`);
}

/** What the general reader is sure of, then each later rule beside the earlier rules that are most like it. */
export function printCandidates(laterRfc: number, earlierRfc: number): void {
  const [later, earlier] = [documentOf(laterRfc), documentOf(earlierRfc)];
  console.log(`# RFC ${laterRfc} on RFC ${earlierRfc}`);
  const { updates } = readUpdates(later, earlier, [earlierRfc, ...(later.front.updates ?? [])]);
  const places = updates.map(
    ({ basis, section, affects }) => `${section} ${basis === 'subject' ? '~' : basis} ${affects.join(',')}`,
  );
  console.log(`The general reader: ${[...new Set(places)].join('; ')}`);
  const index = new TextIndex(defaultRules(earlier), ({ text }) => text);
  const alike = defaultRules(later).flatMap(({ text, sectionIndex, unit }) =>
    index
      .likenessTo(text)
      .best(2)
      .filter(({ score }) => score >= ALIKE)
      .map(({ item }) => ({ item, by: `${pointerNames(later)[sectionIndex]}:${unit}` })),
  );
  const byPlace = groupBy(
    alike,
    ({ item }) => `${pointerNames(earlier)[item.sectionIndex]}:${item.unit} ${item.text}`,
  );
  for (const [old, same] of byPlace)
    console.log(`${old}  <- like ${[...new Set(same.map(({ by }) => by))].join(' ')}`);
}

/** Each paragraph that the pointers touch, with what they mean between >> and <<. */
function inContext(document: Document, pointers: string[] = []): string[] {
  return pointers.flatMap((pointer) => {
    const pointed = follow(document, pointer);
    if (!pointed) return `  ${pointer} points at nothing`;
    const section = sectionAt(document.sections, pointed.sectionIndex);
    const heading = `  [${pointer.split('#')[0]}] ${section.title}:`;
    if (pointed.isSection) {
      const rules = rulesAt(document, [pointer]).map(({ text }) => `    >> ${text} <<`);
      return [`${heading} the whole section, with its subsections`, ...rules];
    }
    const [first, last] = [pointed.units[0], pointed.units.at(-1)];
    const around = unitsOf(section).slice(first?.paragraph[0], last?.paragraph[1]);
    const marked = around.map(
      (unit) => `${unit === first ? '>> ' : ''}${numbered([unit])}${unit === last ? ' <<' : ''}`,
    );
    return `${heading} ${marked.join(' ')}`;
  });
}

/** For a second reading, so the first one's effect is not shown. */
export function printEntries(later: number, only: number[]): void {
  for (const [earlier, entries = []] of Object.entries(readReview(later))) {
    if (only.length > 0 && !only.includes(Number(earlier))) continue;
    for (const [at, entry] of entries.entries()) {
      if (!entry.old) continue;
      const lines = [
        `=== ${later} ${earlier} ${at}`,
        `OLD, RFC ${earlier}: ${documentOf(Number(earlier)).front.title}`,
        ...inContext(documentOf(Number(earlier)), entry.old),
        `NEW, RFC ${later}: ${documentOf(later).front.title}`,
        ...inContext(documentOf(later), entry.new),
      ];
      console.log(lines.join('\n'));
    }
  }
}
