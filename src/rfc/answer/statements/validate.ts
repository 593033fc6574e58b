/** Checks a statement against an RFC, one sentence at a time. */
import { oneLine } from '../../document/blocks';
import { type Document, lacksKeywords, type Level, type Requirement } from '../../document/document';
import { roleFilter } from '../../extract/roles/filter';
import { splitSentences } from '../../language/sentences';
import type { Passage } from '../passages/passage';
import { retrieve } from '../passages/retrieve';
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
/** Rules and prose are ranked together, and either may crowd out the other. */
const RETRIEVED = 30;
const MOST_MATCHES = 10;
const MOST_PASSAGES = 5;
/** Beyond the first few, a match is shown if it has this much of the best one's score. */
const ALWAYS_SHOWN = 3;
const WORTH_SHOWING = 0.7;
/** Another party's rule may still decide: what a client must not send, a server may have to refuse. */
const OTHER_PARTY = 0.85;

type Scope = (sectionIndex: number) => boolean;

interface Checked {
  verdict: SentenceVerdict;
  matches: Match[];
  prose: { passage: Passage; score: number }[];
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

export function isProved({ outcome }: Verdict): boolean {
  return outcome !== 'unproved' && outcome !== 'foreign';
}

function checkSentence(document: Document, statement: Statement, inScope: Scope): Checked {
  const { text, party } = statement;
  const countsInferred = lacksKeywords(document);
  const rulesIn = ({ requirements }: Passage): Requirement[] =>
    requirements.filter(({ inferred }) => countsInferred || !inferred);
  const binds = (party && roleFilter(document, party)) || ((): boolean => true);
  const found = retrieve(document, text, {
    limit: RETRIEVED,
    keep: ({ sectionIndex }) => inScope(sectionIndex),
  });
  const prose = found.filter(({ passage }) => rulesIn(passage).length === 0);
  const matches = found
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
    .slice(0, MOST_MATCHES);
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
function worthShowing<Item extends { score: number }>(
  lists: Item[][],
  textOf: (item: Item) => string,
): Item[] {
  const seen = new Set<string>();
  return lists
    .flatMap((list) =>
      list
        .filter((item) => !seen.has(textOf(item)) && seen.add(textOf(item)))
        .filter(({ score }, place) => place < ALWAYS_SHOWN || score >= WORTH_SHOWING * (list[0]?.score ?? 0))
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
