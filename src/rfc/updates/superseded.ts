/** An updating RFC often quotes or reports the rule that it overturns. That rule is not its own. */
import type { Requirement } from '../document/document';
import type { ParsedRfc } from '../document/model';
import { sectionAt } from '../document/sections';
import { letters } from '../language/wording';
import { groupBy } from '../support/collections';
import { citedRfcs, indexTags } from '../references/citations';
import { overturns } from './change-words';
import { contradicts } from './contradiction';
import { sentencesIn } from './paragraphs';
import { replacementsIn } from './replacements';

/** "[RFC2131] also specifies that", 'Section 3 of RFC 793 says, "', "that document's requirement that", "According to [RFC2131]," */
const REPORTS =
  /(?:\]|\d|\)|\bIt)(?:,? (?:also|currently|originally|further|which))? (?:sa(?:ys|id)|state[sd]|specifie[sd]|require[sd]|mandate[sd]|recommend(?:s|ed))(?: that |[,:]| ")|(?:'s (?:specification|requirement|statement)|\b(?:specified|stated) (?:by|in) \S{1,20}) that |^(?:According to|As per|Per) /;

export function withSuperseded(
  requirements: Requirement[],
  { front, sections, references }: ParsedRfc,
): Requirement[] {
  const { updates = [] } = front;
  if (updates.length === 0) return requirements;
  const superseded = new Set<Requirement>();
  for (const [index, own] of groupBy(requirements, ({ sectionIndex }) => sectionIndex)) {
    for (const requirement of inOldText(own, replacementsIn(sectionAt(sections, index))))
      superseded.add(requirement);
  }

  const tags = indexTags(references);
  const reported = requirements.filter(({ text, fullContext, keywordSpan }) => {
    const opening = text.slice(0, keywordSpan[0]);
    const source = /^It /.test(opening) ? fullContext : opening;
    return REPORTS.test(opening) && citedRfcs(source, tags).some((rfc) => updates.includes(rfc));
  });
  const own = requirements.filter(
    (each) => !each.inferred && !superseded.has(each) && !reported.includes(each),
  );
  for (const report of reported) {
    if (isOverturnedNext(report) || own.some((rule) => contradicts(rule, report))) superseded.add(report);
  }
  return requirements.map((each) => (superseded.has(each) ? { ...each, superseded: true } : each));
}

/** The new text may repeat a sentence of the old. Of its two requirements, the first is then the old one. */
export function inOldText(
  requirements: Requirement[],
  replacements: ReturnType<typeof replacementsIn>,
): Requirement[] {
  const parts = replacements.flatMap(({ before, after }) => [
    { text: letters(before.join('')), isOld: true },
    { text: letters(after.join('')), isOld: false },
  ]);
  let [part, from] = [0, 0];
  return requirements.filter(({ text, keywordSpan: [start, end] }) => {
    // The keyword with the words after it, since an inline quotation starts and ends inside the sentence.
    const wanted = letters(text.slice(start, end + 40).split(/["“”]/)[0] ?? '');
    for (let at = part; at < parts.length; at++) {
      const found = parts[at]?.text.indexOf(wanted, at === part ? from : 0) ?? -1;
      if (found < 0 || !isWithin(text, start, parts[at]?.text.slice(0, found) ?? '')) continue;
      [part, from] = [at, found + 1];
      return parts[at]?.isOld;
    }
    return false;
  });
}

/** The words before the keyword are the same too, as far as both go. */
function isWithin(sentence: string, keywordStart: number, textBefore: string): boolean {
  const opening = letters(sentence.slice(0, keywordStart));
  return (
    textBefore.endsWith(opening) || opening.endsWith(textBefore) || opening.endsWith(textBefore.slice(-30))
  );
}

/** "… This document removes that restriction." */
function isOverturnedNext({ text, fullContext }: Requirement): boolean {
  const rest = fullContext.slice(fullContext.indexOf(text) + text.length).trim();
  return sentencesIn(rest).slice(0, 2).some(overturns);
}
