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
