/** Scores the reading of an RFC's text against the reading of its XML. */
import { allBlocks } from '../../../src/rfc/document/blocks';
import type { Document } from '../../../src/rfc/document/document';
import type { Block } from '../../../src/rfc/document/model';
import { lettersOf, type Measure, missingFrom, type Score } from './measures';

/** The facts of one kind in a document, each as a line that reads well as a miss. */
type Facts = (document: Document) => string[];

/** Unnumbered sections have no name that both formats share. */
const place = ({ sections }: Document, index: number): string => `§${sections[index]?.number ?? ''}`;
const explicit = ({ requirements }: Document): Document['requirements'] =>
  requirements.filter(({ inferred }) => !inferred);
/** The XML reader prints reference entries and addresses itself, in words of its own order. */
const bodyBlocks = ({ sections }: Document): Block[] =>
  sections
    .filter(({ number, title }) => number && !/references$/i.test(title))
    .flatMap(({ blocks }) => [...allBlocks(blocks)]);

const sections: Facts = (document) =>
  document.sections.flatMap(({ number, title }) => (number ? `§${number} ${title}` : []));
const requirements: Facts = (document) =>
  explicit(document).map(({ sectionIndex, level }) => `${place(document, sectionIndex)} ${level}`);
const sentences: Facts = (document) =>
  explicit(document).flatMap((requirement) => (requirement.in ? [] : requirement.text));
const references: Facts = (document) =>
  document.references.map(({ kind, rfcNumber, title }) => `${kind} ${rfcNumber ?? title}`);
const crossReferences: Facts = (document) =>
  document.crossReferences.flatMap(({ local }, from) =>
    local.map((to) => `${place(document, from)} to ${place(document, to)}`),
  );
const definitions: Facts = (document) => document.definitions.map(({ term }) => term);
const paragraphs: Facts = (document) =>
  bodyBlocks(document).flatMap((block) => (block.type === 'text' ? block.text : []));
const tableRows: Facts = (document) =>
  bodyBlocks(document).flatMap((block) =>
    block.type === 'table' ? block.rows.map((row) => row.join(' | ')) : [],
  );

const FOUND: [Measure, Facts][] = [
  ['sections found', sections],
  ['requirements found', requirements],
  ['sentences whole', sentences],
  ['references found', references],
  ['cross-references found', crossReferences],
  ['definitions found', definitions],
  ['paragraphs found', paragraphs],
  ['table rows found', tableRows],
];
const RIGHT: [Measure, Facts][] = [
  ['sections right', sections],
  ['requirements right', requirements],
  ['references right', references],
  ['cross-references right', crossReferences],
  ['definitions right', definitions],
];

/** The dots of a section number and the bars between cells count; other punctuation does not. */
function keyOf(fact: string): string {
  return fact
    .split(/(§[\w.]*| \| )/)
    .map((part, at) => (at % 2 ? part : lettersOf(part)))
    .join('');
}

export function twinScores(text: Document, xml: Document): Score[] {
  const score = (measure: Measure, expected: string[], actual: string[]): Score => ({
    measure,
    total: expected.length,
    misses: missingFrom(actual, expected, keyOf),
  });
  return [
    ...FOUND.map(([measure, facts]) => score(measure, facts(xml), facts(text))),
    ...RIGHT.map(([measure, facts]) => score(measure, facts(text), facts(xml))),
  ];
}
