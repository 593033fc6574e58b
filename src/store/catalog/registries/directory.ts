/** The stored registries and their tables, with the words that each table goes by. It is kept in memory. */
import { MemoryCache } from '../../../platform/memory-cache';
import { MINUTE } from '../../../platform/time';
import { isStopWord, stem } from '../../../rfc/language/terms';
import { wordsIn, wordTokens } from '../../../rfc/language/tokens';
import { field, TextIndex } from '../../../rfc/language/text-index';
import { MOST_USED_TABLES, REGISTRY_TITLES } from '../../../rfc/registries/known';
import { REGISTRY_VERSION, type Registry } from '../../../rfc/registries/registry';
import { firstFrom } from '../../../rfc/support/collections';
import { selectRows } from '../database';
import type { StoredTable } from './schema';

export interface StoredRegistry extends Omit<Registry, 'tables'> {
  checkedAt: number;
  /** An earlier release read its file. */
  isOutdated: boolean;
  tables: ListedTable[];
}

export interface ListedTable extends StoredTable {
  registry: StoredRegistry;
  /** The terms of its own title that say something, without its remarks in brackets. */
  titleTerms: string[];
  /** Its title and what people call it; and in `terms`, its registry and the tables around it too. */
  own: string[];
  terms: Set<string>;
  /** From 0 to 1: how likely a question is about it, before the question is known. */
  prominence: number;
}

export interface Directory {
  /** Changes whenever a registry is saved. */
  edition: number;
  registries: Map<string, StoredRegistry>;
  /** In the order of their rows. */
  tables: ListedTable[];
  firstRows: number[];
  index: TextIndex<ListedTable>;
}

/** What a table takes with its terms, in the cache's unit. */
const TABLE_SIZE = 500;
export const directoryMemory = new MemoryCache<'directory' | 'known', Directory>(
  5 * MINUTE,
  ({ tables }) => tables.length * TABLE_SIZE,
);

/** A title says these of any table. */
const EMPTY_TERMS = new Set(
  ['registry', 'parameters', 'values', 'numbers', 'identifiers', 'names'].map(stem),
);
const USUAL_TITLE_TERMS = 3;
/** What a word of its registry's title, or of a table around it, counts for beside one of its own. */
const CONTEXT_WEIGHT = 0.4;
/** What the last of the most used has less than the first. */
const RANK_SPREAD = 0.2;
const FEW_TABLES = 6;

interface RegistryRow extends Pick<StoredRegistry, 'id' | 'title' | 'checkedAt'> {
  edition: number;
  version: number;
  updated?: string | null;
  movedTo?: string | null;
  tables: string;
}

export async function findDirectory(env: Env): Promise<Directory> {
  const remembered = directoryMemory.get('directory');
  if (remembered) return remembered;
  const rows = await selectRows<RegistryRow>(
    env,
    `SELECT id, edition, version, checked_at AS checkedAt, title, updated, moved_to AS movedTo, tables
      FROM registries WHERE edition IS NOT NULL ORDER BY number`,
  );
  const registries = rows.map((row) => registryOf(row, JSON.parse(row.tables) as StoredTable[]));
  return remember('directory', registries, Math.max(0, ...rows.map(({ edition }) => edition)));
}

/** The tables of all known registries by their titles alone, for telling which of them a question needs. */
export function knownDirectory(): Directory {
  const known = directoryMemory.get('known');
  if (known) return known;
  const registries = Object.entries(REGISTRY_TITLES).map(([id, [title = '', ...titles]]) =>
    registryOf(
      { id, title, checkedAt: 0, version: REGISTRY_VERSION },
      titles.map((each) => ({ id, title: each, within: [], first: 0, count: 0 })),
    ),
  );
  return remember('known', registries, 0);
}

function remember(name: 'directory' | 'known', registries: StoredRegistry[], edition: number): Directory {
  const tables = registries.flatMap((registry) => registry.tables);
  const index = new TextIndex(tables, ({ own, terms, titleTerms, registry }) => [
    field(own, 1, USUAL_TITLE_TERMS, titleTerms.length),
    field(tellingTermsIn(registry.id), 1, 1),
    { terms: [...terms].filter((term) => !own.includes(term)), weight: CONTEXT_WEIGHT },
  ]);
  const byId = new Map(registries.map((registry) => [registry.id, registry]));
  const directory = { edition, registries: byId, tables, firstRows: tables.map(({ first }) => first), index };
  directoryMemory.set(name, directory);
  return directory;
}

function registryOf(
  { id, title, updated, movedTo, checkedAt, version }: Omit<RegistryRow, 'edition' | 'tables'>,
  stored: StoredTable[],
): StoredRegistry {
  const registry: StoredRegistry = {
    ...{ id, title, checkedAt, updated: updated ?? undefined, movedTo: movedTo ?? undefined },
    isOutdated: version < REGISTRY_VERSION,
    tables: [],
  };
  // "Capability Codes" does not say that it is BGP's, but the table beside it does.
  const protocols =
    stored.length <= FEW_TABLES ? stored.map((table) => /^[A-Z]{3,}\b/.exec(table.title)?.[0] ?? '') : [];
  const shared = namesOf(title, id, ...protocols);
  const mostUsed = MOST_USED_TABLES.filter((each) => each.registry === id);
  registry.tables = stored.map((table) => {
    const listed = mostUsed.find((each) => (each.table ?? table.id) === table.id);
    const rank = listed ? MOST_USED_TABLES.indexOf(listed) / MOST_USED_TABLES.length : 0;
    const knownAs = termsIn(listed?.knownAs ?? '');
    const titles = [
      ...table.within.map((outer) => outer.title),
      ...withoutVersions(`${title} ${table.title}`),
    ];
    return {
      ...table,
      registry,
      titleTerms: tellingTermsIn(table.title.replace(/\([^()]*\)/g, '')),
      own: [...new Set([...namesOf(table.title), ...knownAs])],
      terms: new Set([...knownAs, ...shared, ...namesOf(table.title, ...titles)]),
      prominence: listed ? 1 - RANK_SPREAD * rank : 0,
    };
  });
  return registry;
}

/** "TLS HandshakeType" gives tls, handshak, type. */
export function termsIn(text: string): string[] {
  // "AS" is no stop word.
  const isName = (word: string): boolean =>
    word.length > 1 && wordTokens(text).some((token) => token.text === word.toUpperCase());
  return partsOf(text)
    .filter((word) => !isStopWord(word) || isName(word))
    .map(stem);
}

/** People also say IKE for IKEv2, and EDNS for EDNS0. */
function withoutVersions(text: string): string[] {
  return text.match(/\b[A-Z]{3,12}(?=v?\d\b)/g) ?? [];
}

function partsOf(text: string): string[] {
  return wordsIn(text.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, ' '));
}

/** So that "ciphersuite" finds Cipher Suites, and "http2" HTTP/2. */
function namesOf(...titles: string[]): Set<string> {
  return new Set(
    titles.flatMap((title) => [
      ...termsIn(title),
      ...partsOf(title).flatMap((word, at, words) => (at > 0 ? stem(`${words[at - 1]}${word}`) : [])),
    ]),
  );
}

export function tellingTermsIn(text: string): string[] {
  return termsIn(text).filter((term) => !EMPTY_TERMS.has(term));
}

export function tableOfRow({ tables, firstRows }: Directory, row: number): ListedTable | undefined {
  return tables[firstFrom(firstRows, row + 1) - 1];
}
