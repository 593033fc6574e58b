/** IANA's registries in the nightly run: each is asked whether it has changed. */
import { askRefresher } from '../catalog/refresher';
import { registryIds } from '../catalog/registries/refresh';
import { quoteValue } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';

/** Nearly all answer 304, which is not worth a message each. */
const REGISTRIES_PER_MESSAGE = 20;

export interface RegistriesMessage {
  registries: string[];
}

export async function registryMessages(env: Env, problems: string[]): Promise<RegistriesMessage[]> {
  const setting = env.PREFETCH_REGISTRIES.trim().toLowerCase();
  if (setting !== 'all' && setting !== 'stored')
    problems.push(`PREFETCH_REGISTRIES is ${quoteValue(env.PREFETCH_REGISTRIES)}; write all or stored.`);
  const ids = await registryIds(env, setting === 'all');
  return Array.from({ length: Math.ceil(ids.length / REGISTRIES_PER_MESSAGE) }, (_, at) => ({
    registries: ids.slice(at * REGISTRIES_PER_MESSAGE, (at + 1) * REGISTRIES_PER_MESSAGE),
  }));
}

/** One at a time. One that fails does not hold up the others, unless IANA has asked us to wait. */
export async function refreshRegistries(
  env: Env,
  { registries }: RegistriesMessage,
): Promise<{ hasFailed: boolean; retryAfterSeconds: number }> {
  let hasFailed = false;
  for (const id of registries) {
    const result = await ifAvailable('refresh registry', async () =>
      askRefresher(env, async (refresher) => refresher.refreshRegistry(id)),
    );
    if (result?.retryAfterSeconds) return { hasFailed: true, retryAfterSeconds: result.retryAfterSeconds };
    hasFailed ||= !result || result.outcome === 'failed';
  }
  return { hasFailed, retryAfterSeconds: 0 };
}
