/** Which registries a call names or needs. */
import {
  type Directory,
  knownDirectory,
  type ListedTable,
  type StoredRegistry,
} from '../../store/catalog/registries/directory';
import type { Library } from '../../store/library/library';
import { openRegistries } from './loading';
import { Refusal, quoteValue } from '../../platform/errors';
import { rankTables, tablesWithMostWords } from './match';
import { type ParsedQuestion, readQuestion } from './question';
import { readRegistryName, type RegistryName } from '../../rfc/registries/known';
import { registryUrl } from '../../rfc/registries/registry';

const SUGGESTED = 5;
const TABLES_NAMED = 40;

const TABLES_TRIED = 200;

/** Of the tables of all known registries, stored or not, those whose titles account for most of a question. */
export function tablesLike(question: ParsedQuestion): ListedTable[] {
  const directory = knownDirectory();
  const ranked = [...rankTables(directory, directory.tables, question.parts).keys()].slice(0, TABLES_TRIED);
  return tablesWithMostWords(question, ranked);
}

export function registriesOf(tables: ListedTable[]): string[] {
  return [...new Set(tables.map(({ registry }) => registry.id))];
}

export interface NamedRegistry {
  directory: Directory;
  registry: StoredRegistry;
  /** The one that was named comes first, and then those within it. */
  tables: ListedTable[];
}

/** Loads it if need be. */
export async function openNamed(
  library: Library,
  { id, table }: RegistryName,
  mayMove = true,
): Promise<NamedRegistry> {
  const { directory, missing } = await openRegistries(library, [id]);
  const registry = directory.registries.get(id);
  if (!registry) {
    const { outcome, reason, retryAfterSeconds } = missing[0] ?? {};
    if (outcome === 'absent') throw noSuchRegistry(library.env, id);
    const text = `The registry ${id} could not be loaded (${reason}). This is probably temporary; try again in a minute.`;
    throw new Refusal('upstream_failed', text, { retryAfterSeconds });
  }
  const moved = mayMove && readRegistryName(registry.movedTo ?? '');
  if (moved) return openNamed(library, { ...moved, table }, false);
  const isNamed = (each: { id: string }): boolean => each.id.toLowerCase() === table;
  const isWhole = table === undefined || isNamed(registry);
  const tables = registry.tables
    .filter((each) => isWhole || isNamed(each) || each.within.some(isNamed))
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  if (tables.length > 0 || isWhole) return { directory, registry, tables };
  const listed = registry.tables.slice(0, TABLES_NAMED).map((each) => `${each.id} (${each.title})`);
  const more = registry.tables.length > TABLES_NAMED ? `; and more at ${registryUrl(id, 'xhtml')}` : '';
  throw new Refusal(
    'bad_argument',
    `${id} has no table ${quoteValue(table)} with entries. It has: ${listed.join('; ') || 'none'}${more}.`,
  );
}

function noSuchRegistry(env: Env, id: string): Refusal {
  const like = registriesOf(tablesLike(readQuestion(id.replaceAll('-', ' '))))
    .filter((each) => each !== id)
    .slice(0, SUGGESTED);
  const where = env.RFCXML_MIRROR ? 'The mirror folder' : 'IANA';
  return new Refusal(
    'no_such_registry',
    `${where} has no registry ${quoteValue(id)}.${like.length > 0 ? ` Those like it: ${like.join(', ')}.` : ''}`,
    {
      advice: 'A query alone searches all of them.',
    },
  );
}
