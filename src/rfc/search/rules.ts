/** The rules, and the passages without a keyword, that bear most on a statement about an implementation. */
import type { Document, Requirement } from '../document/document';
import { isSmallTalk, isStopWord, namesIn, stem, stems } from '../language/terms';
import { roleFilter } from '../requirements/roles/filter';
import { share } from '../support/collections';
import { derived } from '../support/derived';
import { collectionOf } from './passages/collection';
import { RULES } from './passages/passage';
import { type PassageTerm, queryTerms } from './passages/query-terms';
import { type Retrieved, retrieverFor } from './passages/retrieve';

export interface RankedRule extends Pick<Retrieved, 'score' | 'strength' | 'words'> {
  requirement: Requirement;
}

interface RuleOptions {
  /** The role that acts in the statement. */
  party?: string;
  inScope?: (sectionIndex: number) => boolean;
}

/** More than are shown, since several may share a paragraph. */
const RANKED = { limit: 14, spare: 36 };
const PROSE = { limit: 4, spare: 8 };

/** What a rule gains beside its passage's strength. */
const GAIN = {
  ownParty: 0.7,
  /** It may still decide: what a client must not send, a server may have to refuse. */
  otherParty: -1.5,
  /** By the share of the statement's neighbouring words that follow each other in its subject and action. */
  sameOrder: 1.9,
  /** They all do, so the statement says nothing else: "Our client masks frames" and "a client MUST mask all frames". */
  sameClause: 15,
  /** By the share of its list's term that the statement has. */
  term: 1,
  /** Both give a number. */
  number: 0.9,
};
/** Not that of "Section 4" or "HTTP/1.1". */
const NUMBER = /(?<![\d.]|Section )\b\d+\b(?!\.\d)/;

/** Both are best first. */
export function rankRules(
  document: Document,
  text: string,
  { party, inScope = () => true }: RuleOptions = {},
): { rules: RankedRule[]; prose: Retrieved[] } {
  const collection = collectionOf(document);
  const terms = queryTerms(collection, text);
  const retrieve = retrieverFor(collection, text, terms);
  const gainOf = gainsFor(text, terms, party ? roleFilter(document, party) : undefined);
  const { passages } = collection;
  const least = document.hasKeywords ? RULES.stated : RULES.inferred;
  const hasRule = (at: number): boolean => (passages.lists.rules[at] ?? 0) >= least;
  const rulesIn = (at: number): Requirement[] =>
    passages.requirementsAt(at).filter(({ inferred }) => !inferred || !document.hasKeywords);
  const rules = retrieve({
    ...RANKED,
    keep: (at) => hasRule(at) && inScope(passages.sectionAt(at)),
    gain: (at) => Math.max(...rulesIn(at).map(gainOf)),
  }).flatMap(({ passage, score, strength, words }) =>
    rulesIn(passage.index)
      .sort((a, b) => gainOf(b) - gainOf(a))
      .map((requirement) => ({ requirement, score, strength, words })),
  );
  const isProse = (at: number): boolean =>
    !hasRule(at) && passages.kindAt(at) !== 'title' && inScope(passages.sectionAt(at));
  return { rules, prose: retrieve({ ...PROSE, keep: isProse }) };
}

const clauseOf = derived(({ subject = '', action = '' }: Requirement) =>
  contentStems(`${subject} ${action}`),
);

function gainsFor(
  statement: string,
  terms: PassageTerm[],
  binds?: (rule: Requirement) => boolean,
): (rule: Requirement) => number {
  const said = new Set(
    terms.flatMap(({ words, forms }) => (words.length > 0 ? [...forms.keys()].join(' ').split(' ') : [])),
  );
  const formsOf = (word: string): Set<string> =>
    new Set(terms.find(({ term }) => term === word)?.forms.keys());
  const inOrder = contentStems(statement).map(formsOf);
  const givesNumber = NUMBER.test(statement);
  return (rule) => {
    const clause = clauseOf(rule);
    // One word may stand between the two: "mask outgoing frames".
    const sameOrder = share(inOrder.slice(1), (second, at) =>
      clause.some(
        (word, place) =>
          inOrder[at]?.has(word) &&
          clause.slice(place + 1, place + 3).some((next) => next !== word && second.has(next)),
      ),
    );
    const isBound = binds?.(rule);
    return (
      (isBound === false ? GAIN.otherParty : GAIN.sameClause * Number(sameOrder === 1)) +
      GAIN.ownParty * Number(rule.roles !== undefined && isBound === true) +
      GAIN.sameOrder * sameOrder +
      GAIN.term * share(stems(rule.term ?? ''), (word) => said.has(word)) +
      GAIN.number * Number(givesNumber && NUMBER.test(rule.text))
    );
  };
}

function contentStems(text: string): string[] {
  return namesIn(text)
    .filter((word) => !isStopWord(word) && !isSmallTalk(word))
    .map(stem);
}
