import { download, type Fetched, MEGABYTE, type Validators } from './request';
import { toRegistry } from '../../rfc/registries/entries';
import { readRegistryXml } from '../../rfc/registries/read-xml';
import { type Registry, registryUrl } from '../../rfc/registries/registry';

/** Three times the largest. Its entries are in memory until they are saved. */
const MAX_BYTES = 12 * MEGABYTE;
const TIMEOUT_SECONDS = 60;

/** Gives a registry only once its file has been read to its end. */
export function fetchRegistry(env: Env, id: string, known: Validators = {}): Promise<Fetched<Registry>> {
  return download(env, {
    ...known,
    url: registryUrl(id, 'xml'),
    maxBytes: MAX_BYTES,
    timeoutSeconds: TIMEOUT_SECONDS,
    read: async (chunks) => toRegistry(await readRegistryXml(id, chunks)),
  });
}
