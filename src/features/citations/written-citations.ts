/** Whether what citations say of their RFCs is true, and where obsolete ones lead today. */
import pLimit from 'p-limit';
import { awaitCatalog } from '../../store/catalog/refresher';
import { findListed } from '../../store/catalog/rfcs';
import { findSuccessors } from '../../store/catalog/successors';
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import { type Warning, warning } from '../../platform/warnings';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation } from '../../rfc/citations/checked';
import { documentId, type DocumentName, labelOf } from '../../rfc/document/id';
import { groupBy } from '../../rfc/support/collections';
import { checkWrittenCitation } from './written-citation';
import { openDocument } from '../../kit/open-document';
import { successorRfcs, successorSections } from './successor-sections';
import { compare, type Compared } from '../compare/comparison';
import { unreadUpdates } from '../updates/updates';

/** Each may hold a large document and its successors in memory. */
const AT_ONCE = 2;

/** One result for each citation; null where its RFC is out of reach. */
export async function checkWrittenCitations(
  library: Library,
  citations: WrittenCitation[],
): Promise<{ results: (CheckedCitation | null)[]; warnings: Warning[] }> {
  const { env, wait } = library;
  const ready = await awaitCatalog(env, wait);
  const byRfc = groupBy(citations, ({ rfc }) => rfc);
  const numbers = [...byRfc.keys()].filter((rfc) => typeof rfc === 'number');
  const [listed, successors] = await Promise.all([findListed(env, numbers), findSuccessors(env, numbers)]);
  const results = new Map<WrittenCitation, CheckedCitation>();
  const check = async (rfc: DocumentName, own: WrittenCitation[]): Promise<Warning[]> => {
    const standing = successors.get(Number(rfc));
    const known = { rfc, title: listed.get(Number(rfc))?.title, ...successorRfcs(standing ?? {}) };
    const answer = (verdict: CheckedCitation['verdict'], note?: string): [] => {
      for (const written of own) results.set(written, { ...known, section: written.section, verdict, note });
      return [];
    };
    // The index alone answers for a number without a section, so that no document is loaded for it.
    if (standing && own.every(({ section, quote }) => !section && !quote)) return answer('ok');
    try {
      return await checkRfc(library, rfc, own, results);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { code, text } = error.failure;
      // A folder without the index cannot tell an RFC that it lacks from one that was never issued.
      if (code === 'no_such_rfc' && (ready.index || !env.RFCXML_MIRROR))
        return answer('no_such_rfc', `There is no ${labelOf(rfc)}.`);
      if (code === 'no_such_draft' && !env.RFCXML_MIRROR) return answer('no_such_rfc', text);
      if (code === 'pdf_only') return answer('ok', `${text} Only its number was checked.`);
      return [warning('citations_unchecked', `The citations of ${labelOf(rfc)} were not checked. ${text}`)];
    }
  };
  const limit = pLimit(AT_ONCE);
  const gaps = await Promise.all([...byRfc].map(([rfc, own]) => limit(check, rfc, own)));
  const warnings = [...new Map(gaps.flat().map((gap) => [gap.text, gap])).values()];
  return { results: citations.map((written) => results.get(written) ?? null), warnings };
}

async function checkRfc(
  library: Library,
  rfc: DocumentName,
  citations: WrittenCitation[],
  results: Map<WrittenCitation, CheckedCitation>,
): Promise<Warning[]> {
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
  const { becameRfc } = open.standing;
  const standing = becameRfc ? { obsoletedBy: [becameRfc], current: [becameRfc] } : open.standing;
  let comparison: Promise<Compared | undefined> | undefined;
  for (const written of citations) {
    const { checked, cited, quote } = checkWrittenCitation(open, written);
    const moves =
      open.standing.obsoletedBy &&
      cited.length > 0 &&
      (await (comparison ??= compare(library, open, {}).catch(giveUp)));
    const today = moves ? await successorSections(library, open, moves, cited, { ...checked, quote }) : {};
    results.set(written, { ...checked, ...successorRfcs(standing), ...today });
  }
  return [...gaps, ...unreadUpdates(open)];
}
