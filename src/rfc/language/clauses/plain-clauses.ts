/** The clauses that have no keyword: a condition, a sentence that a pronoun points to, a user's statement. */
import { clauseChunks } from './circumstances';
import { isAdjunct, skipLinks, subjectInChunk, withoutVerbGroup } from './opening';
import { isPartyNoun } from './parties';
import { type Token, trimMarks, wordAt } from './tokens';
import { COPULAS, isBaseVerb, mainVerbIndex } from './verbs';
import {
  isAdverb,
  isContent,
  isPlural,
  opensNounPhrase,
  PREPOSITIONS,
  singular,
  SUBORDINATORS,
} from './words';

export interface PlainClause {
  subject: Token[];
  /** From the verb and its adverbs to the next comma. Empty in "A server, on receiving it, answers". */
  predicate: Token[];
  /** What follows the verb. */
  object: Token[];
  isMain: boolean;
  isPassive: boolean;
}

/** "When it is wet [we wait]": a writer's own clause needs no comma before it. */
function splitAtWriter(chunk: Token[]): Token[][] {
  const at = chunk.findLastIndex(({ word }, index) => {
    const before = wordAt(chunk, index - 1);
    const isBound = PREPOSITIONS.has(before) || SUBORDINATORS.has(before);
    return index > 1 && /^(?:we|our)$/.test(word) && !isBound && verbOf(chunk.slice(index)) > 0;
  });
  return at > 0 && isAdjunct(chunk) ? [chunk.slice(0, at), chunk.slice(at)] : [chunk];
}

/** People write verbs that no RFC has, so after "we" or "our server" a verb is known by its place. */
function verbOf(clause: Token[]): number {
  const listed = mainVerbIndex(clause);
  if (wordAt(clause, 0) !== 'we' && wordAt(clause, 0) !== 'our') return listed;
  const placed = clause.findIndex(({ word, text }, at) => {
    const before = clause.slice(0, at).findLast((token) => !isAdverb(token.word))?.word ?? '';
    const next = wordAt(clause, at + 1);
    if (before === 'we' && at < 4) return !isAdverb(word);
    if (at < 2 || word !== text || !isContent(word) || !isContent(before) || listed === at + 1) return false;
    const isVerb = isBaseVerb(singular(word)) && isPlural(word) !== isPlural(before) && next !== 'of';
    return isVerb || (isPlural(word) && (isPartyNoun(before) || opensNounPhrase(next)));
  });
  return placed < 0 || (listed >= 0 && listed < placed) ? listed : placed;
}

/** In order: both of "If a client sends it, the server answers". */
export function plainClausesOf(tokens: Token[]): PlainClause[] {
  const hasWriter = tokens.some(({ word }) => word === 'we' || word === 'our');
  const chunks = hasWriter ? clauseChunks(tokens).flatMap(splitAtWriter) : clauseChunks(tokens);
  const clauses: PlainClause[] = [];
  for (const chunk of chunks) {
    let clause = skipLinks(chunk);
    if (wordAt(clause, 0) === 'note' && wordAt(clause, 1) === 'that') clause = clause.slice(2);
    const isMain = !isAdjunct(clause);
    if (SUBORDINATORS.has(wordAt(clause, 0))) clause = clause.slice(1);
    else if (!isMain)
      clause = clause.slice(clause.findIndex(({ word }) => word === 'that' || word === 'where') + 1);
    const verb = verbOf(clause);
    if (verb < 0) {
      if (isMain && chunk !== chunks.at(-1) && opensNounPhrase(wordAt(clause, 0)))
        clauses.push({ subject: trimMarks(clause), predicate: [], object: [], isMain, isPassive: false });
      continue;
    }
    const before = withoutVerbGroup(clause.slice(0, verb));
    const object = trimMarks(clause.slice(verb + 1));
    // "If there are open sessions"
    const subject = wordAt(clause, 0) === 'there' ? object : subjectInChunk(before, false);
    const isPassive = COPULAS.has(wordAt(clause, verb));
    if (subject.length > 0)
      clauses.push({ subject, predicate: clause.slice(before.length), object, isMain, isPassive });
  }
  return clauses;
}
