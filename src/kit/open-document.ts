/** A document together with what has happened to it since: its status and successors, its errata and its updates. */
import { z } from 'zod';
import { ifAvailable } from '../platform/availability';
import { savePlacements } from '../store/catalog/errata';
import { type Facts, factsOf, isComplete, type Needs } from '../store/library/facts';
import type { LoadedDocument, Library } from '../store/library/library';
import { type Warning, warning, warnings } from '../platform/warnings';
import { ErrataPlacer, type PlacedErratum } from '../rfc/errata/place';
import { type Document, MODEL_VERSION, type Requirement } from '../rfc/document/document';
import { type Erratum, isAccepted } from '../rfc/document/erratum';
import type { DocumentId } from '../rfc/document/id';
import type { Section } from '../rfc/document/model';
import { derived } from '../rfc/support/derived';
import { DRAFT_STANDING, draftStanding, workInProgress } from './draft-standing';

/** How replies name a document: an RFC by its number, a draft by its name and revision. */
export const DOCUMENT_NAME = z.union([z.number(), z.string()]);

const rfcs = z.array(z.number()).optional();

export const STANDING = z.object({
  status: z.string(),
  obsoletedBy: rfcs,
  current: rfcs,
  updatedBy: rfcs,
  verifiedErrata: z.number().optional(),
  ...DRAFT_STANDING.shape,
});
export type Standing = z.infer<typeof STANDING>;

export interface OpenDocument {
  document: Document;
  /** The length of its JSON. */
  size: number;
  facts: Facts;
  title: string;
  standing: Standing;
  /** False when an erratum or a later RFC's change may be missing. Then nothing can be said to be allowed or unchanged. */
  isComplete: boolean;
  /** The warnings that every answer about it carries. */
  warnings: Warning[];
  /** All of its errata, rejected ones too; empty while they are not known. */
  readonly errata: PlacedErratum[];
  /** Those that may quote these sections and are not rejected, without the work of placing all. */
  errataIn(sections: Section[]): PlacedErratum[];
  /** The accepted ones that change a requirement. */
  errataOn(requirement: Requirement): Erratum[];
  /** The accepted ones that the catalogue has no placement of, placed. Only the first call gets them. */
  takeNewPlacements(): Erratum[];
}

interface OpenOptions {
  /** What the answer depends on, and so what the call waits for. */
  needs?: Needs;
  /** The call will search its words. This only makes that quicker. */
  ranksPassages?: boolean;
  /** The same for the rules of the RFCs that update it. */
  withRules?: boolean;
  /** The call reads only the front page, the headings and the references, and the document may have no more. */
  isOutline?: boolean;
}

export async function openDocument(
  library: Library,
  id: DocumentId,
  { needs = 'updaters', ranksPassages, withRules, isOutline }: OpenOptions = {},
): Promise<OpenDocument> {
  const loading = library[ranksPassages ? 'getIndexed' : isOutline ? 'getOutline' : 'get'](id);
  const gathering = factsOf(library.env, id, { needs, wait: library.wait, beside: loading, withRules });
  const [loaded, facts] = await Promise.all([loading, gathering]);
  const open = withFacts(loaded)(facts);
  // Placing errata takes longer than most answers, so it is done once for all isolates.
  const placed = needs === 'updaters' ? open.takeNewPlacements() : [];
  if (placed.length > 0) await ifAvailable('save placements', () => savePlacements(library.env, placed));
  return open;
}

/** One object for as long as the document and its facts stay the same, so that what is derived from it is kept too. */
const withFacts = derived(({ document, provisional, size }: LoadedDocument) =>
  derived((facts: Facts): OpenDocument => {
    const placer = new ErrataPlacer(document);
    const { errata = [] } = facts;
    const accepted = errata.filter(isAccepted);
    const analysis = [MODEL_VERSION, document.format, size].join();
    const unsaved = accepted.filter(({ placement }) => placement?.analysis !== analysis);
    const changedBy = (each: Erratum): string[] =>
      each.placement?.analysis === analysis
        ? each.placement.requirementIds
        : placer.place(each).changed.map(({ id }) => id);
    const { draft, label } = document.id;
    const standing = draft ? draftStanding(draft, document.front, facts.draft) : standingOf(facts);
    return {
      document,
      size,
      facts,
      title: titleOf(document, facts),
      standing,
      isComplete: isComplete(facts),
      warnings: warnings(
        draft && workInProgress(label, standing),
        provisional &&
          warning('xml_out_of_reach', 'The XML of this RFC is out of reach; this may be temporary.'),
        document.format === 'text' && warning('read_from_text', 'Read from plain text: less exact.'),
        ...facts.gaps,
      ),
      // Placing them takes a while in a long RFC, and several tools show none.
      get errata() {
        return errata.map(placer.place);
      },
      errataIn: (sections) =>
        errata
          .filter(
            (each) =>
              each.status !== 'rejected' && sections.some((section) => placer.mayQuote(each, section)),
          )
          .map(placer.place),
      errataOn: (requirement) => accepted.filter((each) => changedBy(each).includes(requirement.id)),
      takeNewPlacements: () =>
        unsaved
          .splice(0)
          .map((each) => ({ ...each, placement: { analysis, requirementIds: changedBy(each) } })),
    };
  }),
);

/** Replies leave an empty list out. */
export function unlessEmpty<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}

function standingOf({ entry, current, errata }: Facts): Standing {
  return {
    status: entry?.status ?? 'UNKNOWN',
    obsoletedBy: unlessEmpty(entry?.obsoletedBy),
    current: unlessEmpty(current),
    updatedBy: unlessEmpty(entry?.updatedBy),
    verifiedErrata: errata?.filter(({ status }) => status === 'verified').length || undefined,
  };
}

/** The document's own title where it has markup; a title read from text is a guess, and the index's is not. */
function titleOf({ id, front, format }: Document, { entry, draft }: Facts): string {
  // A draft is listed under the title of its last revision.
  if (id.draft) return (draft?.revision === id.draft.revision && draft?.title) || front.title || id.label;
  return (format === 'xml' ? front.title || entry?.title : entry?.title || front.title) || id.label;
}
