import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { onLoopback, run, temporaryFolder } from './support';

/** As much of Cloudflare's API as the real wrangler needs to deploy. Like the real one, it refuses a name twice. */
async function cloudflare() {
  const account = { created: [], uploads: [], hasR2: false };
  const named = (kind) => account.created.filter((resource) => resource.kind === kind);
  const COLLECTIONS = {
    queues: 'queue_name',
    'storage/kv/namespaces': 'title',
    'r2/buckets': 'name',
    'd1/database': 'name',
  };

  function answer(method, { pathname, searchParams }, body) {
    const path = pathname.replace(/^\/accounts\/\w+\//, '');
    const kind = Object.keys(COLLECTIONS).find((prefix) => path.startsWith(prefix));
    if (kind === 'r2/buckets' && !account.hasR2) return { error: 10042 };
    if (kind === path && method === 'POST') {
      const name = JSON.parse(body)[COLLECTIONS[kind]];
      if (named(kind).some((resource) => resource.name === name)) return { error: 10014 };
      const id = `id${account.created.length}`;
      account.created.push({
        kind,
        name,
        location: JSON.parse(body).primary_location_hint ?? JSON.parse(body).locationHint,
        id,
        uuid: id,
        queue_id: id,
        [COLLECTIONS[kind]]: name,
        producers: [],
        consumers: [],
      });
      return account.created.at(-1);
    }
    if (Number(searchParams.get('page')) > 1) return [];
    if (kind === path) {
      const listed = named(kind).filter(
        ({ name }) => !searchParams.has('name') || searchParams.getAll('name').includes(name),
      );
      return kind === 'r2/buckets' ? { buckets: listed } : listed;
    }
    if (kind && method === 'GET') {
      return (
        named(kind).find(({ name, id }) => [name, id].includes(path.split('/').at(-1))) ?? {
          error: kind === 'r2/buckets' ? 10006 : 7404,
        }
      );
    }
    if (path === 'workers/scripts/rfcxml-mcp' && method === 'PUT') account.uploads.push(body);
    if (path === 'workers/scripts') return [];
    return /^workers\/services|\/settings$/.test(path)
      ? { error: 10007 }
      : { subdomain: 'example', enabled: true, deployments: [] };
  }

  const url = await onLoopback(async (request, response) => {
    const result = answer(request.method, new URL(request.url, 'http://api'), await text(request));
    const errors = result.error ? [{ code: result.error, message: 'Refused' }] : [];
    response
      .writeHead(result.error ? 400 : 200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify({ success: !result.error, errors, messages: [], result }));
  });
  return { account, url };
}

it(
  'creates what is missing, and can be run again after a failure or a success',
  { timeout: 300_000 },
  async () => {
    const { account, url } = await cloudflare();
    const env = {
      PATH: process.env.PATH,
      HOME: temporaryFolder(),
      CLOUDFLARE_API_BASE_URL: url,
      CLOUDFLARE_API_TOKEN: 'token',
      CLOUDFLARE_ACCOUNT_ID: 'account',
    };
    const deploy = () => run('node_modules/.bin/tsx', ['scripts/deploy.ts'], { env });

    account.created.push({
      kind: 'storage/kv/namespaces',
      name: 'rfcxml-mcp-raw-files',
      title: 'rfcxml-mcp-raw-files',
      id: 'left-by-a-failed-run',
    });
    expect((await deploy()).code).toBe(1);
    account.hasR2 = true;
    for (const { code, stderr } of [await deploy(), await deploy()]) expect(code, stderr).toBe(0);

    const names = account.created.map(({ name }) => name.replace('rfcxml-mcp-', ''));
    expect(names.sort()).toEqual(['catalog', 'documents', 'prefetch', 'prefetch-dead', 'raw-files']);
    const located = account.created.filter(({ location }) => location === 'enam');
    expect(located.map(({ kind }) => kind)).toEqual(['d1/database', 'r2/buckets']);
    expect(account.uploads).toEqual(
      Array(2).fill(expect.stringContaining('"namespace_id":"left-by-a-failed-run"')),
    );
  },
);
