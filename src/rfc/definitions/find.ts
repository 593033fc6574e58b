/** The terms that a document defines, each with its other names, its scope and the sections that use it. */
import { countInto, tally } from '../support/collections';
import type { Definition } from '../document/document';
import type { Section } from '../document/model';
import { subtreeEnd } from '../document/sections';
import { unitsOf } from '../document/units';
import { splitSentences } from '../language/sentences';
import { aliasesOf, findAbbreviations } from './aliases';
import { entryDefinitions } from './entries';
import { GLOSSARY_TITLE, sectionKinds, type SectionKind } from './kinds';
import { type DefinitionCandidate, termKey } from './names';
import { sentenceDefinitions } from './sentences';
import { subsectionEntry, titleDefinition } from './titles';
import { findUses } from './usage';

type PlacedCandidate = DefinitionCandidate & { sectionIndex: number; key: string };

/** A longer entry is cut after a sentence; the section has the rest. */
const MAX_DEFINITION_LENGTH = 1500;
/** What only reads like a definition counts when the document goes on to use the term. */
const MIN_USES_OF_TENTATIVE = 3;

/** "Arguments:" under every command is the heading of a template, not a term. */
const TEMPLATE_REPEATS = 10;

export function findDefinitions(sections: Section[]): Definition[] {
  const kinds = sectionKinds(sections);
  const withBrackets: string[] = [];
  const candidates: PlacedCandidate[] = [];
  sections.forEach((section, sectionIndex) => {
    const kind = kinds[sectionIndex] ?? 'none';
    if (kind === 'none') return;
    const prose: DefinitionCandidate[] = [];
    for (const unit of unitsOf(section)) {
      if (unit.kind !== 'sentence') continue;
      if (unit.text.includes(')')) withBrackets.push(unit.text);
      // What stands under a glossary's term is that term's text, and is read like any other.
      prose.push(...sentenceDefinitions(unit, kind === 'glossary' && unit.depth < 2));
    }
    const all = kind === 'registry' || kind === 'example' ? prose : withEntries(section, kind, prose);
    for (const each of all) candidates.push(Object.assign(each, { sectionIndex, key: termKey(each.term) }));
  });
  const found = withoutRepeats(candidates);
  const abbreviations = findAbbreviations(found.length > 0 ? withBrackets : []);
  for (const entry of found) entry.aliases = aliasesOf(entry, abbreviations);
  const names = found.flatMap(({ term, aliases }) => [term, ...aliases]);
  const usesOf = findUses(sections, names);
  const fieldCounts = tally(found.filter(({ isField }) => isField).map(({ key }) => key));
  const definitions: Definition[] = [];
  for (const { term, aliases, definition, local, tentative, isField, sectionIndex, key } of found) {
    const repeats = (isField && fieldCounts.get(key)) || 0;
    if (repeats >= TEMPLATE_REPEATS || (tentative && usesOf(term).length < MIN_USES_OF_TENTATIVE)) continue;
    // Each message has its own Length: a field that is defined again holds only for its section.
    const isLocal = local || repeats > 1;
    const end = isLocal ? subtreeEnd(sections, sectionIndex) : Infinity;
    const uses = [...new Set(usesOf(term).concat(...aliases.map(usesOf)))].sort((a, b) => a - b);
    definitions.push({
      term,
      definition: shorten(definition),
      sectionIndex,
      aliases: aliases.length > 0 ? aliases : undefined,
      scopeIndex: isLocal ? sectionIndex : undefined,
      inferred: tentative,
      isField,
      usedIn: isLocal ? uses.filter((index) => index >= sectionIndex && index < end) : uses,
    });
  }
  return definitions;
}

/** What a section's layout and title define, around what its sentences do. */
function withEntries(
  section: Section,
  kind: SectionKind,
  prose: DefinitionCandidate[],
): DefinitionCandidate[] {
  const entries = entryDefinitions(section.blocks, kind === 'glossary');
  if (GLOSSARY_TITLE.test(section.title)) return entries.concat(prose);
  if (kind === 'body') for (const entry of entries) entry.isField = true;
  const all = entries.concat(prose, titleDefinition(section) ?? []);
  return all.length > 0 || kind === 'body' ? all : all.concat(subsectionEntry(section) ?? []);
}

/**
 * A sentence adds nothing where its section has defined the term, and a tentative one where any has.
 * No term is defined more often than a template repeats.
 */
function withoutRepeats(found: PlacedCandidate[]): PlacedCandidate[] {
  const keysOf = ({ key, aliases }: PlacedCandidate): string[] => [key, ...aliases.map(termKey)];
  const defined = new Set(found.filter(({ tentative }) => !tentative).flatMap(keysOf));
  const lastSections = new Map<string, number>();
  const counts = new Map<string, number>();
  return found.filter((entry) => {
    const { key, tentative, sectionIndex } = entry;
    if (tentative ? defined.has(key) : lastSections.get(key) === sectionIndex) return false;
    if (countInto(counts, key) > TEMPLATE_REPEATS) return false;
    defined.add(key);
    for (const name of keysOf(entry)) lastSections.set(name, sectionIndex);
    return true;
  });
}

function shorten(definition: string): string {
  if (definition.length <= MAX_DEFINITION_LENGTH) return definition;
  const head = definition.slice(0, MAX_DEFINITION_LENGTH);
  return `${head.slice(0, splitSentences(head).at(-1)?.start || head.lastIndexOf(' ') + 1)}[...]`;
}
