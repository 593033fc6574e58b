/** The official client, connected to the Worker's /mcp. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, vi } from 'vitest';
import { ORIGIN, request } from './worker';

const MAX_REPLY_CHARACTERS = 40_000;

export async function connect(options = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', ORIGIN), { fetch: request }));
  // From now on the client checks each reply against the tool's output schema.
  await client.listTools();
  return client;
}

let shared;

export async function client() {
  return (shared ??= await connect());
}

async function result(name: string, args: object) {
  const reply = await (await client()).callTool({ name, arguments: args });
  expect(reply.content[0].text.length).toBeLessThanOrEqual(MAX_REPLY_CHARACTERS);
  return reply;
}

/** The reply of a call that has to succeed. */
export async function call(name: string, args: object) {
  const { isError, content, structuredContent } = await result(name, args);
  if (isError) throw new Error(content[0].text);
  expect(content[0].text).toBe(JSON.stringify(structuredContent));
  return structuredContent;
}

export async function pages(name: string, args: object) {
  const replies = [await call(name, args)];
  while (replies.at(-1).nextCursor)
    replies.push(await call(name, { ...args, cursor: replies.at(-1).nextCursor }));
  return replies;
}

/** One list, joined over all pages. */
export async function collect(field: string, name: string, args: object) {
  return (await pages(name, args)).flatMap((page) => page[field] ?? []);
}

/** Waits until the RFCs that update one have been read, behind the first call. */
export function untilUpdatesRead(rfc: number) {
  const isRead = async () => {
    const { coverage } = await call('get_updates', { rfc });
    expect(coverage.read).toBe(coverage.updaters);
  };
  return vi.waitFor(isRead, { timeout: 40_000, interval: 50 });
}

/** The message of a call that has to fail. */
export async function refusal(name: string, args: object) {
  const { isError, content } = await result(name, args);
  expect(isError, `${name} answered: ${content[0].text.slice(0, 200)}`).toBe(true);
  return content[0].text;
}
