/** Brings one registry up to date. Whatever goes wrong, what is stored stays as it is. */
import { messageOf } from '../../../platform/errors';
import { ifAvailable } from '../../../platform/availability';
import { log } from '../../../platform/log';
import { DAY } from '../../../platform/time';
import { REGISTRY_IDS } from '../../../rfc/registries/known';
import { isRegistryId, REGISTRY_VERSION, registryUrl } from '../../../rfc/registries/registry';
import { UpstreamError, download, MEGABYTE, type Mode } from '../../upstream/request';
import { selectRows, selectNumbers } from '../database';
import { directoryMemory } from './directory';
import { saveRegistry } from './save';
import { toRegistry } from '../../../rfc/registries/entries';
import { readRegistryXml } from '../../../rfc/registries/read-xml';

/** Three times the largest. Its entries are in memory until they are saved. */
const MAX_BYTES = 12 * MEGABYTE;
const TIMEOUT_SECONDS = 60;
/** An RFC may link to a registry that IANA has yet to make, or to a page that never had a file. */
const ABSENT_FOR = 30 * DAY;

export interface RegistryOutcome {
  registry: string;
  outcome: 'fetched' | 'unchanged' | 'absent' | 'failed';
  reason?: string;
  retryAfterSeconds?: number;
}

interface StoredVersion {
  version: number | null;
  etag: string | null;
  lastModified: string | null;
  hasTables: number | null;
}

/** Never throws. */
export async function refreshRegistry(env: Env, id: string, mode: Mode): Promise<RegistryOutcome> {
  let result: RegistryOutcome;
  try {
    result = { registry: id, outcome: await fetchAndSave(env, id, mode) };
  } catch (error) {
    const retryAfterSeconds = error instanceof UpstreamError ? error.retryAfterSeconds : undefined;
    result = { registry: id, outcome: 'failed', reason: messageOf(error), retryAfterSeconds };
    const sql = 'UPDATE registries SET problem = ? WHERE id = ?';
    await ifAvailable('record problem', () => selectRows(env, sql, result.reason, id));
  }
  // An id that a caller made up is not logged.
  if (result.outcome === 'fetched' || REGISTRY_IDS.includes(id)) log('registry', { ...result });
  return result;
}

async function fetchAndSave(env: Env, id: string, mode: Mode): Promise<RegistryOutcome['outcome']> {
  const [stored] = await selectRows<StoredVersion>(
    env,
    `SELECT version, etag, last_modified AS lastModified, tables != '[]' AS hasTables FROM registries WHERE id = ?`,
    id,
  );
  const force = mode === 'force';
  const isCurrent = !force && stored?.version === REGISTRY_VERSION;
  // Another caller's load may have ended since this one looked.
  if (isCurrent && mode === 'fill') return 'unchanged';
  const fetched = await download(env, {
    ...(isCurrent && { etag: stored.etag ?? undefined, lastModified: stored.lastModified ?? undefined }),
    url: registryUrl(id, 'xml'),
    maxBytes: MAX_BYTES,
    timeoutSeconds: TIMEOUT_SECONDS,
    read: async (chunks) => toRegistry(await readRegistryXml(id, chunks)),
  });
  if (fetched.status !== 'found') {
    const sql = 'UPDATE registries SET checked_at = ?, problem = NULL WHERE id = ?';
    await selectRows(env, sql, Date.now(), id);
    return fetched.status;
  }
  const registry = fetched.value;
  if (stored?.hasTables && registry.tables.length === 0 && !registry.movedTo && !force)
    throw new Error('the file has lost all its entries');
  const insert =
    'INSERT INTO registries (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET id = id RETURNING number';
  const [number] = await selectNumbers(env, insert, id);
  if (number === undefined) throw new Error('the catalogue gave it no number');
  await saveRegistry(env, number, registry, fetched);
  directoryMemory.delete('directory');
  return 'fetched';
}

/** Adds ids that RFCs link to, for the nightly run to load. */
export async function recordRegistryIds(env: Env, ids: string[]): Promise<void> {
  const unknown = ids.filter((id) => isRegistryId(id) && !REGISTRY_IDS.includes(id));
  if (unknown.length === 0) return;
  const sql = 'INSERT OR IGNORE INTO registries (id) SELECT value FROM json_each(?)';
  await selectRows(env, sql, JSON.stringify(unknown));
}

/** Those that are stored, and with `all` also those that are shipped or that RFCs link to. */
export async function registryIds(env: Env, all: boolean): Promise<string[]> {
  const sql = 'SELECT id FROM registries WHERE edition IS NOT NULL OR (? AND checked_at < ?) ORDER BY id';
  const rows = await selectRows<{ id: string }>(env, sql, Number(all), Date.now() - ABSENT_FOR);
  return [...new Set([...(all ? REGISTRY_IDS : []), ...rows.map(({ id }) => id)])];
}

/** `failing` are the stored ones whose last check failed. */
export async function registryHealth(env: Env): Promise<{ stored: number; failing: number } | undefined> {
  const sql =
    'SELECT count(*) AS stored, count(problem) AS failing FROM registries WHERE edition IS NOT NULL';
  const [row] = await selectRows<{ stored: number; failing: number }>(env, sql);
  return row?.stored ? row : undefined;
}
