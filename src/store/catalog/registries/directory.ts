/** The stored registries and their tables, with the words that each table goes by. It is kept in memory. */
import { memoryCache } from '../../../platform/memory-cache';
import { MINUTE } from '../../../platform/time';
import { rarityOf } from '../../../rfc/language/bm25';
import { isStopWord, stem } from '../../../rfc/language/terms';
import { wordsIn, wordTokens } from '../../../rfc/language/tokens';
import { countInto } from '../../../rfc/support/collections';
import { MOST_USED_TABLES } from '../../../rfc/registries/known';
import { selectRows } from '../database';
import { initialsOf } from '../../../rfc/registries/values';
import type { StoredTable } from './schema';

export interface StoredRegistry {
  id: string;
  title: string;
  updated?: string;
  movedTo?: string;
  checkedAt: number;
  /** The terms of its id. */
  idTerms: string[];
  tables: ListedTable[];
}

export interface ListedTable extends StoredTable {
  registry: StoredRegistry;
  /** The terms of its own title, in order. */
  titleTerms: string[];
  /** What people call it besides. */
  knownAs: string[];
  /** Both, and each two neighbours of the title as one word. */
  own: Set<string>;
  /** The same for its registry and the tables around it. */
  around: Set<string>;
  /** From 0 to 1: how likely a question is about it, before the question is known. */
  prominence: number;
}

export interface Directory {
  /** Changes whenever a registry is saved. */
  edition: number;
  registries: Map<string, StoredRegistry>;
  /** In the order of their rows. */
  tables: ListedTable[];
  /** How many tables go by each term. */
  holders: Map<string, number>;
}

export const directoryMemory = memoryCache<'directory', Directory>(1, 5 * MINUTE);

/** A title says these of any table. */
const EMPTY_TERMS = new Set(
  ['registry', 'parameters', 'values', 'numbers', 'identifiers', 'names'].map(stem),
);
/** A table that shares its registry with one of the most used is itself likelier than most. */
const BESIDE_MOST_USED = 0.4;
/** What the last of the most used has less than the first. */
const RANK_SPREAD = 0.2;
const FEW_TABLES = 6;

interface Row {
  id: string;
  edition: number;
  checkedAt: number;
  title: string;
  updated: string | null;
  movedTo: string | null;
  tables: string;
}

export async function findDirectory(env: Env): Promise<Directory> {
  const remembered = directoryMemory.get('directory');
  if (remembered) return remembered;
  const rows = await selectRows<Row>(
    env,
    `SELECT id, edition, checked_at AS checkedAt, title, updated, moved_to AS movedTo, tables
      FROM registries WHERE edition IS NOT NULL ORDER BY number`,
  );
  const registries = rows.map(registryOf);
  const tables = registries.flatMap((registry) => registry.tables);
  const holders = new Map<string, number>();
  for (const { own, around } of tables) {
    for (const term of own) countInto(holders, term);
    for (const term of around) if (!own.has(term)) countInto(holders, term);
  }
  const directory = {
    edition: Math.max(0, ...rows.map(({ edition }) => edition)),
    registries: new Map(registries.map((registry) => [registry.id, registry])),
    tables,
    holders,
  };
  directoryMemory.set('directory', directory);
  return directory;
}

function registryOf({ id, title, updated, movedTo, checkedAt, tables }: Row): StoredRegistry {
  const registry: StoredRegistry = {
    ...{ id, title, checkedAt, updated: updated ?? undefined, movedTo: movedTo ?? undefined },
    idTerms: termsIn(id).filter((term) => !EMPTY_TERMS.has(term)),
    tables: [],
  };
  const stored = JSON.parse(tables) as StoredTable[];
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
      ...initialsOf(table.title),
      ...withoutVersions(`${title} ${table.title}`),
    ];
    return {
      ...table,
      registry,
      titleTerms: termsIn(table.title).filter((term) => !EMPTY_TERMS.has(term)),
      knownAs,
      own: new Set([...namesOf(table.title), ...knownAs]),
      around: titles.length > 0 ? new Set([...shared, ...namesOf(...titles)]) : shared,
      prominence: listed ? 1 - RANK_SPREAD * rank : mostUsed.length > 0 ? BESIDE_MOST_USED : 0,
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

export function rarityIn({ holders, tables }: Directory, term: string): number {
  return rarityOf(holders.get(term) ?? 0, tables.length);
}

export function tableOfRow({ tables }: Directory, row: number): ListedTable | undefined {
  let low = 0;
  for (let high = tables.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if ((tables[middle]?.first ?? 0) <= row) low = middle;
    else high = middle;
  }
  return tables[low];
}
