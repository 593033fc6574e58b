/** A call waits for what its answer depends on. Neither the stdio bridge nor the relay may get in its way. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MCP, sampleUpstream, serving, temporaryFolder } from './support';

const CALL = { name: 'get_requirements', arguments: { rfc: 99001, section: '3.2' } };
const PROTOCOLS = { 2025: {}, 2026: { versionNegotiation: { mode: { pin: '2026-07-28' } } } };
/** Longer than a call waits. */
const env = { UPSTREAM_TIMEOUT_SECONDS: '100' };

/** A server that owns a cache directory and still lacks the errata, and clients of commands that are attached to it. */
async function withErrataHeldBack() {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const flags = ['--upstream', await sampleUpstream((name) => (name === 'errata.json' ? held : undefined))];
  const cacheDir = temporaryFolder();
  const owner = await serving({ flags, cacheDir, env });
  const { url } = await serving({ flags, cacheDir, env });
  const transports = [
    () => new StreamableHTTPClientTransport(new URL('/mcp', url)),
    () =>
      new StdioClientTransport({
        command: MCP,
        args: ['--cache-dir', cacheDir, ...flags],
        env,
        stderr: 'ignore',
      }),
  ];
  const connect = async (transport, options) => {
    const client = new Client({ name: 'e2e', version: '1' }, options);
    await client.connect(transport());
    onTestFinished(() => client.close());
    return client;
  };
  const clients = await Promise.all(
    transports.flatMap((transport) => Object.values(PROTOCOLS).map((options) => connect(transport, options))),
  );
  return { clients, owner, release: () => release() };
}

/** Resolves once every client has been told that the errata are loading. */
async function callWithProgress(clients) {
  const messages = clients.map(() => []);
  const replies = Promise.all(
    clients.map((client, at) =>
      client.callTool(CALL, { onprogress: ({ message }) => messages[at].push(message) }),
    ),
  );
  await vi.waitFor(
    () =>
      expect(messages).toEqual(
        clients.map(() => expect.arrayContaining([expect.stringMatching(/^Loading .*errata/)])),
      ),
    { timeout: 20_000 },
  );
  return { replies };
}

const correctionIn = ({ structuredContent }) => structuredContent.requirements[1].errata?.[0].corrected;
const FOUR_CORRECTIONS = Array(4).fill(expect.stringContaining('error 5'));

describe('a call that waits, over the relay and over stdio, in both protocols', () => {
  it('reports its progress while it waits, and then gives the whole answer', async () => {
    const { clients, release } = await withErrataHeldBack();
    expect(clients.map((client) => client.getNegotiatedProtocolVersion().slice(0, 4))).toEqual([
      '2025',
      '2026',
      '2025',
      '2026',
    ]);
    const { replies } = await callWithProgress(clients);
    release();
    expect((await replies).map(correctionIn)).toEqual(FOUR_CORRECTIONS);
  });

  it('is answered by the next owner when its own goes in the middle of the stream', async () => {
    const { clients, owner, release } = await withErrataHeldBack();
    const { replies } = await callWithProgress(clients);
    await owner.stop();
    release();
    expect((await replies).map(correctionIn)).toEqual(FOUR_CORRECTIONS);
  });

  it('is answered when its time is up, after a connection that was silent all along', async () => {
    const { clients } = await withErrataHeldBack();
    for (const reply of await Promise.all(clients.map((client) => client.callTool(CALL)))) {
      expect(correctionIn(reply)).toBeUndefined();
      expect(JSON.stringify(reply.structuredContent)).toContain('errata_unknown');
    }
  });
});
