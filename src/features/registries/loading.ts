/** One call's way to IANA's registries: what is stored, after loading what the call needs. */
import { askRefresher } from '../../store/catalog/refresher';
import {
  type Directory,
  directoryMemory,
  findDirectory,
  knownDirectory,
  type ListedTable,
  type StoredRegistry,
} from '../../store/catalog/registries/directory';
import type { RegistryOutcome } from '../../store/catalog/registries/refresh';
import { messageOf, quoteValue, Refusal, rethrowBug } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { enforceRateLimit } from '../../platform/rate-limit';
import { DAY, HOUR, MINUTE } from '../../platform/time';
import type { Library } from '../../store/library/library';
import type { OpenDocument } from '../../kit/open-document';
import {
  linkedRegistries,
  MOST_USED_IDS,
  readRegistryName,
  REGISTRY_IDS,
  type RegistryName,
} from '../../rfc/registries/known';
import { registryUrl } from '../../rfc/registries/registry';
import { rankTables, tablesWithMostWords } from './match';
import { readQuestion } from './question';

/** A local run has no cron, and a deployment may miss a night. */
const STALE_AFTER = 2 * DAY;
/** Beyond the most used: how many registries one call loads because its words, or its RFC, point to them. */
const LOADED_BY_GUESS = 8;
const SUGGESTED = 5;
const TABLES_NAMED = 40;
const TABLES_TRIED = 200;
const TRY_AGAIN = 'This is probably temporary; try again in a minute.';

/** While IANA is down, or has no such file, calls must not each ask it again. */
const attemptMemory = new MemoryCache<string, RegistryOutcome>(MINUTE);

export interface OpenRegistries {
  directory: Directory;
  /** Those of the wanted ones that are not stored, and why. */
  missing: RegistryOutcome[];
  /** The one that was named, with the table that was named first and then those within it. */
  registry?: StoredRegistry;
  tables?: ListedTable[];
  /** The tables that fit the query, and whose registries are not stored. */
  unloaded?: ListedTable[];
}

async function openRegistries({ env, caller, wait }: Library, wanted: string[]): Promise<OpenRegistries> {
  let directory = await findDirectory(env);
  const lacking = (): string[] => wanted.filter((id) => !directory.registries.has(id));
  const untried = lacking().filter((id) => !attemptMemory.has(id));
  let reason = 'it is still being loaded';
  if (untried.length > 0) {
    try {
      await enforceRateLimit(env, caller, 'cold');
      const loading = askRefresher(env, async (refresher) => refresher.awaitRegistries(untried));
      for (const outcome of (await wait.for('the registries of IANA', loading)) ?? [])
        if (outcome.outcome === 'absent' || outcome.outcome === 'failed')
          attemptMemory.set(outcome.registry, outcome);
      directoryMemory.delete('directory');
    } catch (error) {
      rethrowBug(error);
      reason = messageOf(error);
    }
    directory = await findDirectory(env);
  }
  const missing = lacking().map(
    (id) => attemptMemory.get(id) ?? { registry: id, outcome: 'failed' as const, reason },
  );
  return { directory, missing };
}

/** Of the tables of all known registries, stored or not, those whose titles account for most of some words. */
function tablesLike(words: string): ListedTable[] {
  const [directory, question] = [knownDirectory(), readQuestion(words)];
  const ranked = [...rankTables(directory, directory.tables, question.parts).keys()].slice(0, TABLES_TRIED);
  return tablesWithMostWords(question, ranked);
}

/** The most used, and those that a query or an RFC points to. */
export async function openLikely(
  library: Library,
  query = '',
  cited?: OpenDocument,
): Promise<OpenRegistries> {
  const linked = cited ? linkedRegistries(cited.document).filter((id) => REGISTRY_IDS.includes(id)) : [];
  const { registries: stored } = await findDirectory(library.env);
  const alike = REGISTRY_IDS.every((id) => stored.has(id)) ? [] : tablesLike(query || (cited?.title ?? ''));
  const guessed = [...new Set([...linked, ...alike.map(({ registry }) => registry.id)])];
  const wanted = new Set([...guessed.slice(0, LOADED_BY_GUESS), ...MOST_USED_IDS]);
  const { directory, missing } = await openRegistries(library, [...wanted]);
  const unloaded = alike.filter(({ registry }) => !directory.registries.has(registry.id));
  if (directory.registries.size > 0) return { directory, missing, unloaded };
  const failed = missing.find(({ outcome }) => outcome === 'failed');
  if (!failed && library.env.RFCXML_MIRROR)
    throw new Refusal(
      'no_such_registry',
      'The mirror folder has no registries. They belong in iana/ID/ID.xml.',
    );
  const reason = failed?.reason ?? 'IANA has none of their files';
  throw new Refusal('upstream_failed', `No registry could be loaded (${reason}). ${TRY_AGAIN}`);
}

export async function openNamed(
  library: Library,
  { id, table }: RegistryName,
  mayMove = true,
): Promise<OpenRegistries> {
  const { directory, missing } = await openRegistries(library, [id]);
  const registry = directory.registries.get(id);
  if (!registry) {
    const { outcome, reason, retryAfterSeconds } = missing[0] ?? {};
    if (outcome === 'absent') throw noSuchRegistry(library.env, id);
    const text = `The registry ${id} could not be loaded (${reason}). ${TRY_AGAIN}`;
    throw new Refusal('upstream_failed', text, { retryAfterSeconds });
  }
  const moved = mayMove && readRegistryName(registry.movedTo ?? '');
  if (moved) return openNamed(library, { ...moved, table }, false);
  const isNamed = (each: { id: string }): boolean => each.id.toLowerCase() === table;
  const isWhole = table === undefined || isNamed(registry);
  const tables = registry.tables
    .filter((each) => isWhole || isNamed(each) || each.within.some(isNamed))
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  if (tables.length > 0 || isWhole) return { directory, missing, registry, tables };
  const listed = registry.tables.slice(0, TABLES_NAMED).map((each) => `${each.id} (${each.title})`);
  const more = registry.tables.length > TABLES_NAMED ? `; and more at ${registryUrl(id, 'xhtml')}` : '';
  throw new Refusal(
    'bad_argument',
    `${id} has no table ${quoteValue(table)} with entries. It has: ${listed.join('; ') || 'none'}${more}.`,
  );
}

function noSuchRegistry(env: Env, id: string): Refusal {
  const ids = new Set(tablesLike(id.replaceAll('-', ' ')).map(({ registry }) => registry.id));
  const like = [...ids].filter((each) => each !== id).slice(0, SUGGESTED);
  const where = env.RFCXML_MIRROR ? 'The mirror folder' : 'IANA';
  const text = `${where} has no registry ${quoteValue(id)}.${like.length > 0 ? ` Those like it: ${like.join(', ')}.` : ''}`;
  return new Refusal('no_such_registry', text, { advice: 'A query alone searches all of them.' });
}

export function isStale({ checkedAt }: StoredRegistry): boolean {
  return Date.now() - checkedAt > STALE_AFTER;
}

/** Behind the call, which answers from what is stored. */
export async function revalidateStale(env: Env, registries: StoredRegistry[]): Promise<void> {
  const ids = registries.flatMap((each) =>
    (isStale(each) || each.isOutdated) && !attemptMemory.has(each.id) ? each.id : [],
  );
  if (ids.length === 0) return;
  for (const registry of ids) attemptMemory.set(registry, { registry, outcome: 'unchanged' }, { ttl: HOUR });
  await ifAvailable('start refresh', () =>
    askRefresher(env, async (refresher) => refresher.nudgeRegistries(ids)),
  );
}
