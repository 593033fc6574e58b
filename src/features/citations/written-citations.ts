/** Whether what citations say of their RFCs is true, and where obsolete ones lead today. */
import pLimit from 'p-limit';
import { awaitCatalog } from '../../store/catalog/refresher';
import { findEntries } from '../../store/catalog/rfcs';
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import { attempt } from '../../platform/log';
import { type Warning, warning } from '../../platform/warnings';
import type { WrittenCitation } from '../../rfc/citations/finder/find';
import type { CheckedCitation, CheckedCitations } from '../../rfc/citations/checked';
import { documentId } from '../../rfc/document/id';
import { groupBy } from '../../rfc/support/collections';
import { checkWrittenCitation } from './written-citation';
import { type OpenDocument, openDocument, unlessEmpty } from '../../kit/open-document';
import { SuccessorSections } from './successor-sections';
import { unreadUpdates } from '../updates/updates';

/** Each may hold a large document and its successors in memory. */
const AT_ONCE = 2;

export async function checkWrittenCitations(
  library: Library,
  citations: WrittenCitation[],
): Promise<CheckedCitations & { warnings: Warning[] }> {
  const ready = await attempt('open catalogue', () => awaitCatalog(library.env));
  const results = new Map<WrittenCitation, CheckedCitation>();
  const limit = pLimit(AT_ONCE);
  const gaps = await Promise.all(
    [...groupBy(citations, ({ rfc }) => rfc)].map(([rfc, own]) =>
      limit(async () => {
        try {
          return await checkRfc(library, rfc, own, results);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          const { code, text } = error.failure;
          // A folder without the index cannot tell an RFC that it lacks from one that was never issued.
          const isAbsent = code === 'no_such_rfc' && (ready?.index || !library.env.RFCXML_MIRROR);
          if (!isAbsent && code !== 'pdf_only')
            return [warning('citations_unchecked', `The citations of RFC ${rfc} were not checked. ${text}`)];
          const note = isAbsent ? `There is no RFC ${rfc}.` : `${text} Only its number was checked.`;
          for (const written of own)
            results.set(written, {
              rfc,
              section: written.section,
              verdict: isAbsent ? 'no_such_rfc' : 'ok',
              note,
            });
          return [];
        }
      }),
    ),
  );
  const warnings = [...new Map(gaps.flat().map((gap) => [gap.text, gap])).values()];
  return {
    results: citations.map((written) => results.get(written) ?? null),
    hasCatalog: Boolean(ready?.index && ready.errata),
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
  const standing = isBare ? await attempt('read index', () => listedStanding(library.env, rfc)) : undefined;
  if (standing) {
    for (const written of citations) results.set(written, { rfc, verdict: 'ok', ...standing });
    return [];
  }
  const open = await openDocument(library, documentId(rfc));
  const successors = new SuccessorSections(library, open);
  for (const written of citations) {
    const { checked, sectionIndexes, quote } = checkWrittenCitation(open, written);
    results.set(written, { ...checked, ...(await successors.of({ ...checked, quote }, sectionIndexes)) });
  }
  return [...gapsOf(open), ...(isBare ? [] : unreadUpdates(open)), ...successors.warnings];
}

/** The index alone answers for a number without a section, so that no document is loaded for it. */
async function listedStanding(
  env: Env,
  rfc: number,
): Promise<Pick<CheckedCitation, 'obsoletedBy' | 'current'> | undefined> {
  const [entry] = await findEntries(env, [rfc]);
  if (!entry) return undefined;
  const [seen, ends] = [new Set([rfc]), new Set<number>()];
  for (let next = entry.obsoletedBy; next.length > 0;) {
    for (const number of next) seen.add(number);
    const later = await findEntries(env, next);
    for (const { number, obsoletedBy } of later) if (obsoletedBy.length === 0) ends.add(number);
    next = later.flatMap(({ obsoletedBy }) => obsoletedBy).filter((number) => !seen.has(number));
  }
  const current = [...ends].sort((a, b) => a - b).map((end) => ({ rfc: end, url: documentId(end).url() }));
  return { obsoletedBy: unlessEmpty(entry.obsoletedBy), current: unlessEmpty(current) };
}

/** These speak of "it", and a reply here is about several RFCs. */
function gapsOf({ document, facts }: OpenDocument): Warning[] {
  return facts.gaps.map((gap) =>
    gap.code === 'standing_unknown' ? { ...gap, text: `${document.id.label}: ${gap.text}` } : gap,
  );
}
