/** A statement that repeats a rule word for word, but perhaps for its keywords, needs no interpreting. */
import { groupBy } from '../../support/collections';
import { derived } from '../../support/derived';
import { defaultRules, type Document, type Requirement, strengthOf } from '../../document/document';
import { wordingOf } from '../../language/wording';
import { meaningOf, MODAL } from './reading/modals';

export interface Quotation {
  requirement: Requirement;
  /** What the statement has in place of the keyword, where that turns the rule round or weakens it. */
  changedTo?: string;
}

function withoutModals(text: string): string {
  return wordingOf(text, ' ').replace(MODAL, '#').trim();
}

function modalsOf(text: string): string[] {
  return wordingOf(text, ' ').match(MODAL) ?? [];
}

const rulesByWording = derived((document: Document) =>
  groupBy(defaultRules(document), ({ text }) => withoutModals(text)),
);

/** One entry for each keyword of each sentence that the statement repeats. */
export function findQuotations(document: Document, statement: string): Quotation[] {
  const given = modalsOf(statement);
  return (rulesByWording(document).get(withoutModals(statement)) ?? []).map((requirement) => {
    const place = modalsOf(requirement.text.slice(0, requirement.keywordSpan[0])).length;
    const [said = '', stated = ''] = [given[place], modalsOf(requirement.text)[place]];
    return meaningOf(said) === meaningOf(stated)
      ? { requirement }
      : { requirement, changedTo: said.toUpperCase() };
  });
}

export function breaksRule({ requirement, changedTo }: Quotation): boolean {
  return changedTo !== undefined && strengthOf(requirement.level) === 'must';
}
