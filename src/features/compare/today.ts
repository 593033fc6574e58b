/** Where one section or rule of an obsolete RFC is in those that replace it. */
import type { Library } from '../../store/library/library';
import { withoutPointers } from '../../rfc/compare/prose';
import { itemTexts, type Requirement } from '../../rfc/document/document';
import { documentId, type DocumentName } from '../../rfc/document/id';
import { wordingOf } from '../../rfc/language/wording';
import { compare, type Compared } from './comparison';
import type { OpenDocument } from '../../kit/open-document';
import { nameAt } from '../../kit/sections';

/** The main destination first. */
export async function sectionToday(
  library: Library,
  old: OpenDocument,
  index: number,
): Promise<Compared['sections'][number]['to']> {
  return (await compare(library, old, {})).sections[index]?.to ?? [];
}

/** Only for a rule that is unchanged: the comparison lists the others. */
export async function ruleToday(
  library: Library,
  old: OpenDocument,
  rule: Requirement,
): Promise<{ rfc: DocumentName; id: string } | undefined> {
  const { to, sections, changes } = await compare(library, old, {});
  if (changes.some(({ before }) => before?.id === rule.id)) return undefined;
  const wordsOf = ({ text, items }: Requirement): string =>
    wordingOf(withoutPointers([text, ...itemTexts(items)].join(' ')));
  const wanted = wordsOf(rule);
  const same = [];
  for (const rfc of to) {
    const { document } = await library.get(documentId(rfc));
    for (const each of document.requirements)
      if (each.level === rule.level && wordsOf(each) === wanted)
        same.push({ rfc, id: each.id, section: nameAt(document, each.sectionIndex) });
  }
  const wentTo = sections[rule.sectionIndex]?.to ?? [];
  const near = same.find((each) =>
    wentTo.some(({ rfc, section }) => rfc === each.rfc && section === each.section),
  );
  return near ?? (same.length === 1 ? same[0] : undefined);
}
