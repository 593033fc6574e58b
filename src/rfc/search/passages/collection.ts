/** Passages that are ranked against each other, with the index of their words. */
import type { Document } from '../../document/document';
import type { Section } from '../../document/model';
import { sectionName, titlePaths } from '../../document/sections';
import { namesIn, stem } from '../../language/terms';
import { TextIndex } from '../../language/text-index';
import { firstFrom } from '../../support/collections';
import { type Aliases, aliasesIn } from './aliases';
import { addPassages, type Passage } from './passage';
import { type Related, relatedIn } from './related';

/** A section of a document, or a part of one from the search index. */
export interface SectionSource {
  section: Section;
  /** Of the sections around it, outermost first. */
  outerTitles: string[];
}

/** Its passages are those of [from, to), its title first. */
export interface CollectedSection extends Omit<SectionSource, 'section'> {
  /** "3.1", "A.2", "Abstract" */
  name: string;
  title: string;
  from: number;
  to: number;
}

export interface Collection {
  /** Of the document, or of the likeliest among several. */
  title: string;
  passages: Passage[];
  sections: CollectedSection[];
  /** Of every word, stop words too, so that a phrase can be looked up. */
  index: TextIndex<Passage>;
  aliases: Aliases;
  related: Related;
}

export function collect(sources: SectionSource[], title = ''): Collection {
  const passages: Passage[] = [];
  const sections = sources.map(({ section, ...around }, sectionIndex): CollectedSection => {
    const from = passages.length;
    addPassages(passages, sectionIndex, section);
    return { ...around, name: sectionName(section), title: section.title, from, to: passages.length };
  });
  const index = new TextIndex(passages, ({ text }) => [{ terms: namesIn(text).map(stem), weight: 1 }]);
  const texts = passages.map(({ text }) => text);
  return {
    title,
    passages,
    sections,
    index,
    aliases: aliasesIn(texts),
    related: relatedIn(texts, sections),
  };
}

/** Gives each requirement to the passage that holds the unit of its keyword. */
export function withRequirements(collection: Collection, { requirements }: Document): Collection {
  const { passages, sections } = collection;
  const units = Int32Array.from(passages, ({ unit }) => unit);
  for (const requirement of requirements) {
    const { from = 0, to = 0 } = sections[requirement.sectionIndex] ?? {};
    const holder = passages[from + firstFrom(units.subarray(from, to), requirement.unit + 1) - 1];
    if (holder?.text) holder.requirements = [...holder.requirements, requirement];
  }
  return collection;
}

/** Each is built on first use, unless a stored one was put here. */
export const collections = new WeakMap<Document, Collection>();

export function collectionOf(document: Document): Collection {
  const collection =
    collections.get(document) ??
    withRequirements(collect(sourcesOf(document), document.front.title), document);
  collections.set(document, collection);
  return collection;
}

function sourcesOf({ sections }: Document): SectionSource[] {
  const paths = titlePaths(sections);
  return sections.map((section, index) => ({
    section,
    outerTitles: paths[index]?.slice(1).reverse() ?? [],
  }));
}
