/** Whether a document says that a rule takes the place of an earlier one. The same name alone may be chance. */
import type { RuleDefinition } from '../../document/grammar';
import type { Section } from '../../document/model';
import { sectionAt } from '../../document/sections';
import { unitsOf } from '../../document/units';
import { derived } from '../../support/derived';

/** Not "extends" or "new": what is added to a grammar may stand beside a rule of the same name. */
const CHANGES = /(?<!not |no )\b(?:replac|updat|redefin|modif|amend|supersed|chang)[a-z]{1,8}\b/i;
const OF_GRAMMAR = /BNF\b|\b(?:grammar|syntax|productions?|non-?terminals?|rules?)\b/i;
/** "Replacement of RFC 5322, Section 3.6.2" */
const CHANGE_TITLE = /^(?:Replacement of|(?:Update|Modification|Change)s? to) /;

/** "Productions replace those in Section 4.3 of [ACAP].", "; Updates the definition in RFC 4466" */
export function saysItReplaces(sections: Section[], { text, sectionIndex }: RuleDefinition): boolean {
  const section = sectionAt(sections, sectionIndex);
  return (
    CHANGE_TITLE.test(section.title) ||
    (text.match(/(?<=\s);.*/g) ?? []).some((comment) => CHANGES.test(comment)) ||
    speaksOfChange(section)
  );
}

const speaksOfChange = derived((section: Section) =>
  unitsOf(section).some(
    ({ kind, text }) => kind === 'sentence' && CHANGES.test(text) && OF_GRAMMAR.test(text),
  ),
);
