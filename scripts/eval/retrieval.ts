/**
 * Measures the passage retriever within one RFC, beside plain BM25 over paragraphs: how often the words that settle
 * a statement or answer a question are among the first three. With --fit it first fits the weights, and prints them.
 */
import type { Passage, Passages } from '../../src/rfc/search/passages/passage';
import { collectionOf } from '../../src/rfc/search/passages/collection';
import { queryTerms } from '../../src/rfc/search/passages/query-terms';
import { type Retrieved, retrieverFor } from '../../src/rfc/search/passages/retrieve';
import { WEIGHTS } from '../../src/rfc/search/passages/weights';
import { defaultRules, type Document, itemTexts } from '../../src/rfc/document/document';
import { groupBy } from '../../src/rfc/support/collections';
import { derived } from '../../src/rfc/support/derived';
import { memoize } from '../../src/rfc/support/memoize';
import { record } from '../accuracy/tally';
import { plainParagraphs, plainRules } from './retrieval/baseline';
import { allCases, answers, type Case } from './retrieval/cases';
import { fit } from './retrieval/fit';
import { corpusFolder, loadRfc, readArguments } from '../support/corpus';

/** Most statements are near to the RFC's wording. Users' are not, so questions and paraphrases count for more. */
const OWN_WORDS_WEIGHT = 3;
const NEAR_WORDS_WEIGHT = 0.3;
const FITTED_CANDIDATES = 60;

const { values, positionals } = readArguments('npm run eval retrieval -- [FOLDER] [--fit] [--misses]', {
  fit: { type: 'boolean' },
  misses: { type: 'boolean' },
});
const folder = corpusFolder(positionals[0]);
const load = memoize((rfc) => loadRfc(folder, Number(rfc)));
const documentOf = ({ rfc }: Case): Document => load(String(rfc));
const rulesOf = derived((document: Document) => new Set(defaultRules(document)));

const passagesOf = (labelled: Case): Passages => collectionOf(documentOf(labelled)).passages;

function isRanked(labelled: Case, at: number): boolean {
  const passages = passagesOf(labelled);
  const rules = rulesOf(documentOf(labelled));
  return labelled.isStatement
    ? passages.requirementsAt(at).some((each) => rules.has(each))
    : passages.kindAt(at) !== 'title';
}

function isRight(labelled: Case, { text, index }: Passage): boolean {
  const rules = passagesOf(labelled)
    .requirementsAt(index)
    .map((each) => [each.text, ...itemTexts(each.items)].join(' '));
  return [text, ...rules].some((wording) => answers(wording, labelled));
}

function retrieve(labelled: Case, limit: number): Retrieved[] {
  const collection = collectionOf(documentOf(labelled));
  return retrieverFor(
    collection,
    labelled.query,
    queryTerms(collection, labelled.query),
  )({ limit, keep: (each) => isRanked(labelled, each) });
}

function isFound(labelled: Case): boolean {
  return retrieve(labelled, 3).some(({ passage }) => isRight(labelled, passage));
}

function isFoundPlainly(labelled: Case): boolean {
  const best = (labelled.isStatement ? plainRules : plainParagraphs)(documentOf(labelled))(labelled.query);
  return best.some((paragraph) => answers(paragraph, labelled));
}

const cases = allCases();
if (values.fit) {
  const examples = cases
    .filter(({ set }) => set !== 'held-out')
    .map((labelled) => ({
      weight: labelled.isStatement && labelled.set !== 'paraphrased' ? NEAR_WORDS_WEIGHT : OWN_WORDS_WEIGHT,
      candidates: retrieve(labelled, FITTED_CANDIDATES).map(({ passage, evidence = {} }) => ({
        evidence,
        isRight: isRight(labelled, passage),
      })),
    }));
  Object.assign(WEIGHTS, fit(Object.keys(WEIGHTS), examples, { rounds: 60, step: 0.15, shrinkage: 2 }));
  console.log(WEIGHTS);
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
const sets = groupBy(cases, ({ isStatement, set }) => `${isStatement ? 'statements' : 'questions'}, ${set}`);
const table: Record<string, object> = {};
for (const [name, inSet] of sets) {
  const missed = inSet.filter((labelled) => !isFound(labelled));
  const [ours, plain] = [inSet.length - missed.length, inSet.filter(isFoundPlainly).length];
  table[name] = {
    cases: inSet.length,
    'ours, 3 sentences': percent(ours, inSet.length),
    'plain BM25, 3 paragraphs': percent(plain, inSet.length),
  };
  record(`retrieval, ${name}`, ours, inSet.length);
  if (values.misses && !name.endsWith('held-out'))
    for (const { rfc, query } of missed) console.log(`RFC ${rfc}: ${query}`);
}
console.table(table);
