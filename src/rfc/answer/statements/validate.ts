/** Checks a statement against an RFC, one sentence at a time. */
import { oneLine } from '../../document/blocks';
import type { Document, Level, Requirement } from '../../document/document';
import { EVERY_ROLE, roleNames } from '../../extract/roles/filter';
import { splitSentences } from '../../language/sentences';
import type { Token } from './reading/tokens';
import { findMatches, type Match } from './match';
import { findQuotations, type Quotation } from './quotation';
import { readStatement, type Statement } from './statement';
import { judgeMatches, judgeQuotations, type Verdict } from './verdict';

interface Ranked {
  requirement: Requirement;
  /** From 0 to 1: the chance that it is the deciding rule. */
  score: number;
  /** The statement's words that it holds. */
  words: string[];
}

export interface SentenceVerdict extends Verdict {
  sentence: string;
}

export interface Validation {
  level?: Level;
  actor?: string;
  /** Best first. */
  matches: Ranked[];
  verdicts: SentenceVerdict[];
}

export const MAX_STATEMENT_CHARACTERS = 2000;
const MOST_MATCHES = 10;
/** The first few are shown however small their chance beside the best; later ones need this much. */
const ALWAYS_SHOWN = 3;
const LEAST_CHANCE = 0.02;
/** Where the chance of any rule is smaller than this, the matches share a word by accident. */
const ACCIDENT = 0.01;

function wordList(tokens: Token[]): string[] {
  return [...new Set(tokens.map(({ word }) => word))];
}

function rank({ rule, chance, overlap, presence }: Match): Ranked {
  const held = overlap.sought.filter(({ forms }) => [...forms.keys()].some((form) => presence(form) > 0.5));
  return {
    requirement: rule.requirement,
    score: chance,
    words: wordList(held.map(({ token }) => token)),
  };
}

/** A sentence is shown once, by the keyword that bears most on the statement. */
function worthShowing(ranked: Ranked[]): Ranked[] {
  const seen = new Set<string>();
  return ranked
    .toSorted((a, b) => b.score - a.score)
    .filter(({ requirement: { text } }) => !seen.has(text) && seen.add(text))
    .filter(({ score }, place) => place < ALWAYS_SHOWN || score >= LEAST_CHANCE)
    .slice(0, MOST_MATCHES);
}

type Scope = (requirement: Requirement) => boolean;

function quotationsIn(document: Document, text: string, inScope: Scope): Quotation[] {
  return findQuotations(document, text).filter(({ requirement }) => inScope(requirement));
}

function checkSentence(
  document: Document,
  statement: Statement,
  inScope: Scope,
): { verdict: Verdict; ranked: Ranked[] } {
  const quotations = quotationsIn(document, statement.text, inScope);
  if (quotations.length > 0) {
    const verdict = judgeQuotations(quotations);
    const words = wordList(statement.tokens.filter(({ parts }) => parts.length > 0));
    return { verdict, ranked: verdict.grounds.map(({ requirement }) => ({ requirement, score: 1, words })) };
  }
  const matches = findMatches(document, statement, inScope);
  return {
    verdict: judgeMatches(matches),
    ranked: matches.some(({ chance }) => chance >= ACCIDENT) ? matches.slice(0, MOST_MATCHES).map(rank) : [],
  };
}

export function validateStatement(document: Document, text: string, inScope: Scope = () => true): Validation {
  const parties = roleNames(document).filter((name) => name !== EVERY_ROLE);
  const whole = oneLine(text);
  // A rule may run over two sentences: "state REQUIRED. An opaque value."
  const sentences =
    quotationsIn(document, whole, inScope).length > 0 ? [{ text: whole }] : splitSentences(whole);
  const statements = sentences.map((sentence) => readStatement(sentence.text, parties));
  const checked = statements.map((statement) => ({
    sentence: statement.text,
    ...checkSentence(document, statement, inScope),
  }));
  return {
    level: statements.find(({ level }) => level)?.level,
    actor: statements.find(({ actor }) => actor)?.actor,
    matches: worthShowing(checked.flatMap(({ ranked }) => ranked)),
    verdicts: checked.map(({ verdict, sentence }) => ({ ...verdict, sentence })),
  };
}

/** One conflict makes it false, and one doubt null. A sentence that no rule bears on does not count. */
export function isValid(verdicts: Verdict[]): boolean | null {
  const some = (wanted: Verdict['outcome']): boolean => verdicts.some(({ outcome }) => outcome === wanted);
  if (some('conflict')) return false;
  return some('consistent') && !some('unsure') ? true : null;
}
