import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const BIN = join(
  dirname(createRequire(import.meta.url).resolve('wrangler/package.json')),
  'bin',
  'wrangler.js',
);

/** No metrics, no update check (it comes with the banner), and no download of a sample request.cf. */
export const QUIET = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

export function wrangler(args: string[], stdio: 'pipe' | 'inherit' = 'pipe'): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [BIN, ...args], {
    stdio,
    encoding: 'utf8',
    env: { ...process.env, ...QUIET },
  });
}

/** What the scripts read of wrangler.toml. */
export interface WranglerConfig {
  name: string;
  vars: Record<string, string>;
  kv_namespaces: { binding: string; id?: string }[];
  d1_databases: { database_name: string }[];
  r2_buckets: { bucket_name: string }[];
  queues: { consumers: { queue: string }[] };
}

export async function readWranglerConfig(): Promise<WranglerConfig> {
  Object.assign(process.env, QUIET);
  const { unstable_readConfig } = await import('wrangler');
  return unstable_readConfig({ config: 'wrangler.toml' }) as WranglerConfig;
}
