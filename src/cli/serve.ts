/** `rfcxml-mcp serve`: a port of 127.0.0.1 that relays to the cache directory's runtime, whoever owns that. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../platform/errors';
import { MINUTE, SECOND } from '../platform/time';
import type { Runtime } from './runtime';

/** More than the Worker takes, so that it is the one to refuse a body; this only bounds the memory here. */
const MAX_BODY_BYTES = 128 * 1024;
/** These describe one connection, and each of the two has its own. */
const HOP_HEADERS = ['connection', 'keep-alive', 'transfer-encoding', 'expect'];

/** Runs until a signal ends the process. */
export async function serve(runtime: Runtime, port: number): Promise<number> {
  const server = createServer(
    { keepAliveTimeout: MINUTE },
    (request, response) => void relay(runtime, request, response),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`Port ${port} is in use; choose another with --port.`)
      : error;
  });
  if (process.env.npm_lifecycle_event === 'start') endWithParent();
  await runtime.start();
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  console.log(`MCP endpoint: ${address}/mcp\nPages:        ${address}/`);
  await once(server, 'close');
  return 0;
}

/** npm passes a signal on only to the shell between it and this process, and that shell dies without passing it on. */
function endWithParent(): void {
  const { ppid } = process;
  setInterval(() => process.ppid === ppid || process.kill(process.pid, 'SIGTERM'), SECOND / 4);
}

async function relay(runtime: Runtime, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  try {
    const body = await readBody(incoming);
    const headers = endToEnd(incoming, 'content-length');
    const reply = await runtime.request(incoming.url ?? '/', () => ({
      method: incoming.method,
      headers,
      body,
    }));
    await pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, endToEnd(reply)));
  } catch (error) {
    if (outgoing.headersSent) outgoing.destroy();
    else outgoing.writeHead(503, { 'Content-Type': 'text/plain', 'Retry-After': '1' }).end(messageOf(error));
  }
}

/** Whole, since it may have to be sent twice. */
async function readBody(incoming: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  incoming.on('data', (chunk: Buffer) => {
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    size += chunk.length;
  });
  await once(incoming, 'end');
  return Buffer.concat(chunks);
}

function endToEnd({ headers }: IncomingMessage, ...dropped: string[]): IncomingMessage['headers'] {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name) && !dropped.includes(name)),
  );
}
