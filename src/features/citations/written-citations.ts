/** Whether what citations say of their RFCs is true, and where obsolete ones lead today. */
import pLimit from 'p-limit';
import { awaitCatalog } from '../../store/catalog/refresher';
import { findSuccessors } from '../../store/catalog/successors';
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import { type Warning, warning } from '../../platform/warnings';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation, CheckedCitations } from '../../rfc/citations/checked';
import { documentId, labelOf } from '../../rfc/document/id';
import { groupBy } from '../../rfc/support/collections';
import { checkWrittenCitation } from './written-citation';
import { openDocument } from '../../kit/open-document';
import { successorRfcs, successorSections } from './successor-sections';
import { compare, type Compared } from '../compare/comparison';
import { unreadUpdates } from '../updates/updates';

/** Each may hold a large document and its successors in memory. */
const AT_ONCE = 2;

export async function checkWrittenCitations(
  library: Library,
  citations: WrittenCitation[],
): Promise<CheckedCitations & { warnings: Warning[] }> {
  const ready = await awaitCatalog(library.env);
  const results = new Map<WrittenCitation, CheckedCitation>();
  const check = async (rfc: number, own: WrittenCitation[]): Promise<Warning[]> => {
    try {
      return await checkRfc(library, rfc, own, results);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { code, text } = error.failure;
      // A folder without the index cannot tell an RFC that it lacks from one that was never issued.
      const isAbsent = code === 'no_such_rfc' && (ready.index || !library.env.RFCXML_MIRROR);
      if (!isAbsent && code !== 'pdf_only')
        return [warning('citations_unchecked', `The citations of ${labelOf(rfc)} were not checked. ${text}`)];
      const verdict = isAbsent ? 'no_such_rfc' : 'ok';
      const note = isAbsent ? `There is no ${labelOf(rfc)}.` : `${text} Only its number was checked.`;
      for (const written of own) results.set(written, { rfc, section: written.section, verdict, note });
      return [];
    }
  };
  const limit = pLimit(AT_ONCE);
  const byRfc = [...groupBy(citations, ({ rfc }) => rfc)];
  const gaps = await Promise.all(byRfc.map(([rfc, own]) => limit(check, rfc, own)));
  const warnings = [...new Map(gaps.flat().map((gap) => [gap.text, gap])).values()];
  return {
    results: citations.map((written) => results.get(written) ?? null),
    hasCatalog: ready.index && ready.errata,
    warnings,
  };
}

async function checkRfc(
  library: Library,
  rfc: number,
  citations: WrittenCitation[],
  results: Map<WrittenCitation, CheckedCitation>,
): Promise<Warning[]> {
  const isBare = citations.every(({ section, quote }) => section === undefined && quote === undefined);
  // The index alone answers for a number without a section, so that no document is loaded for it.
  const listed = isBare && (await findSuccessors(library.env, [rfc])).get(rfc);
  if (listed) {
    for (const written of citations) results.set(written, { rfc, verdict: 'ok', ...successorRfcs(listed) });
    return [];
  }
  const open = await openDocument(library, documentId(rfc));
  // These speak of "it", and a reply here is about several RFCs.
  const gaps = open.facts.gaps.map((gap) =>
    gap.code === 'standing_unknown' ? { ...gap, text: `${labelOf(rfc)}: ${gap.text}` } : gap,
  );
  const giveUp = (error: unknown): undefined => {
    if (!(error instanceof Refusal)) throw error;
    const text = `Where the sections of ${labelOf(rfc)} went is not known. ${error.failure.text}`;
    gaps.push(warning(error.kind === 'argument' ? 'cut_short' : 'successors_unread', text));
  };
  let comparison: Promise<Compared | undefined> | undefined;
  for (const written of citations) {
    const { checked, cited, quote } = checkWrittenCitation(open, written);
    const moves =
      open.standing.obsoletedBy &&
      cited.length > 0 &&
      (await (comparison ??= compare(library, open, {}).catch(giveUp)));
    const today = moves ? await successorSections(library, moves, cited, { ...checked, quote }) : {};
    results.set(written, { ...checked, ...successorRfcs(open.standing), ...today });
  }
  return [...gaps, ...(isBare ? [] : unreadUpdates(open))];
}
