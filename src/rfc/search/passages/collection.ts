/** Passages that are ranked against each other, with the concordance of their words. */
import type { Document, Requirement } from '../../document/document';
import { sectionName, titlePaths } from '../../document/sections';
import { type Concordance, concordanceOf } from '../../language/concordance';
import { groupBy } from '../../support/collections';
import { type Aliases, aliasesIn } from './aliases';
import { linesOf } from './lines';
import { cutSection, isSearched, type Passage, placeRequirements } from './passage';
import { type Related, relatedIn } from './related';

/** A section of a document, or a part of one from the search index. */
export interface Source {
  /** "3.1", "A.2", "Abstract" */
  name: string;
  title: string;
  /** Of the sections around it, outermost first. */
  outerTitles: string[];
  documentTitle: string;
  /** See lines.ts. */
  lines: string[];
  requirements?: Requirement[];
}

/** Its passages are those of [from, to), its title first. Its outer titles are the one before. */
export interface CutSource extends Omit<Source, 'lines' | 'requirements'> {
  from: number;
  to: number;
}

export interface Collection {
  passages: Passage[];
  sections: CutSource[];
  concordance: Concordance;
  aliases: Aliases;
  related: Related;
}

export function collect(sources: Source[]): Collection {
  const passages: Passage[] = [];
  const sections = sources.map(({ lines, requirements = [], ...source }, index): CutSource => {
    const from = passages.length + 1;
    cutSection(passages, index, [source.outerTitles.join('; '), source.title], lines);
    placeRequirements(passages, from, requirements);
    return { ...source, from, to: passages.length };
  });
  const texts = passages.map(({ text }) => text);
  const concordance = concordanceOf(texts);
  return { passages, sections, concordance, aliases: aliasesIn(texts), related: relatedIn(texts, sections) };
}

/** One source for each section. Those that are not searched have no words. */
export function sourcesOf({ front, sections, requirements }: Document): Source[] {
  const bySection = groupBy(requirements, ({ sectionIndex }) => sectionIndex);
  const paths = titlePaths(sections);
  return sections.map((section, index) => ({
    name: sectionName(section),
    title: isSearched(section) ? section.title : '',
    outerTitles: (isSearched(section) && paths[index]?.slice(1).reverse()) || [],
    documentTitle: front.title ?? '',
    lines: isSearched(section) ? [...linesOf(section.blocks)] : [],
    requirements: bySection.get(index),
  }));
}

/** Each is built on first use, unless a stored one was put here. */
export const collections = new WeakMap<Document, Collection>();

export function collectionOf(document: Document): Collection {
  const collection = collections.get(document) ?? collect(sourcesOf(document));
  collections.set(document, collection);
  return collection;
}
