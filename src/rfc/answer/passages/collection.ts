/** Passages that are ranked against each other, with the concordance of their words. */
import type { Document, Requirement } from '../../document/document';
import { Concordance } from '../../language/concordance';
import { groupBy } from '../../support/collections';
import { derived } from '../../support/derived';
import { type Aliases, aliasesIn } from './aliases';
import { linesOf } from './lines';
import { cutSection, isSearched, type Passage, placeRequirements } from './passage';

/** A section, or a part of one from the search index. They stand in a flat list, as a document's sections do. */
export interface Source {
  title: string;
  depth: number;
  lines: string[];
  requirements?: Requirement[];
}

export interface Collection {
  passages: Passage[];
  /** For each source: the indexes of its passages, [from, to), its title first; and the source around it, or -1. */
  sections: { from: number; to: number; parent: number }[];
  concordance: Concordance;
  aliases: Aliases;
}

export function collect(sources: Source[]): Collection {
  const passages: Passage[] = [];
  const open: number[] = [];
  const sections = sources.map(({ title, depth, lines, requirements = [] }, index) => {
    const from = passages.length;
    cutSection(passages, index, title, lines);
    placeRequirements(passages, from, requirements);
    open.splice(depth - 1, open.length, index);
    return { from, to: passages.length, parent: open.at(-2) ?? -1 };
  });
  const texts = passages.map(({ text }) => text);
  return { passages, sections, concordance: new Concordance(texts), aliases: aliasesIn(texts) };
}

export const collectionOf = derived(({ sections, requirements }: Document): Collection => {
  const bySection = groupBy(requirements, ({ sectionIndex }) => sectionIndex);
  return collect(
    sections.map((section, index) => ({
      title: isSearched(section) ? section.title : '',
      depth: section.depth,
      lines: isSearched(section) ? [...linesOf(section.blocks)] : [],
      requirements: bySection.get(index),
    })),
  );
});
