/** From what IANA cites for an entry to the section that defines it, in the RFC that is current. */
import { z } from 'zod';
import { findPublished } from '../../store/catalog/drafts/drafts';
import type { FoundEntry } from './entries';
import { awaitCatalog } from '../../store/catalog/refresher';
import { findSuccessors, type Successors } from '../../store/catalog/successors';
import { unlessEmpty } from '../../kit/open-document';
import type { Library } from '../../store/library/library';
import { type Warning, warning, warnings } from '../../platform/warnings';
import { findDefiningSection } from '../../rfc/registries/defining-section';
import type { Document } from '../../rfc/document/document';
import { documentId, listRfcs } from '../../rfc/document/id';
import { sectionName } from '../../rfc/document/sections';
import { type CitedSource, isPlaceholder } from '../../rfc/registries/registry';

export const REFERENCE = z.object({
  rfc: z.number().optional(),
  section: z.string().optional(),
  draft: z.string().optional(),
  url: z.string(),
  current: z.array(z.number()).optional().describe('It is obsolete, and these are in force'),
  inferred: z.literal(true).optional().describe('IANA names no section; this is a guess from the text'),
  ofTable: z.literal(true).optional().describe('The entry cites nothing; its table cites this'),
  replaces: z
    .union([z.number(), z.string()])
    .optional()
    .describe('IANA does not cite this RFC, but the obsolete RFC or the draft that it replaces'),
});
export type EntryReference = z.infer<typeof REFERENCE>;

/** The most RFCs that one call reads for their sections, and the entries that it reads them for. */
const RFCS_READ = 4;
const ENTRIES_PLACED = 3;
const NO_INDEX = warning(
  'standing_unknown',
  'Whether the cited RFCs were replaced is not known: the index is out of reach.',
);

/** For each entry. `read` is an RFC in which every entry is looked for, and not only the first few. */
export async function resolveReferences(
  library: Library,
  found: FoundEntry[],
  { placesFirst, read }: { placesFirst: boolean; read?: Document },
): Promise<{ references: EntryReference[][]; warnings: Warning[] }> {
  const { env } = library;
  const cited = found.flatMap(({ entry }) => entry.references);
  const drafts = [...new Set(cited.flatMap(({ draft }) => draft ?? []))];
  const published = await findPublished(env, drafts);
  const rfcs = [...new Set([...cited.flatMap(({ rfc }) => rfc ?? []), ...published.values()])];
  const hasIndex = rfcs.length === 0 || (await awaitCatalog(env, library.wait)).index;
  const standing = await findSuccessors(env, rfcs);

  const opened = new Map<number, Promise<Document | undefined>>();
  const unread = new Set<number>();
  const load = async (rfc: number): Promise<Document | undefined> => {
    const holding = await library.getIfAvailable(documentId(rfc));
    if (!holding) unread.add(rfc);
    return holding?.document;
  };
  const open = async (rfc: number, mayLoad: boolean): Promise<Document | undefined> => {
    if (rfc === read?.id.rfc) return read;
    if (mayLoad && !opened.has(rfc) && opened.size < RFCS_READ) opened.set(rfc, load(rfc));
    return opened.get(rfc);
  };
  const resolve = async (each: FoundEntry, at: number): Promise<EntryReference[]> => {
    const mayLoad = placesFirst && at < ENTRIES_PLACED;
    const own = each.entry.references.map((reference) => describe(reference, standing));
    // Where IANA has named the section in one RFC, the others that it lists only add to that.
    const isPlaced = own.some(({ rfc, section, current: later }) => rfc && section && !later);
    const defining = own.find(({ rfc, current: later }) => rfc && !later)?.rfc;
    const place = async (reference: EntryReference): Promise<EntryReference> => {
      const { rfc, section } = reference;
      const document =
        rfc && !section && !isPlaceholder(each.entry) && (await open(rfc, mayLoad && !isPlaced));
      if (!document) return reference;
      const isAmending = defining !== undefined && rfc !== defining && !reference.replaces;
      const index = findDefiningSection(document, each.entry, each.table.title, isAmending);
      const guess = document.sections[index ?? -1];
      return guess
        ? { ...reference, section: sectionName(guess), url: document.id.url(guess), inferred: true }
        : reference;
    };
    const successors = own.flatMap(({ rfc, draft, current: later }): EntryReference[] => {
      const became = draft ? published.get(draft) : undefined;
      return (became ? (unlessEmpty(standing.get(became)?.current) ?? [became]) : (later ?? []))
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
      !hasIndex && NO_INDEX,
      unread.size > 0 &&
        warning('references_unknown', `${listRfcs(unread)} could not be read, so no section of it is named.`),
    ),
  };
}

function describe(
  { rfc, draft, section, url = '', ofTable }: CitedSource,
  standing?: Map<number, Successors>,
): EntryReference {
  const name = rfc ?? draft;
  if (name === undefined) return { url };
  const current = unlessEmpty(standing?.get(rfc ?? 0)?.current);
  return { rfc, section, draft, ofTable, url: documentId(name).url({ number: section }), current };
}
