/** Which documents a checklist is made of, and which of their rules. */
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import type { Document, Requirement } from '../../rfc/document/document';
import { type DocumentId, documentId } from '../../rfc/document/id';
import { sectionAt, sectionName } from '../../rfc/document/sections';
import { citedRfcs, indexTags } from '../../rfc/references/citations';
import { sectionKinds } from '../../rfc/definitions/kinds';
import { groupBy } from '../../rfc/support/collections';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { selectUpdates } from '../updates/updates';

/** As JSON. They are all in memory at once. */
const MAX_TOTAL_SIZE = 8_000_000;
/** About what twenty pages hold. */
const SHORT_UPDATER_RULES = 50;
/** "IESG Approval is REQUIRED for a Y->N transition." */
const REGISTRARS = /^(?:The )?(?:IANA|IESG|[Dd]esignated [Ee]xperts?)\b/;

/** One document's share of a checklist. */
export interface ChecklistPart {
  open: OpenDocument;
  /** Absent for all of its sections. */
  inScope?: (sectionIndex: number) => boolean;
  /** Absent for all of their rules. */
  keeps?: (rule: Requirement) => boolean;
}

/** A document to add, and the names of its sections that are wanted, if not all are. */
interface PartRequest {
  id: DocumentId;
  sections?: Set<string>;
  /** The RFC that it is wanted as an updater of. */
  updates?: number;
}

/** The parts with some more, one at a time, so that too many large RFCs are refused before they fill the isolate. */
export async function addParts(
  library: Library,
  parts: ChecklistPart[],
  wanted: PartRequest[],
): Promise<ChecklistPart[]> {
  const all = [...parts];
  for (const same of groupBy(wanted, ({ id }) => id.name).values()) {
    const id = same[0]?.id;
    if (!id || all.some(({ open }) => open.document.id.name === id.name)) continue;
    const open = await openDocument(library, id);
    const names = open.document.sections.map(sectionName);
    const inScope = (index: number): boolean =>
      same.some(({ sections }) => sections?.has(names[index] ?? ''));
    const updated = same.flatMap(({ updates }) => updates ?? []);
    all.push({
      open,
      inScope: same.every(({ sections }) => sections) ? inScope : undefined,
      keeps: updated.length > 0 ? bindsImplementers(open.document, updated) : undefined,
    });
    if (all.reduce((sum, part) => sum + part.open.size, 0) > MAX_TOTAL_SIZE) {
      throw new Refusal('bad_argument', `With ${id.label}, the RFCs are too large for one checklist.`, {
        advice: 'Send fewer in also, or some sections.',
      });
    }
  }
  return all;
}

/**
 * The RFCs in force that update a part, each with its sections that bear on the part's. An experiment that is only on
 * the same subject changes nothing for others. For a whole RFC, a best current practice or a short RFC comes whole,
 * since what it adds has no section to be placed at; a long one is mostly a protocol of its own.
 */
export function updatersOf({ open, inScope }: ChecklistPart): PartRequest[] {
  const updates = selectUpdates(open, inScope);
  return (open.facts.updaters ?? []).flatMap(({ rfc, obsoletedBy, status, ruleCount, updates: read }) => {
    const isPractice = status === 'BEST CURRENT PRACTICE';
    const isNormative = isPractice || status.endsWith('STANDARD');
    const own = updates.filter((update) => update.rfc === rfc && (isNormative || update.basis !== 'subject'));
    const isWhole = !inScope && (isPractice || (isNormative && ruleCount <= SHORT_UPDATER_RULES));
    // One that was replaced together with this RFC still holds for whoever implements this RFC.
    const isInForce = obsoletedBy.every((successor) => open.standing.obsoletedBy?.includes(successor));
    const isWanted = read && isInForce && (isWhole || own.length > 0);
    return isWanted
      ? {
          id: documentId(rfc),
          updates: open.document.id.rfc,
          sections: isWhole ? undefined : new Set(own.map(({ section }) => section)),
        }
      : [];
  });
}

/** Not what an updater asks of IANA, nor what it puts under a heading such as "Updates to RFC 9325" for another RFC. */
function bindsImplementers(
  { sections, references }: Document,
  updated: number[],
): (rule: Requirement) => boolean {
  const [kinds, tags] = [sectionKinds(sections), indexTags(references)];
  return ({ sectionIndex, text }) => {
    const cited = citedRfcs(sectionAt(sections, sectionIndex).title, tags);
    const isForAnother = cited.length > 0 && !cited.some((rfc) => updated.includes(rfc));
    return kinds[sectionIndex] !== 'registry' && !REGISTRARS.test(text) && !isForAnother;
  };
}
