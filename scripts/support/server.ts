/** Starts the built server on a free port, and talks to it with the SDK's client. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const COMMAND = fileURLToPath(new URL('../../dist/rfcxml-mcp.js', import.meta.url));

export interface Server {
  url: string;
  cacheDir: string;
  /** The Worker's log lines so far. */
  logs: Record<string, unknown>[];
  stop(): Promise<void>;
}

export interface ServerOptions {
  /** Flags of `rfcxml-mcp serve`, such as ['--mirror', folder]. */
  flags: string[];
  /** By default a new one, which is removed when the server stops. */
  cacheDir?: string;
  env?: Record<string, string>;
  /** Another build's rfcxml-mcp.js. */
  command?: string;
}

export async function startServer({
  flags,
  cacheDir: given,
  env,
  command = COMMAND,
}: ServerOptions): Promise<Server> {
  const cacheDir = given ?? mkdtempSync(join(tmpdir(), 'rfcxml-cache-'));
  const args = [command, 'serve', '--port', '0', '--cache-dir', cacheDir, ...flags];
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'exit');
  const logs: Server['logs'] = [];
  const url = await new Promise<string>((resolve, reject) => {
    void exited.then(() => reject(new Error('The server ended before it was ready.')));
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (line.startsWith('{')) logs.push(JSON.parse(line) as Record<string, unknown>);
      // The command starts the Worker again, so that a caller may not notice.
      if (line.includes('V8 fatal error')) logs.push({ event: 'crash' });
      const address = /^MCP endpoint: (\S+)\/mcp$/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
    if (!given) rmSync(cacheDir, { recursive: true, force: true });
  };
  return { url, cacheDir, logs, stop };
}

/** Opens a session, or carries on the one that is named. */
export async function connect(url: string, sessionId?: string): Promise<Client> {
  const client = new Client({ name: 'rfcxml-mcp-scripts', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { sessionId }));
  return client;
}

/** Throws the tool's message when it answers with an error. */
export async function call<Reply>(
  client: Client,
  name: string,
  args: Record<string, unknown>,
): Promise<Reply> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
  if (isError) throw new Error((content as { text: string }[])[0]?.text);
  return structuredContent as Reply;
}

export async function pages<Reply>(
  client: Client,
  name: string,
  args: Record<string, unknown>,
): Promise<Reply[]> {
  const replies: (Reply & { nextCursor?: string })[] = [];
  do replies.push(await call(client, name, { ...args, cursor: replies.at(-1)?.nextCursor }));
  while (replies.at(-1)?.nextCursor);
  return replies;
}
