/**
 * Deploys to the Cloudflare account that wrangler is logged in to, creating what is missing. Arguments are passed
 * on to `wrangler deploy`, such as --dry-run.
 */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readWranglerConfig, wrangler } from './support/wrangler';

/** Beside wrangler.toml, whose paths are relative to it. */
const CONFIG_WITH_ID = 'wrangler.deploy.toml';
/** Hosted assistants call from North America, wherever their users are. */
const LOCATION = process.env.RFCXML_LOCATION || 'enam';

/** wrangler does not create queues by itself. */
function ensureQueue(queue: string): void {
  const exists = (): boolean => wrangler(['queues', 'info', queue]).status === 0;
  // The first question fails for a user who is not logged in; creating asks them to, and may then find the queue there.
  if (exists() || wrangler(['queues', 'create', queue], 'inherit').status === 0 || exists()) return;
  console.error(`The queue ${queue} could not be created, so nothing was deployed.`);
  process.exit(1);
}

/** wrangler would put them near whoever deploys, and neither can be moved later. */
function ensureLocated(command: string[], name: string): void {
  // `info` would need the right to read the account's analytics too.
  if (
    wrangler([...command, 'list'])
      .stdout.split(/[^\w-]+/)
      .includes(name)
  )
    return;
  const create = [...command, 'create', name, '--location', LOCATION, '--update-config=false'];
  if (wrangler(create, 'inherit').status === 0) return;
  console.error(`${name} could not be created, so nothing was deployed.`);
  process.exit(1);
}

/**
 * wrangler finds a bucket and a database again by name, but a KV namespace only through a deployed Worker. After
 * a first deployment that failed halfway it would try to create the namespace again, and fail for good.
 */
function existingNamespace(worker: string, binding: string): string | undefined {
  const { status, stdout } = wrangler(['kv', 'namespace', 'list']);
  const namespaces =
    status === 0 ? (JSON.parse(stdout.slice(stdout.search(/^\[/m))) as { id: string; title: string }[]) : [];
  return namespaces.find(({ title }) => title === `${worker}-${binding.toLowerCase().replaceAll('_', '-')}`)
    ?.id;
}

const passedOn = process.argv.slice(2);
const { name, queues, kv_namespaces, d1_databases, r2_buckets } = await readWranglerConfig();
let config = readFileSync('wrangler.toml', 'utf8');

if (!passedOn.includes('--dry-run')) {
  for (const { queue } of queues.consumers) ensureQueue(queue);
  for (const { database_name } of d1_databases) ensureLocated(['d1'], database_name);
  for (const { bucket_name } of r2_buckets) ensureLocated(['r2', 'bucket'], bucket_name);
  for (const { binding } of kv_namespaces.filter(({ id }) => !id)) {
    const id = existingNamespace(name, binding);
    if (id) config = config.replace(`binding = "${binding}"`, (line) => `${line}\nid = "${id}"`);
  }
}
writeFileSync(CONFIG_WITH_ID, config);
const { status } = wrangler(['deploy', '--config', CONFIG_WITH_ID, ...passedOn], 'inherit');
rmSync(CONFIG_WITH_ID);
process.exit(status ?? 1);
