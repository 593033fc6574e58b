/** A program keeps working and a store keeps opening, for each release that is recorded in test/releases. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { describe, expect, it } from 'vitest';
import { ADMIN, askRoute } from '../../scripts/release/questions';
import { call, connect } from '../../scripts/support/server';
import { declaredFields, lost, presentFields, refusedArguments } from './schema-changes';
import { onLoopback, PREFETCH, run, serving, temporaryFolder } from './support';

function unpack(archive) {
  const folder = temporaryFolder();
  execFileSync('tar', ['-xzf', join('test/releases', archive), '-C', folder]);
  const release = JSON.parse(readFileSync(join(folder, 'release.json'), 'utf8'));
  return { ...release, documents: join(folder, 'documents'), cacheDir: join(folder, 'cache') };
}

/** What a reply says of the stored things, which no later ranking or wording may change. */
const FACTS = {
  search_rfcs: ({ results, coverage }) => ({ rfcs: results.map(({ rfc }) => rfc).sort(), coverage }),
  get_requirements: ({ requirements }) =>
    requirements.map(({ id, text, errata = [] }) => ({ id, text, errata })),
  get_errata: ({ errata }) => errata,
  get_rfc_dependencies: ({ referencedBy = [] }) => referencedBy,
};

/** What a released reply had, and a changed default of CHANGELOG.md takes away from the same call. */
const WITHDRAWN = {
  // The recorded statement does not say what its rule's title does.
  validate_statement: /^\.conflicts\[\]/,
  // The samples are two versions of one protocol.
  check_citations: /^\.citations\[\]\.replacement/,
};
/** Earlier releases had this limit too, and did not advertise it. */
const NEWLY_ADVERTISED = 'compare_rfcs.to has a lower maxItems';

async function expectReleasedReplies(client, { tools, calls }) {
  for (const { tool, args, reply: old } of calls) {
    const reply = await call(client, tool, args);
    const asked = `${tool} ${JSON.stringify(args)}`;
    const { outputSchema } = tools.find(({ name }) => name === tool);
    const { errorMessage } = new AjvJsonSchemaValidator().getValidator(outputSchema)(reply);
    expect.soft(errorMessage, asked).toBeUndefined();
    const missing = lost(presentFields(old), presentFields(reply));
    expect
      .soft(
        missing.filter((field) => !WITHDRAWN[tool]?.test(field)),
        asked,
      )
      .toEqual([]);
    if (old._standing) expect.soft(reply._standing, asked).toMatchObject(old._standing);
    if (FACTS[tool]) expect.soft(FACTS[tool](reply), asked).toMatchObject(FACTS[tool](old));
  }
}

describe.each(readdirSync('test/releases'))('the release in %s', (archive) => {
  it('has its tools, prompts, resources and routes still there, and its calls answered', async () => {
    const release = unpack(archive);
    const { url } = await serving({ flags: ['--mirror', release.documents], env: ADMIN });
    const client = await connect(url);

    const { tools } = await client.listTools();
    for (const { name, inputSchema, outputSchema } of release.tools) {
      const now = tools.find((tool) => tool.name === name);
      const refused = refusedArguments(inputSchema, now?.inputSchema, name);
      expect.soft(refused.filter((each) => each !== NEWLY_ADVERTISED)).toEqual([]);
      expect
        .soft(lost(declaredFields(outputSchema), declaredFields(now?.outputSchema ?? {})), name)
        .toEqual([]);
    }
    for (const { name, arguments: taken } of release.prompts) {
      const args = Object.fromEntries(taken.map(({ name }) => [name, name === 'rfc' ? '99000' : 'client']));
      expect.soft((await client.getPrompt({ name, arguments: args })).messages, name).not.toEqual([]);
    }
    for (const { uri, uriTemplate } of [...release.resources, ...release.resourceTemplates]) {
      const filled = uri ?? uriTemplate.replace('{number}', '99001').replace('{section}', '3.1');
      expect.soft((await client.readResource({ uri: filled })).contents, filled).not.toEqual([]);
    }

    await askRoute(url, { path: '/admin/refresh', method: 'POST' });
    await askRoute(url, { path: '/admin/prefetch', method: 'POST', body: '{"rfcs": [99000, 99001, 99002]}' });
    await expectReleasedReplies(client, release);
    // The spellings that the first release advertised beside today's.
    for (const to of [99001, '99001', [99001], ['99001']])
      expect.soft((await call(client, 'compare_rfcs', { from: '99000', to })).to).toEqual([99001]);
    for (const level of ['MUST', ['MUST']]) {
      expect.soft((await call(client, 'get_requirements', { rfc: 99001, level })).filter.level).toBe('MUST');
      expect
        .soft((await call(client, 'search_rfcs', { query: 'HELLO', rfc: 99001, level })).results)
        .not.toEqual([]);
    }
    for (const route of release.routes) {
      // An error that answers no request had `id: null`, which clients cannot parse; see CHANGELOG.md.
      if (route.path === '/mcp') delete route.answer.fields.id;
      expect.soft(await askRoute(url, route), route.path).toMatchObject(route.answer);
    }
  });

  it('has its flags, variables and names of stores still there', async () => {
    const { help, bindings, documents } = unpack(archive);
    const namesIn = (text) => text.match(/(?<= )--?[a-z-]+|\b[A-Z]+_[A-Z_]+/g);
    for (const [command, old] of Object.entries(help)) {
      const { stdout } = await run(`dist/${command}.js`, ['--help']);
      expect(lost(namesIn(old), namesIn(stdout)), command).toEqual([]);
    }
    const flags = ['--rfc', '99000', '--range', '99001-99002', '--concurrency', '2', '--force'];
    const env = { ...process.env, RFCXML_MIRROR: documents, RFCXML_CACHE_DIR: temporaryFolder() };
    expect(await run(PREFETCH, flags, { env })).toMatchObject({ code: 0 });
    expect(readdirSync(env.RFCXML_CACHE_DIR)).toContain('store');

    const now = JSON.parse(readFileSync('dist/bindings.json', 'utf8'));
    expect(lost(Object.keys(bindings.bindings), Object.keys(now.bindings))).toEqual([]);
    for (const kind of ['kvNamespaces', 'r2Buckets', 'd1Databases', 'durableObjects', 'queueProducers'])
      expect(now[kind]).toMatchObject(bindings[kind]);
  });

  it('has its store opened with the upstream down, in the session that it left', async () => {
    const release = unpack(archive);
    const down = await onLoopback((_, response) => response.writeHead(503).end());
    const { url } = await serving({ flags: ['--upstream', down], cacheDir: release.cacheDir });
    // Opening a document indexes it again, and that would hide an index that was lost.
    expect(release.calls[0].tool).toBe('search_rfcs');
    await expectReleasedReplies(await connect(url, release.sessionId), release);
  });
});
