/** `rfcxml-mcp serve`: a port of 127.0.0.1 that relays to the cache directory's runtime, whoever owns that. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { messageOf } from '../platform/errors';
import { MINUTE, SECOND } from '../platform/time';
import { isEventStream, readWhole, type Runtime } from './runtime';

/** More than the Worker takes, so that it is the one to refuse a body; this only bounds the memory here. */
const MAX_BODY_BYTES = 1024 * 1024;
/** A quotation of 4,000 characters takes up to 36 KB in a URL. */
const MAX_HEADER_BYTES = 64 * 1024;
/** These describe one connection, and each of the two has its own. */
const HOP_HEADERS = ['connection', 'keep-alive', 'transfer-encoding', 'expect', 'upgrade'];

/** Runs until a signal ends the process. */
export async function serve(runtime: Runtime, port: number): Promise<number> {
  const server = createServer(
    { keepAliveTimeout: MINUTE, maxHeaderSize: MAX_HEADER_BYTES },
    (request, response) => void relay(runtime, request, response),
  );
  server.on('clientError', refuseUnreadable);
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

/** Node's own answer has no body. */
function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  const [status, error] =
    code === 'HPE_HEADER_OVERFLOW'
      ? [
          '431 Request Header Fields Too Large',
          `The URL and the headers are longer than ${MAX_HEADER_BYTES / 1024} KB. POST the arguments to /api/{tool} as JSON.`,
        ]
      : [
          '400 Bad Request',
          'The request could not be read as HTTP. In a URL, spaces have to be percent-encoded.',
        ];
  socket.end(
    `HTTP/1.1 ${status}\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n${JSON.stringify({ error })}`,
  );
}

/** npm passes a signal on only to the shell between it and this process, and that shell dies without passing it on. */
function endWithParent(): void {
  const { ppid } = process;
  setInterval(() => process.ppid === ppid || process.kill(process.pid, 'SIGTERM'), SECOND / 4);
}

async function relay(runtime: Runtime, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  try {
    const sent = {
      method: incoming.method,
      headers: endToEnd(incoming, 'content-length'),
      // Whole, since it may have to be sent twice.
      body: await readWhole(incoming, MAX_BODY_BYTES),
    };
    const { reply, body } = await runtime.stream(incoming.url ?? '/', sent);
    // A stream is several times slower to set up than a short reply is to send.
    const whole = isEventStream(reply) ? undefined : await readWhole(body);
    outgoing.writeHead(reply.statusCode ?? 502, endToEnd(reply));
    if (whole) outgoing.end(whole);
    else await pipeline(body, outgoing);
  } catch (error) {
    if (outgoing.headersSent) outgoing.destroy();
    else outgoing.writeHead(503, { 'Content-Type': 'text/plain', 'Retry-After': '1' }).end(messageOf(error));
  }
}

function endToEnd({ headers }: IncomingMessage, ...dropped: string[]): IncomingMessage['headers'] {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name) && !dropped.includes(name)),
  );
}
