/** …/now: from a section or a rule of an obsolete RFC to where it is today. The comparison is made on this click. */
import type { Library } from '../../store/library/library';
import type { OpenDocument } from '../../kit/open-document';
import { nameAt } from '../../kit/sections';
import { compare } from './comparison';
import { rfcPath, rulePath, sectionPath, withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { sectionIndexOf } from '../../kit/pages/reader-parts';
import { ruleOf } from '../outline/reader/reader-page';

/** Where it changed, was split, went nowhere or is unsure, the comparison says so. */
function comparisonPath({ document }: OpenDocument, index: number, rule?: string): string {
  return withQuery(rfcPath(document.id.name, 'compare'), { section: nameAt(document, index), rule });
}

export async function toSectionToday(
  c: PageContext,
  open: OpenDocument,
  library: Library,
): Promise<Response> {
  const index = sectionIndexOf(open.document, c.req.param('section') ?? '');
  const { answer } = await orMistake(() => compare(library, open, {}));
  const [only, other] = answer?.sections[index]?.to ?? [];
  return c.redirect(
    only && !only.unsure && !other ? sectionPath(only.rfc, only.section) : comparisonPath(open, index),
  );
}

export async function toRuleToday(c: PageContext, open: OpenDocument, library: Library): Promise<Response> {
  const rule = ruleOf(open.document, c.req.param('id') ?? '');
  if (!rule) return c.notFound();
  const { answer } = await orMistake(() => compare(library, open, {}));
  const same = answer?.changes.find((change) => change.same?.oldId === rule.id)?.same;
  return c.redirect(same ? rulePath(same.rfc, same.id) : comparisonPath(open, rule.sectionIndex, rule.id));
}
