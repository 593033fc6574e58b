/** The clauses that have no keyword, where pronouns and shared subjects find what they stand for. */
import { splitAtCondition } from './circumstances';
import { isAdjunct, skipLinks, subjectInChunk, withoutVerbGroup } from './opening';
import { chunksOf, type Token, trimMarks, wordAt } from './tokens';
import { COPULAS, isFiniteVerb, mainVerb } from './verbs';
import { opensNounPhrase, SUBORDINATORS } from './words';

export interface PlainClause {
  subject: Token[];
  /** All that follows the verb. */
  object: Token[];
  isMain: boolean;
  isPassive?: boolean;
}

/** The subjects of the clauses in some words, in order: of "If a client sends it, the server answers". */
export function subjectsOf(tokens: Token[]): PlainClause[] {
  const chunks = chunksOf(tokens).flatMap(splitAtCondition);
  return chunks.flatMap((chunk, index): PlainClause[] => {
    let clause = skipLinks(chunk);
    if (wordAt(clause, 0) === 'note' && wordAt(clause, 1) === 'that') clause = clause.slice(2);
    const isMain = !isAdjunct(clause);
    if (SUBORDINATORS.has(wordAt(clause, 0)) || /^(?:after|before|until)$/.test(wordAt(clause, 0)))
      clause = clause.slice(1);
    else if (!isMain)
      clause = clause.slice(clause.findIndex(({ word }) => word === 'that' || word === 'where') + 1);
    const verb = isFiniteVerb(clause, 0) ? 0 : mainVerb(clause);
    // "A server, on receiving it, answers": the verb is further on.
    if (verb < 0)
      return isMain && index < chunks.length - 1 && opensNounPhrase(wordAt(clause, 0))
        ? [{ subject: trimMarks(clause), object: [], isMain }]
        : [];
    // "If there are open sessions"
    if (wordAt(clause, 0) === 'there')
      return [{ subject: trimMarks(clause.slice(verb + 1)), object: [], isMain }];
    const subject = subjectInChunk(withoutVerbGroup(clause.slice(0, verb)), false);
    return subject.length > 0
      ? [
          {
            subject,
            object: trimMarks(clause.slice(verb + 1)),
            isMain,
            isPassive: COPULAS.has(wordAt(clause, verb)) || wordAt(clause, verb + 1) === 'been',
          },
        ]
      : [];
  });
}
