/** Checks a statement against an RFC, one sentence at a time. */
import { oneLine } from '../document/blocks';
import { type Document, type Requirement } from '../document/document';
import type { Level } from '../language/keywords';
import { roleFilter } from '../requirements/roles/filter';
import { splitSentences } from '../language/sentences';
import type { Passage } from '../search/passages/passage';
import { type Retrieved, retrieverOf } from '../search/passages/retrieve';
import { judgeQuotation } from './quotation';
import { readStatement, type Statement } from './statement';
import { type Candidate, judge, type Verdict } from './verdict';

export interface Match extends Candidate {
  /** From 0 to 1. */
  score: number;
  /** The statement's words that it holds. */
  words: string[];
}

export interface SentenceVerdict extends Verdict {
  sentence: string;
}

export interface Validation {
  level?: Level;
  party?: string;
  /** Best first, but a rule that a proof rests on comes before all. */
  matches: Match[];
  /** Prose, table rows and grammar without a keyword, best first. */
  passages: Passage[];
  verdicts: SentenceVerdict[];
}

export const MAX_STATEMENT_CHARACTERS = 2000;
/** More than are shown, since several may share a paragraph. */
const RETRIEVED_RULES = 14;
const SPARE_FOR_EACH = 2;
const MOST_CANDIDATES = 10;
const MOST_MATCHES = 8;
const MOST_PASSAGES = 4;
/** Beyond the first few, a match is shown only if it adds a paragraph. */
const ALWAYS_SHOWN = 3;
/** Another party's rule may still decide: what a client must not send, a server may have to refuse. */
const OTHER_PARTY = 0.85;

type Scope = (sectionIndex: number) => boolean;

interface Checked {
  verdict: SentenceVerdict;
  matches: Match[];
  prose: Retrieved[];
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

export function isProved({ outcome }: Verdict): boolean {
  return outcome !== 'unproved' && outcome !== 'foreign';
}

function checkSentence(document: Document, statement: Statement, inScope: Scope): Checked {
  const { text, party } = statement;
  const countsInferred = !document.hasKeywords;
  const rulesIn = ({ requirements }: Passage): Requirement[] =>
    requirements.filter(({ inferred }) => countsInferred || !inferred);
  const binds = (party && roleFilter(document, party)) || ((): boolean => true);
  const retrieve = retrieverOf(document, text);
  const best = (limit: number, isRule: boolean): Retrieved[] =>
    retrieve({
      limit,
      spare: limit * SPARE_FOR_EACH,
      keep: (each) => inScope(each.sectionIndex) && rulesIn(each).length > 0 === isRule,
    });
  const prose = best(MOST_PASSAGES, false);
  const matches = best(RETRIEVED_RULES, true)
    .flatMap(({ passage, score, strength, words }) =>
      rulesIn(passage).map((requirement) => ({
        requirement,
        words,
        strength,
        score: binds(requirement) ? score : score * OTHER_PARTY,
      })),
    )
    .sort(byScore);
  const candidates = matches
    .filter(({ requirement }) => binds(requirement) && !requirement.superseded)
    .slice(0, MOST_CANDIDATES);
  const verdict: Verdict =
    judgeQuotation(document, text, inScope) ??
    (statement.isEnglish ? judge(document, statement, candidates) : { outcome: 'foreign' });
  const proof = isProved(verdict) ? verdict.ground?.requirement : undefined;
  if (proof) {
    const words = matches.find(({ requirement }) => requirement.text === proof.text)?.words ?? [];
    matches.unshift({ requirement: proof, words, strength: 0, score: matches[0]?.score ?? 1 });
  }
  return { verdict: { ...verdict, sentence: text }, matches, prose };
}

/** A sentence is shown once. Each sentence of the statement has its best match shown before any has its second. */
function worthShowing<Item>(lists: Item[][], textOf: (item: Item) => string, paragraphOf = textOf): Item[] {
  const [seen, paragraphs] = [new Set<string>(), new Set<string>()];
  const addsParagraph = (item: Item): boolean => paragraphs.size < paragraphs.add(paragraphOf(item)).size;
  return lists
    .flatMap((list) =>
      list
        .filter((item) => !seen.has(textOf(item)) && seen.add(textOf(item)))
        .filter((item, place) => addsParagraph(item) || place < ALWAYS_SHOWN)
        .map((item, place) => ({ item, place })),
    )
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function validateStatement(document: Document, text: string, inScope: Scope = () => true): Validation {
  const whole = oneLine(text);
  // A rule may run over two sentences: "state REQUIRED. An opaque value."
  const sentences = judgeQuotation(document, whole, inScope) ? [{ text: whole }] : splitSentences(whole);
  const statements = sentences.map((sentence) => readStatement(document, sentence.text));
  const checked = statements.map((statement) => checkSentence(document, statement, inScope));
  const matches = worthShowing(
    checked.map((each) => each.matches),
    ({ requirement }) => requirement.text,
    ({ requirement }) => requirement.fullContext,
  );
  const prose = worthShowing(
    checked.map((each) => each.prose),
    ({ passage }) => passage.text,
  );
  return {
    level: statements.find(({ level }) => level)?.level,
    party: statements.find(({ party }) => party)?.party,
    matches: matches.slice(0, MOST_MATCHES).sort(byScore),
    passages: prose.slice(0, MOST_PASSAGES).map(({ passage }) => passage),
    verdicts: checked.map(({ verdict }) => verdict),
  };
}

/** One conflict makes it false. It is true only where every sentence is proved. */
export function isValid(verdicts: Verdict[]): boolean | null {
  if (verdicts.some(({ outcome }) => outcome === 'conflicts')) return false;
  return verdicts.length > 0 && verdicts.every(isProved) ? true : null;
}
