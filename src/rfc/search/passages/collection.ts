/** Passages that are ranked against each other, with the index of their words. */
import type { Document } from '../../document/document';
import { sectionName, titlePaths } from '../../document/sections';
import { indexWords, type TermIndex } from '../../language/term-index';
import { aliasesIn, relatedIn } from './aliases';
import { type Cut, cutSection, KINDS } from './cut';
import { Passages, RULES, type SourceSection } from './passage';

/** A section of a document, or a part of one from the search index. */
export interface SectionSource {
  section: SourceSection;
  /** Of the sections around it, outermost first. */
  outerTitles: string[];
}

export interface Collection {
  /** Of the document, or of the likeliest among several. */
  title: string;
  passages: Passages;
  index: TermIndex;
  aliases: Map<string, string>;
  related: Map<string, string[]>;
}

const BACKGROUND = /example|change|differen|acknowledg|histor|iana|introduction|overview|security consid/i;

export function collect(sources: SectionSource[], title = ''): Collection {
  const sections = sources.map(({ section }) => section);
  const cuts: Cut[] = [];
  const sectionStarts = [0, ...sections.map((section, index) => cutSection(cuts, index, section))];
  const listOf = <Each>(all: Each[], numberOf: (each: Each) => number | boolean): Int32Array =>
    new Int32Array(all.map(numberOf) as number[]);
  const lists = {
    kind: listOf(cuts, ({ kind }) => KINDS.indexOf(kind)),
    sectionIndex: listOf(cuts, ({ sectionIndex }) => sectionIndex),
    unit: listOf(cuts, ({ unit }) => unit),
    leadIn: listOf(cuts, ({ leadIn }) => leadIn),
    from: listOf(cuts, ({ from }) => from),
    to: listOf(cuts, ({ to }) => to),
    introducesUntil: listOf(cuts, ({ introducesUntil }) => introducesUntil),
    rules: new Int32Array(cuts.length),
    sectionStarts: new Int32Array(sectionStarts),
    isBackground: listOf(sources, (each) => BACKGROUND.test(`${each.outerTitles[0]} ${each.section.title}`)),
    isAppendix: listOf(sections, (section) => !/^\d/.test(sectionName(section))),
  };
  const texts = cuts.map(({ text }) => text);
  const passages = new Passages(lists, (index) => texts[index] ?? '', sections);
  for (const sectionIndex of sections.keys())
    for (const [index, held] of passages.requirementsIn(sectionIndex))
      if (texts[index])
        lists.rules[index] = held.every(({ inferred }) => inferred) ? RULES.inferred : RULES.stated;
  const index = indexWords(texts);
  const titles = sources.map((each): [string, string] => [each.section.title, each.outerTitles.at(-1) ?? '']);
  return { title, passages, index, aliases: aliasesIn(texts), related: relatedIn(titles, index.data.terms) };
}

/** Each is built on first use, unless a stored one was put here. */
export const collections = new WeakMap<Document, Collection>();

export function collectionOf(document: Document): Collection {
  let collection = collections.get(document);
  if (collection) return collection;
  const paths = titlePaths(document.sections).map((path) => path.slice(1).reverse());
  const sources = document.sections.map((section, index) => ({ section, outerTitles: paths[index] ?? [] }));
  collections.set(document, (collection = collect(sources, document.front.title)));
  return collection;
}
