/** The BM25 index of a document's requirements, over fields of different weight. */
import { passages } from '../../document/blocks';
import { derived } from '../../support/derived';
import { defaultRules, type Document, itemTexts, type Requirement } from '../../document/document';
import { sectionAt, titlePaths } from '../../document/sections';
import { type Field, field, TextIndex } from '../../language/text-index';
import { type Abbreviations, abbreviationsOf, shortFormsIn } from '../passages/abbreviations';
import { readQuantities } from './reading/quantities';
import { partsOf, termsOf, type Token, tokenize } from './reading/tokens';

export interface RuleIndex {
  rules: TextIndex<Requirement>;
  abbreviations: Abbreviations;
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
type FieldName = keyof typeof FIELDS;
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

function fieldsOf({ sections }: Document, requirement: Requirement): Record<FieldName, string> {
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
  const outerTitles = titlePathsOf(sections)[sectionIndex]?.slice(1).reverse().join('; ');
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

const titlePathsOf = derived(titlePaths);

function readField(name: FieldName, text: string, abbreviations: Abbreviations): Field {
  const tokens = tokenize(text.slice(0, LONGEST_FIELD));
  const parts = partsOf(tokens);
  const terms = [
    ...termsOf(tokens),
    ...shortFormsIn(parts, abbreviations).map(({ short }) => short),
    ...(name === 'paragraph' || name === 'section' ? [] : pairsOf(tokens)),
    ...(name === 'sentence' ? dimensionsOf(tokens) : []),
  ];
  return field(terms, FIELDS[name].weight, FIELDS[name].usualLength, parts.length);
}

export const ruleIndexOf = derived((document: Document): RuleIndex => {
  const abbreviations = abbreviationsOf(document);
  // Neighbours share their paragraph and their heading.
  const last = new Map<FieldName, Field & { text: string }>();
  const rules = new TextIndex(defaultRules(document), (requirement) =>
    (Object.entries(fieldsOf(document, requirement)) as [FieldName, string][]).map(([name, text]) => {
      let read = last.get(name);
      if (read?.text !== text) last.set(name, (read = { text, ...readField(name, text, abbreviations) }));
      return read;
    }),
  );
  return { rules, abbreviations };
});
