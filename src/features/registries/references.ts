/** From what IANA cites for an entry to the section that defines it, in the RFC that is current. */
import { z } from 'zod';
import { findPublished } from '../../store/catalog/drafts/drafts';
import type { Found } from './entries';
import { findCurrent } from '../../store/library/current-rfcs';
import type { Library } from '../../store/library/library';
import { attempt } from '../../platform/log';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { findDefiningSection } from '../../rfc/registries/defining-section';
import type { Document } from '../../rfc/document/document';
import { splitDraftName } from '../../rfc/document/draft';
import { documentId } from '../../rfc/document/id';
import { sectionName } from '../../rfc/document/sections';
import { registeredAs } from '../../rfc/registries/registered';
import { type Cited, isPlaceholder } from '../../rfc/registries/registry';

export const REFERENCE = z.object({
  rfc: z.number().optional(),
  section: z.string().optional(),
  draft: z.string().optional(),
  url: z.string(),
  current: z.array(z.number()).optional().describe('It is obsolete, and these are in force'),
  inferred: z.literal(true).optional().describe('IANA names no section; this one was found in the RFC'),
  replaces: z
    .union([z.number(), z.string()])
    .optional()
    .describe('IANA does not cite this RFC, but the obsolete RFC or the draft that it replaces'),
});
export type Reference = z.infer<typeof REFERENCE>;

/** The most RFCs that one call reads for their sections, and the entries that it reads them for. */
const RFCS_READ = 4;
const ENTRIES_PLACED = 3;

export interface Resolved {
  /** For each entry. */
  references: Reference[][];
  warnings: Warning[];
}

/** `read` is an RFC in which every entry is looked for, and not only the first few. */
export async function resolveReferences(
  library: Library,
  found: Found[],
  { placesFirst, read }: { placesFirst: boolean; read?: Document },
): Promise<Resolved> {
  const { env } = library;
  const cited = found.flatMap(({ entry }) => entry.references);
  const drafts = [...new Set(cited.flatMap(({ draft }) => (draft ? nameOf(draft) : [])))];
  const published = await attempt('read drafts', () => findPublished(env, drafts));
  const rfcs = [...new Set([...cited.flatMap(({ rfc }) => rfc ?? []), ...(published?.values() ?? [])])];
  const current = await attempt('read index', () => findCurrent(env, rfcs));

  const shelf = new Map<number, Promise<Document | undefined>>();
  const unread = new Set<number>();
  const open = async (rfc: number, mayLoad: boolean): Promise<Document | undefined> => {
    if (rfc === read?.id.rfc) return read;
    if (mayLoad && !shelf.has(rfc) && shelf.size < RFCS_READ) shelf.set(rfc, load(library, rfc, unread));
    return shelf.get(rfc);
  };
  const resolve = async (each: Found, at: number): Promise<Reference[]> => {
    const mayLoad = placesFirst && at < ENTRIES_PLACED;
    const own = each.entry.references.map((reference) => describe(reference, current));
    // Where IANA has named the section in one RFC, the others that it lists only add to that.
    const isPlaced = own.some(({ rfc, section, current: later }) => rfc && section && !later);
    const defining = own.find(({ rfc, current: later }) => rfc && !later)?.rfc;
    const place = async (reference: Reference): Promise<Reference> => {
      const { rfc, section } = reference;
      const document =
        rfc && !section && !isPlaceholder(each.entry) && (await open(rfc, mayLoad && !isPlaced));
      const isAmending = defining !== undefined && rfc !== defining && !reference.replaces;
      return document ? placed(reference, document, each, isAmending) : reference;
    };
    const successors = own.flatMap(({ rfc, draft, current: later }): Reference[] => {
      const became = draft ? published?.get(nameOf(draft)) : undefined;
      return (became ? (current?.get(became) ?? [became]) : (later ?? []))
        .filter((number) => !own.some((other) => other.rfc === number))
        .map((number) => ({ ...describe({ rfc: number }), replaces: rfc ?? draft }));
    });
    const distinct = [...new Map(successors.map((successor) => [successor.rfc, successor])).values()];
    const all = await Promise.all([...own, ...distinct].map(place));
    // A successor may have dropped it, so it is listed only with the place that still has it.
    return all.filter(({ replaces, section }) => typeof replaces !== 'number' || section);
  };
  const references = await Promise.all(found.map(resolve));
  return {
    references,
    warnings: warnings(
      !current &&
        warning(
          'standing_unknown',
          'Whether the cited RFCs were replaced is not known: the index is out of reach.',
        ),
      unread.size > 0 &&
        warning(
          'references_unknown',
          `RFC ${[...unread].join(', ')} could not be read, so no section of it is named.`,
        ),
    ),
  };
}

function nameOf(draft: string): string {
  return splitDraftName(draft)?.name ?? draft;
}

async function load(library: Library, rfc: number, unread: Set<number>): Promise<Document | undefined> {
  const holding = await attempt('open cited RFC', () => library.get(documentId(rfc)));
  if (!holding) unread.add(rfc);
  return holding?.document;
}

function describe({ rfc, draft, section, url = '' }: Cited, current?: Map<number, number[]>): Reference {
  const name = rfc ?? draft;
  if (name === undefined) return { url };
  return {
    rfc,
    section,
    draft,
    url: documentId(name).url({ number: section }),
    current: rfc ? current?.get(rfc) : undefined,
  };
}

function placed(reference: Reference, document: Document, found: Found, isAmending: boolean): Reference {
  const section =
    document.sections[
      findDefiningSection(document, registeredAs(found.entry, found.table.title), isAmending) ?? -1
    ];
  return section
    ? { ...reference, section: sectionName(section), url: document.id.url(section), inferred: true }
    : reference;
}
