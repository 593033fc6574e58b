/** Which registries a call names or needs. */
import {
  type Directory,
  type ListedTable,
  type StoredRegistry,
  termsIn,
} from '../../store/catalog/registries/directory';
import type { Library } from '../../store/library/library';
import { openRegistries } from './loading';
import { Refusal, shown } from '../../platform/errors';
import { rarityOf } from '../../rfc/language/bm25';
import { tally } from '../../rfc/support/collections';
import { readRegistryName, REGISTRY_IDS, type RegistryName } from '../../rfc/registries/known';
import { registryUrl } from '../../rfc/registries/registry';

const SUGGESTED = 5;
const TABLES_NAMED = 40;
/** A word that this many ids have says nothing of which is meant. */
const COMMON_IN_IDS = 25;

let idTerms: { ids: [string, string[]][]; holders: Map<string, number> } | undefined;

/** The registries whose ids share the rarest words with a text, the best first. */
export function registriesLike(text: string, count: number): string[] {
  if (!idTerms) {
    const ids = REGISTRY_IDS.map((id): [string, string[]] => [id, [...new Set(termsIn(id))]]);
    idTerms = { ids, holders: tally(ids.flatMap(([, terms]) => terms)) };
  }
  const { ids, holders } = idTerms;
  const said = new Set(termsIn(text).filter((term) => /\p{L}/u.test(term)));
  const weightOf = (term: string): number => rarityOf(holders.get(term) ?? 0, ids.length);
  const isTelling = (term: string): boolean => said.has(term) && (holders.get(term) ?? 0) < COMMON_IN_IDS;
  return ids
    .filter(([, terms]) => terms.some(isTelling))
    .map(([id, terms]) => ({
      id,
      score: terms.reduce((sum, term) => sum + weightOf(term) * (said.has(term) ? 1 : -0.2), 0),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ id }) => id);
}

export interface Named {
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
): Promise<Named> {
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
    `${id} has no table ${shown(table)} with entries. It has: ${listed.join('; ') || 'none'}${more}.`,
  );
}

function noSuchRegistry(env: Env, id: string): Refusal {
  const like = registriesLike(id, SUGGESTED).filter((each) => each !== id);
  const where = env.RFCXML_MIRROR ? 'The mirror folder' : 'IANA';
  return new Refusal(
    'no_such_registry',
    `${where} has no registry ${shown(id)}.${like.length > 0 ? ` Those like it: ${like.join(', ')}.` : ''}`,
    {
      advice: 'A query alone searches all of them.',
    },
  );
}
