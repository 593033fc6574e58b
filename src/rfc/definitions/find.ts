/** The terms that a document defines, each with its other names, its scope and the sections that use it. */
import { allBlocks } from '../blocks';
import type { Definition } from '../document';
import type { Section } from '../model';
import { subtreeEnd } from '../sections';
import { splitSentences } from '../sentences';
import { aliasesOf, findAbbreviations } from './aliases';
import type { Candidate } from './candidate';
import { entryDefinitions, headedDefinition } from './entries';
import { isGlossaryTitle, sectionKinds, type SectionKind } from './kinds';
import { termKey } from './names';
import { sentenceDefinitions } from './sentences';
import { findUses } from './usage';

interface Found extends Candidate {
  sectionIndex: number;
  /** An entry of a list outside any glossary: a field of a message, a parameter, a state. */
  isField?: boolean;
}

/** A longer entry is cut after a sentence; the section has the rest. */
const MAX_DEFINITION_LENGTH = 1500;
/** What only reads like a definition counts when the document goes on to use the term. */
const MIN_USES_OF_TENTATIVE = 3;

export function findDefinitions(sections: Section[]): Definition[] {
  const kinds = sectionKinds(sections);
  const paragraphs = sections.map((section, index) => (kinds[index] === 'none' ? [] : paragraphsOf(section)));
  const abbreviations = findAbbreviations(paragraphs.flat());
  const found = withoutRepeats(
    sections.flatMap((section, sectionIndex) =>
      candidatesOf(section, paragraphs[sectionIndex] ?? [], kinds[sectionIndex]).map((candidate) => ({
        ...candidate,
        sectionIndex,
      })),
    ),
  ).map((entry) => ({ ...entry, aliases: aliasesOf(entry, abbreviations) }));

  const usesOf = findUses(
    sections,
    found.flatMap(({ term, aliases }) => [term, ...aliases]),
  );
  const isLocal = localTest(found);
  return found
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
        usedIn: [...new Set(uses)].sort((a, b) => a - b),
      };
    });
}

function paragraphsOf(section: Section): string[] {
  return [...allBlocks(section.blocks)].flatMap((block) => (block.type === 'text' ? block.text : []));
}

function candidatesOf(
  section: Section,
  paragraphs: string[],
  kind?: SectionKind,
): Omit<Found, 'sectionIndex'>[] {
  const sentences = paragraphs.flatMap((text) => sentenceDefinitions(text, section.title));
  if (kind === 'body') {
    const fields = entryDefinitions(section.blocks, false).map((entry) => ({ ...entry, isField: true }));
    return [...fields, ...sentences];
  }
  if (kind !== 'glossary') return sentences;
  const others = [...entryDefinitions(section.blocks, true), ...sentences];
  return isGlossaryTitle(section.title)
    ? others
    : [...headedDefinition(section, others.length > 0), ...others];
}

/** A sentence adds nothing where its section has defined the term, and a tentative one where any has. */
function withoutRepeats(found: Found[]): Found[] {
  const keysOf = ({ term, aliases }: Found): string[] => [term, ...aliases].map(termKey);
  const defined = new Set(found.filter(({ tentative }) => !tentative).flatMap(keysOf));
  const seen = new Set<string>();
  return found.filter((entry) => {
    const key = termKey(entry.term);
    if (entry.tentative ? defined.has(key) : seen.has(`${entry.sectionIndex} ${key}`)) return false;
    defined.add(key);
    for (const name of keysOf(entry)) seen.add(`${entry.sectionIndex} ${name}`);
    return true;
  });
}

/** A field that is defined again elsewhere, as each message has its Length, holds only for its own section. */
function localTest(found: Found[]): (entry: Found) => boolean {
  const counts = new Map<string, number>();
  for (const { term } of found.filter(({ isField }) => isField))
    counts.set(termKey(term), (counts.get(termKey(term)) ?? 0) + 1);
  return ({ term, local, isField }) => Boolean(local || (isField && (counts.get(termKey(term)) ?? 0) > 1));
}

function shorten(definition: string): string {
  if (definition.length <= MAX_DEFINITION_LENGTH) return definition;
  const head = definition.slice(0, MAX_DEFINITION_LENGTH);
  return `${head.slice(0, splitSentences(head).at(-1)?.start || head.lastIndexOf(' ') + 1)}[...]`;
}
