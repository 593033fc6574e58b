/** The terms that a document defines, each with its other names, its scope and the sections that use it. */
import { countInto, tally } from '../support/collections';
import type { Definition } from '../document/document';
import type { Section } from '../document/model';
import { subtreeEnd } from '../document/sections';
import { paragraphsOf, type Unit } from '../document/units';
import { splitSentences } from '../language/sentences';
import { aliasesOf, findAbbreviations } from './aliases';
import { entryDefinitions } from './entries';
import { GLOSSARY_TITLE, sectionKinds, type SectionKind } from './kinds';
import { type DefinitionCandidate, termKey } from './names';
import { sentenceDefinitions } from './sentences';
import { subsectionEntry, titleDefinition } from './titles';
import { findUses } from './usage';

interface PlacedCandidate extends DefinitionCandidate {
  sectionIndex: number;
  /** An entry of a list outside any glossary: a field of a message, a parameter, a state. */
  isField?: boolean;
}

/** A longer entry is cut after a sentence; the section has the rest. */
const MAX_DEFINITION_LENGTH = 1500;
/** What only reads like a definition counts when the document goes on to use the term. */
const MIN_USES_OF_TENTATIVE = 3;

/** "Arguments:" under every command is the heading of a template, not a term. */
const TEMPLATE_REPEATS = 10;

export function findDefinitions(sections: Section[]): Definition[] {
  const kinds = sectionKinds(sections);
  const abbreviations = findAbbreviations(
    sections
      .filter((_, index) => kinds[index] !== 'none')
      .flatMap(sentencesOf)
      .flat(),
  );
  const found = withoutRepeats(
    sections.flatMap((section, sectionIndex) =>
      candidatesOf(section, kinds[sectionIndex]).map((candidate) => ({ ...candidate, sectionIndex })),
    ),
  ).map((entry) => ({ ...entry, aliases: aliasesOf(entry, abbreviations) }));

  const usesOf = findUses(
    sections,
    found.flatMap(({ term, aliases }) => [term, ...aliases]),
  );
  const repeatsOf = fieldCounter(found);
  // Each message has its own Length: a field that is defined again holds only for its section.
  const isLocal = (entry: PlacedCandidate): boolean => entry.local || repeatsOf(entry) > 1;
  return found
    .filter((entry) => repeatsOf(entry) < TEMPLATE_REPEATS)
    .filter(({ term, tentative }) => !tentative || usesOf(term).length >= MIN_USES_OF_TENTATIVE)
    .map((entry) => {
      const { term, aliases, sectionIndex } = entry;
      const [start, end] = isLocal(entry)
        ? [sectionIndex, subtreeEnd(sections, sectionIndex)]
        : [0, Infinity];
      const uses = [term, ...aliases].flatMap(usesOf).filter((index) => index >= start && index < end);
      return {
        term,
        definition: shorten(entry.definition),
        sectionIndex,
        ...(aliases.length > 0 && { aliases }),
        ...(isLocal(entry) && { scopeIndex: sectionIndex }),
        ...(entry.tentative && { inferred: true }),
        ...(entry.isField && { isField: true }),
        usedIn: [...new Set(uses)].sort((a, b) => a - b),
      };
    });
}

function sentencesOf(section: Section): Unit[][] {
  return paragraphsOf(section).filter(([first]) => first?.kind === 'sentence');
}

function candidatesOf(section: Section, kind?: SectionKind): Omit<PlacedCandidate, 'sectionIndex'>[] {
  if (kind === 'none') return [];
  // What stands under a glossary's term is that term's text, and is read like any other.
  const sentences = sentencesOf(section).flatMap((units) =>
    sentenceDefinitions(units, kind === 'glossary' && (units[0]?.depth ?? 0) < 2),
  );
  if (kind === 'registry' || kind === 'example') return sentences;
  const entries = entryDefinitions(section.blocks, kind === 'glossary');
  if (GLOSSARY_TITLE.test(section.title)) return [...entries, ...sentences];
  const prose = [...sentences, ...titleDefinition(section)];
  if (kind === 'body') return [...entries.map((entry) => ({ ...entry, isField: true })), ...prose];
  return entries.length + prose.length > 0 ? [...entries, ...prose] : subsectionEntry(section);
}

/**
 * A sentence adds nothing where its section has defined the term, and a tentative one where any has.
 * No term is defined more often than a template repeats.
 */
function withoutRepeats(found: PlacedCandidate[]): PlacedCandidate[] {
  const keysOf = ({ term, aliases }: PlacedCandidate): string[] => [term, ...aliases].map(termKey);
  const defined = new Set(found.filter(({ tentative }) => !tentative).flatMap(keysOf));
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  return found.filter((entry) => {
    const key = termKey(entry.term);
    if (entry.tentative ? defined.has(key) : seen.has(`${entry.sectionIndex} ${key}`)) return false;
    if (countInto(counts, key) > TEMPLATE_REPEATS) return false;
    defined.add(key);
    for (const name of keysOf(entry)) seen.add(`${entry.sectionIndex} ${name}`);
    return true;
  });
}

/** In how many sections a field of this name is defined; 0 for what is no field. */
function fieldCounter(found: PlacedCandidate[]): (entry: PlacedCandidate) => number {
  const counts = tally(found.filter(({ isField }) => isField).map(({ term }) => termKey(term)));
  return ({ term, isField }) => (isField ? (counts.get(termKey(term)) ?? 0) : 0);
}

function shorten(definition: string): string {
  if (definition.length <= MAX_DEFINITION_LENGTH) return definition;
  const head = definition.slice(0, MAX_DEFINITION_LENGTH);
  return `${head.slice(0, splitSentences(head).at(-1)?.start || head.lastIndexOf(' ') + 1)}[...]`;
}
