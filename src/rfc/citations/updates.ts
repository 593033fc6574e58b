/** What later RFCs did to the words of a quotation. */
import type { Document, Requirement } from '../document/document';
import { sectionAt, sectionName } from '../document/sections';
import type { Update } from '../document/update';
import { splitSentences } from '../language/sentences';
import { letters } from '../language/wording';
import type { Passage } from './nearest';

/** It changes a rule among the quoted sentences; or replaces one of those, or a part of the quotation, with other words. */
export function changesWords(document: Document, update: Update, passage: Passage, quote: string): boolean {
  if (!update.affects.includes(sectionName(sectionAt(document.sections, passage.sectionIndex)))) return false;
  if (rulesIn(document, passage).some(({ id }) => update.requirementIds.includes(id))) return true;
  const [before, after] = [letters(update.replaced ?? ''), letters(update.text)];
  // A long new text is quoted without the sentences that stay, so its silence on one says nothing.
  const isWhole = !update.text.includes('[…]') && after.length * 2 >= before.length;
  const isReplaced = ({ text }: { text: string }): boolean =>
    before.includes(letters(text)) && !after.includes(letters(text));
  return (
    before !== '' &&
    (letters(quote).includes(before) || (isWhole && splitSentences(passage.text).some(isReplaced)))
  );
}

export function quotesSuperseded(document: Document, passage: Passage): boolean {
  const rules = rulesIn(document, passage);
  return rules.length > 0 && rules.every(({ superseded }) => superseded);
}

function rulesIn({ requirements }: Document, { sectionIndex, text }: Passage): Requirement[] {
  return requirements.filter(
    (rule) => rule.sectionIndex === sectionIndex && (text.includes(rule.text) || rule.text.includes(text)),
  );
}
