/** What a document cites, and what cites it, each with its standing today. */
import { z } from 'zod';
import { findPublished } from '../../store/catalog/drafts/drafts';
import { findListed } from '../../store/catalog/rfcs';
import type { Library } from '../../store/library/library';
import { citedBy, trackedReferences } from './citations';
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { Document } from '../../rfc/document/document';
import { labelOf } from '../../rfc/document/id';
import type { Format, Reference } from '../../rfc/document/model';
import { citedDrafts } from '../../rfc/references/cited-drafts';
import { shorten } from '../../rfc/support/shorten';
import { type Citation, RELATIONSHIPS } from '../../store/upstream/datatracker';
import { dependencyGraph, type Graph } from './graph';
import { unlessEmpty } from '../../kit/open-document';

const MAX_TITLE_CHARACTERS = 1000;
const STANDARD = /STANDARD|BEST CURRENT PRACTICE/;

export const CITED = z.object({
  rfcNumber: z.number().optional(),
  title: z.string(),
  anchor: z.string(),
  draft: z.string().optional().describe('The Internet-Draft that it cites; any tool takes this as rfc'),
  becameRfc: z.number().optional(),
  obsoletedBy: z.array(z.number()).optional(),
  unclassified: z
    .literal(true)
    .optional()
    .describe('The RFC has one list, and does not say which references are normative'),
});
export type CitedWork = z.infer<typeof CITED>;

export const CITING = z.object({
  rfcNumber: z.number(),
  name: z.string(),
  title: z.string().describe('Its name, where the index does not list it'),
  relationship: z.enum(RELATIONSHIPS).describe('refinfo also where the kind is not known'),
  obsoletedBy: z.array(z.number()).optional(),
});

export interface Dependencies {
  normative: CitedWork[];
  informative: CitedWork[];
  referencedBy?: z.infer<typeof CITING>[];
  graph?: Graph;
  source: Format | 'api';
  warnings: Warning[];
}

export async function findDependencies(
  library: Library,
  document: Document,
  { includeReferencedBy = false, depth = 1 } = {},
): Promise<Dependencies> {
  const { rfc } = document.id;
  const tracked = rfc && document.references.length === 0 ? await trackedReferences(library, rfc) : [];
  const references = tracked?.length ? tracked : document.references;
  const drafts = citedDrafts(document);
  const [published, citing, followed] = await Promise.all([
    findPublished(library.env, [...drafts.values()]),
    rfc && includeReferencedBy ? citedBy(library, rfc) : undefined,
    depth > 1 ? dependencyGraph(library, document.id.name, references, depth) : undefined,
  ]);
  const numbers = [
    ...references.flatMap(({ rfcNumber }) => rfcNumber ?? []),
    ...published.values(),
    ...(citing?.citations ?? []).map(({ source }) => source),
  ];
  const entries = await findListed(library.env, numbers);
  const describe = (reference: Reference): CitedWork => {
    const { rfcNumber, title, anchor, kind } = reference;
    const draft = drafts.get(reference);
    const becameRfc = draft ? published.get(draft) : undefined;
    return {
      rfcNumber,
      title: shorten(title || (entries.get(rfcNumber ?? 0)?.title ?? anchor), MAX_TITLE_CHARACTERS),
      anchor,
      draft,
      becameRfc,
      obsoletedBy: unlessEmpty(entries.get(rfcNumber ?? becameRfc ?? 0)?.obsoletedBy),
      unclassified: kind === 'unclassified' || undefined,
    };
  };
  /** Current before replaced; then normative before informative; then standards before the rest. */
  const rankOf = ({ source, relationship }: Citation): number => {
    const { obsoletedBy = [], status = '' } = entries.get(source) ?? {};
    const isPast = obsoletedBy.length > 0 || status === 'HISTORIC';
    return 4 * Number(isPast) + 2 * Number(relationship !== 'refnorm') + Number(!STANDARD.test(status));
  };
  const ranked = citing?.citations.toSorted((a, b) => rankOf(a) - rankOf(b) || a.source - b.source);
  const outOfReach = 'Datatracker is out of reach or was asked too often';
  return {
    normative: references.filter(({ kind }) => kind === 'normative').map(describe),
    informative: references.filter(({ kind }) => kind !== 'normative').map(describe),
    referencedBy: ranked?.map(({ source, relationship }) => ({
      rfcNumber: source,
      name: `RFC${source}`,
      title: entries.get(source)?.title ?? labelOf(source),
      relationship,
      obsoletedBy: unlessEmpty(entries.get(source)?.obsoletedBy),
    })),
    graph: followed?.graph,
    source: tracked?.length ? 'api' : document.format,
    warnings: warnings(
      !tracked &&
        warning('references_unknown', `The document yields no list of references, and the ${outOfReach}.`),
      numbers.length > 0 &&
        entries.size === 0 &&
        warning('index_not_loaded', 'Which of these RFCs have been replaced is not yet known.'),
      !rfc && includeReferencedBy && warning('nothing_found', 'Which documents cite a draft is not tracked.'),
      citing?.isComplete === false &&
        warning(
          'citing_incomplete',
          `The ${outOfReach}, so referencedBy holds only the RFCs that this server has loaded.`,
        ),
      ...(followed?.warnings ?? []),
    ),
  };
}
