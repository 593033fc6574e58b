/** What IANA's registries hold: for a value or a name, for a registry, or for the RFC that registered it. */
import { z } from 'zod';
import type { StoredRegistry } from '../../store/catalog/registries/directory';
import { findEntriesAt, findRows, type FoundEntry, OutdatedDirectory, type EntryScope } from './entries';
import { lookUp, lookUpInBothBases } from './look-up';
import type { Library } from '../../store/library/library';
import { openLikely, openNamed, revalidateStale } from './loading';
import { Refusal } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { MINUTE } from '../../platform/time';
import { isTemporary, type Warning, warnings } from '../../platform/warnings';
import type { DocumentId } from '../../rfc/document/id';
import { REGISTRY_IDS, type RegistryName } from '../../rfc/registries/known';
import { shorten } from '../../rfc/support/shorten';
import { isUnassigned, registryUrl } from '../../rfc/registries/registry';
import { openDocument } from '../../kit/open-document';
import { readQuestion } from './question';
import { type EntryReference, REFERENCE, resolveReferences } from './references';
import { onCoverage, onMatch, onNothing, onStale } from './warnings';

const REGISTRY_ENTRY = z.object({
  registry: z.string(),
  table: z.string(),
  tableTitle: z.string(),
  value: z.string().optional(),
  name: z.string().optional(),
  unassigned: z.literal(true).optional(),
  readAs: z.enum(['decimal', 'hex']).optional().describe("The reading of the query's number"),
  fields: z.record(z.string(), z.string()).describe("The other columns, under IANA's names for them"),
  references: z.array(REFERENCE),
  url: z.string(),
});
export type RegistryEntry = z.infer<typeof REGISTRY_ENTRY>;

const REGISTRY_ABOUT = z.object({
  id: z.string(),
  title: z.string(),
  updated: z.string().optional().describe('When IANA last changed it'),
  url: z.string(),
  tables: z
    .array(z.object({ id: z.string(), title: z.string(), count: z.number() }))
    .optional()
    .describe('On the first page of its listing'),
});

export const REGISTRY_ANSWER = z.object({
  count: z.number(),
  entries: z.array(REGISTRY_ENTRY),
  registries: z.array(REGISTRY_ABOUT),
  searched: z.object({
    count: z.number(),
    of: z.number().describe('The registries that are known'),
    registries: z.array(z.string()).optional().describe('Their ids, unless they are many'),
  }),
});
export type RegistryAnswer = z.infer<typeof REGISTRY_ANSWER> & { warnings: Warning[] };

export interface RegistryQuestion {
  query?: string;
  registry?: RegistryName;
  /** What this document registered. */
  rfc?: DocumentId;
  /** Which of the entries to give. A registry may have 15,000. */
  offset?: number;
  limit?: number;
}

export const DEFAULT_LIMIT = { query: 10, listing: 100 };
const MAX_IDS_LISTED = 80;
const MAX_TABLES_LISTED = 100;
/** More than the longest of today. */
const MAX_FIELD_CHARACTERS = 6000;
const MAX_TRIES = 4;

const answerMemory = new MemoryCache<string, RegistryAnswer>(5 * MINUTE);

export async function lookUpRegistry(library: Library, asked: RegistryQuestion): Promise<RegistryAnswer> {
  if (!asked.query && !asked.registry && !asked.rfc) {
    throw new Refusal('bad_argument', 'Name a value, a registry or an RFC.', {
      advice: 'Send query, such as "TLS alert 116"; or registry, such as "http-status-codes"; or rfc.',
    });
  }
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      return await answer(library, asked);
    } catch (error) {
      if (!(error instanceof OutdatedDirectory)) throw error;
    }
  }
  throw new Refusal('not_yet_known', 'The registries are being replaced just now. Try again in a minute.');
}

async function answer(library: Library, asked: RegistryQuestion): Promise<RegistryAnswer> {
  const { env } = library;
  const { query, rfc, offset = 0 } = asked;
  const cited =
    rfc && (await ifAvailable('open RFC', () => openDocument(library, rfc, { needs: 'catalog' })));
  const opening = asked.registry ? openNamed(library, asked.registry) : openLikely(library, query, cited);
  const { directory, registry: named, tables, missing, unloaded } = await opening;
  const key = JSON.stringify([directory.edition, asked]);
  const remembered = answerMemory.get(key);
  if (remembered) return remembered;

  const scope: EntryScope = { tables, citing: rfc && (rfc.draft?.name ?? rfc.name) };
  const question = query === undefined ? undefined : readQuestion(query);
  const matched =
    question && (await lookUpInBothBases(question, (each) => lookUp(env, directory, each, scope, unloaded)));
  const listed = matched ? matched.table && { tables: [matched.table] } : scope;
  const rows = listed && (await findRows(env, directory, listed));
  const end = offset + (asked.limit ?? DEFAULT_LIMIT[rows ? 'listing' : 'query']);
  const found = rows
    ? await findEntriesAt(env, directory, rows.slice(offset, end))
    : (matched?.found.slice(offset, end) ?? []);
  const resolved = await resolveReferences(library, found, {
    placesFirst: !rows && offset === 0,
    read: cited?.document,
  });

  const shownTables = [...found.map(({ table }) => table), matched?.unlisted?.table];
  const registries = [...new Set([named, ...shownTables.map((table) => table?.registry)])].filter(
    (each) => each !== undefined,
  );
  await revalidateStale(env, registries);
  const count = rows?.length ?? matched?.found.length ?? 0;
  const ids = named ? [named.id] : [...directory.registries.keys()];
  const known = new Set([...REGISTRY_IDS, ...directory.registries.keys()]).size;
  const result: RegistryAnswer = {
    count,
    entries: found.map((each, at) => describeEntry(each, resolved.references[at] ?? [])),
    registries: registries.map((each) => describeRegistry(each, each === named && !query && offset === 0)),
    searched: {
      count: ids.length,
      of: known,
      registries: ids.length <= MAX_IDS_LISTED ? ids.sort() : undefined,
    },
    warnings: warnings(
      matched && onMatch(matched),
      count === 0 && !matched?.unlisted && onNothing(asked, named, cited, matched?.likeliest),
      !named && onCoverage(ids.length, known, missing),
      onStale(registries),
      ...resolved.warnings,
    ),
  };
  if (!result.warnings.some(isTemporary)) answerMemory.set(key, result);
  return result;
}

function describeEntry({ table, entry, readAs }: FoundEntry, references: EntryReference[]): RegistryEntry {
  const { value, name } = entry;
  const fields = Object.fromEntries(
    Object.entries(entry.fields).map(([column, text]) => [column, shorten(text, MAX_FIELD_CHARACTERS)]),
  );
  return {
    ...{ registry: table.registry.id, table: table.id, tableTitle: table.title, value, name, readAs },
    unassigned: isUnassigned(entry) || undefined,
    fields,
    references,
    url: registryUrl(table.registry.id, 'xhtml', table.id),
  };
}

function describeRegistry(
  { id, title, updated, tables }: StoredRegistry,
  withTables: boolean,
): RegistryAnswer['registries'][number] {
  const listed = tables.slice(0, MAX_TABLES_LISTED).map(({ id, title, count }) => ({ id, title, count }));
  const url = registryUrl(id, 'xhtml');
  return { id, title, updated, url, tables: withTables && tables.length > 1 ? listed : undefined };
}
