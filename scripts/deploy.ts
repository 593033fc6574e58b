/**
 * Deploys to the Cloudflare account that wrangler is logged in to. wrangler creates the KV namespace, the bucket
 * and the database where they are missing, but not the queues. Arguments are passed on, such as --dry-run.
 */
import { QUIET, wrangler } from './support/wrangler';

Object.assign(process.env, QUIET);
const { unstable_readConfig } = await import('wrangler');
const { consumers = [] } = unstable_readConfig({ config: 'wrangler.toml' }).queues as {
  consumers?: { queue: string }[];
};
const passedOn = process.argv.slice(2);

function exists(queue: string): boolean {
  return wrangler(['queues', 'info', queue]).status === 0;
}

for (const { queue } of passedOn.includes('--dry-run') ? [] : consumers) {
  // The first question fails for a user who is not logged in; creating asks them to, and may then find the queue there.
  if (!exists(queue) && wrangler(['queues', 'create', queue], 'inherit').status !== 0 && !exists(queue)) {
    console.error(`The queue ${queue} could not be created, so nothing was deployed.`);
    process.exit(1);
  }
}
process.exit(wrangler(['deploy', ...passedOn], 'inherit').status ?? 1);
