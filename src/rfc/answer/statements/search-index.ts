/** The BM25 index of a document's requirements, over fields of different weight. */
import { passages } from '../../document/blocks';
import { derived } from '../../support/derived';
import { defaultRules, type Document, itemTexts, type Requirement } from '../../document/document';
import type { Section } from '../../document/model';
import { sectionAt } from '../../document/sections';
import { type Abbreviations, abbreviationsOf, shortFormsIn } from './abbreviations';
import { readQuantities } from './language/quantities';
import { partsOf, termsOf, type Token, tokenize } from './language/tokens';

export interface SearchIndex {
  requirements: Requirement[];
  abbreviations: Abbreviations;
  /** For each term: a requirement's place, then the term's weighted count in it, and so on. */
  postings: Map<string, number[]>;
}

/** What a word counts for in each field, and the number of words at which it counts just that. */
const FIELDS = {
  sentence: { weight: 1, usualLength: 16 },
  heading: { weight: 0.6, usualLength: 4 },
  items: { weight: 0.5, usualLength: 30 },
  antecedent: { weight: 0.4, usualLength: 20 },
  paragraph: { weight: 0.2, usualLength: 40 },
  section: { weight: 0.1, usualLength: 30 },
};
type Field = keyof typeof FIELDS;
/** BM25's b. */
const LENGTH_EFFECT = 0.4;
/** In "Servers MUST NOT send this extension", the title or the words before say which. */
const POINTS_BACK = /\b(?:this|these|such|its?|they)\b/i;
/** In characters: how much is read before a sentence or at the start of a section, and of one paragraph. */
const NEARBY = 200;
const LONGEST_FIELD = 3000;

/** Each stem joined to the next, so that "keep alive", "keep-alive" and "keepalive" are one term. */
export function pairsOf(tokens: Token[]): string[] {
  const parts = partsOf(tokens);
  return parts.slice(1).map((part, at) => `${parts[at]}${part}`);
}

/** A term for each kind of measure, so that "24 hours" finds "604800 seconds". */
export function dimensionsOf(tokens: Token[]): string[] {
  return readQuantities(tokens).flatMap(({ dimension, digits }) =>
    dimension ? [`#${dimension}`] : digits ? [] : ['#count'],
  );
}

function fieldsOf({ sections }: Document, requirement: Requirement): Record<Field, string> {
  const {
    text,
    term = '',
    subject = '',
    subjectResolved,
    leadIns = [],
    items,
    fullContext,
    sectionIndex,
  } = requirement;
  const { title, blocks } = sectionAt(sections, sectionIndex);
  const [opening = ''] = passages(blocks);
  const outerTitles = outerTitlesOf(sections)[sectionIndex];
  const paragraph = fullContext.slice(0, LONGEST_FIELD);
  const start = Math.max(0, paragraph.indexOf(text));
  const before = paragraph.slice(Math.max(0, start - NEARBY), start);
  const sentence = text.slice(0, LONGEST_FIELD);
  return {
    sentence: `${subjectResolved ? subject : ''} ${sentence}`,
    heading: `${term}; ${title}`,
    items: [...leadIns, ...itemTexts(items)].join('; '),
    antecedent: POINTS_BACK.test(sentence) || !subject ? `${term}; ${title}; ${before}` : '',
    paragraph,
    section: `${outerTitles}; ${opening.slice(0, NEARBY)}`,
  };
}

const outerTitlesOf = derived((sections: Section[]): string[] => {
  const open: string[] = [];
  return sections.map(({ depth, title }) => {
    open.splice(depth - 1, open.length, title);
    return open.slice(0, -1).join('; ');
  });
});

/** The terms of a field, and what each counts for. */
function readField(
  field: Field,
  text: string,
  abbreviations: Abbreviations,
): { terms: string[]; count: number } {
  const tokens = tokenize(text.slice(0, LONGEST_FIELD));
  const parts = partsOf(tokens);
  const terms = [
    ...termsOf(tokens),
    ...shortFormsIn(parts, abbreviations).map(({ short }) => short),
    ...(field === 'paragraph' || field === 'section' ? [] : pairsOf(tokens)),
    ...(field === 'sentence' ? dimensionsOf(tokens) : []),
  ];
  const { weight, usualLength } = FIELDS[field];
  const length = Math.max(parts.length / usualLength, 0.5);
  return { terms, count: weight / (1 - LENGTH_EFFECT + LENGTH_EFFECT * length) };
}

export const searchIndexOf = derived((document: Document): SearchIndex => {
  const requirements = defaultRules(document);
  const abbreviations = abbreviationsOf(document);
  const postings = new Map<string, number[]>();
  // Neighbours share their paragraph and their heading.
  const last = new Map<Field, { text: string; terms: string[]; count: number }>();
  requirements.forEach((requirement, place) => {
    for (const [field, text] of Object.entries(fieldsOf(document, requirement)) as [Field, string][]) {
      let read = last.get(field);
      if (read?.text !== text) last.set(field, (read = { text, ...readField(field, text, abbreviations) }));
      for (const term of read.terms) {
        const list = postings.get(term);
        if (!list) postings.set(term, [place, read.count]);
        else if (list.at(-2) === place) list.push((list.pop() ?? 0) + read.count);
        else list.push(place, read.count);
      }
    }
  });
  return { requirements, abbreviations, postings };
});

/** A count from which a term is taken to stand in the rule itself, and not only near it. */
const FULL_COUNT = 0.8;

/** From 0 to 1: how fully the requirement at a place holds a term. */
export function presenceIn({ postings }: SearchIndex, place: number, term: string): number {
  const list = postings.get(term) ?? [];
  let [low, high] = [0, list.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[2 * middle] ?? 0) < place) low = middle + 1;
    else high = middle;
  }
  return list[2 * low] === place ? Math.min(1, Math.sqrt((list[2 * low + 1] ?? 0) / FULL_COUNT)) : 0;
}
