/** What a document cites, and what cites it, each with its standing today. */
import { z } from 'zod';
import { findPublished } from '../../store/catalog/drafts/drafts';
import { findEntries } from '../../store/catalog/rfcs';
import { citedBy } from './cited-by';
import { dependencyGraph } from './dependency-graph';
import type { Library } from '../../store/library/library';
import { trackedReferences } from './tracked-references';
import { attempt } from '../../platform/log';
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { Document } from '../../rfc/document/document';
import { splitDraftName } from '../../rfc/document/draft';
import type { Format, Reference } from '../../rfc/document/model';
import { citedDrafts } from '../../rfc/references/cited-drafts';
import { shorten } from '../../rfc/support/shorten';
import { RELATIONSHIPS } from '../../store/upstream/datatracker';
import { describeGraph, type Graph, graphWarnings } from './graph';
import { unlessEmpty } from '../../kit/open-document';

const MAX_TITLE_CHARACTERS = 1000;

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
export type Cited = z.infer<typeof CITED>;

export const CITING = z.object({
  rfcNumber: z.number(),
  name: z.string(),
  title: z.string().describe('Its name, where the index does not list it'),
  relationship: z.enum(RELATIONSHIPS).describe('refinfo also where the kind is not known'),
  obsoletedBy: z.array(z.number()).optional(),
});

export interface Dependencies {
  normative: Cited[];
  informative: Cited[];
  referencedBy?: z.infer<typeof CITING>[];
  graph?: Graph;
  source: Format | 'api';
  warnings: Warning[];
}

function withoutRevision(draft: string): string {
  return splitDraftName(draft)?.name ?? draft;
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
  const [published, citing, graph] = await Promise.all([
    attempt('read drafts', () => findPublished(library.env, [...drafts.values()].map(withoutRevision))),
    rfc && includeReferencedBy ? citedBy(library, rfc) : undefined,
    depth > 1 ? dependencyGraph(library, document.id.name, references, depth) : undefined,
  ]);
  const numbers = [
    ...references.flatMap(({ rfcNumber }) => rfcNumber ?? []),
    ...(published?.values() ?? []),
    ...[...(graph?.depths.keys() ?? [])].filter((name) => typeof name === 'number'),
  ];
  const listed = await attempt('read index', () => findEntries(library.env, numbers));
  const entries = new Map(listed?.map((entry) => [entry.number, entry]));
  const describe = (reference: Reference): Cited => {
    const { rfcNumber, title, anchor, kind } = reference;
    const draft = drafts.get(reference);
    const becameRfc = draft ? published?.get(withoutRevision(draft)) : undefined;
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
  const isUntitled = Boolean(citing?.citations.length && citing.citations.every(({ title }) => !title));
  const outOfReach = 'Datatracker is out of reach or was asked too often';
  return {
    normative: references.filter(({ kind }) => kind === 'normative').map(describe),
    informative: references.filter(({ kind }) => kind !== 'normative').map(describe),
    referencedBy: citing?.citations.map(({ source, relationship, title, obsoletedBy }) => ({
      rfcNumber: source,
      name: `RFC${source}`,
      title: title ?? `RFC ${source}`,
      relationship,
      obsoletedBy: unlessEmpty(obsoletedBy),
    })),
    graph: graph && describeGraph(graph, entries),
    source: tracked?.length ? 'api' : document.format,
    warnings: warnings(
      !tracked &&
        warning('references_unknown', `The document yields no list of references, and the ${outOfReach}.`),
      ((numbers.length > 0 && entries.size === 0) || isUntitled) &&
        warning('index_not_loaded', 'Which of these RFCs have been replaced is not yet known.'),
      !rfc && includeReferencedBy && warning('nothing_found', 'Which documents cite a draft is not tracked.'),
      citing?.complete === false &&
        warning(
          'citing_incomplete',
          `The ${outOfReach}, so referencedBy holds only the RFCs that this server has loaded.`,
        ),
      ...(graph ? graphWarnings(graph) : []),
    ),
  };
}
