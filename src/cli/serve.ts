/** `rfcxml-mcp serve`: the Worker on a port of 127.0.0.1. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, request as httpRequest, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../errors';
import type { Runtime } from './runtime';

/** Ends only when the runtime does. */
export async function serve(runtime: Runtime, port: number): Promise<number> {
  const owner = await runtime.owner(port);
  const { host } = runtime;
  if (!host && owner.port === port)
    throw new Error(`Process ${owner.pid} already serves this cache directory on port ${port}.`);
  const relay = host
    ? undefined
    : createServer((request, response) => void forward(runtime, request, response));
  if (relay) await once(relay.listen(port, '127.0.0.1'), 'listening');
  else runtime.refreshInBackground();

  const address = `http://127.0.0.1:${relay ? (relay.address() as AddressInfo).port : owner.port}`;
  console.log(`MCP endpoint: ${address}/mcp\nPages:        ${address}/`);
  if (relay) console.log(`Sharing the runtime of process ${owner.pid}, which has the same cache directory.`);
  const [code] = relay ? await once(relay, 'close') : await once(host ?? process, 'exit');
  if (code !== 0) throw new Error('The local runtime ended unexpectedly.');
  return 0;
}

/** With node:http, since fetch would replace the Host header that the Worker has to check. */
async function forward(runtime: Runtime, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  try {
    const { port } = await runtime.listeningOwner();
    const { method, url: path, headers } = incoming;
    const onward = httpRequest({ host: '127.0.0.1', port, method, path, headers });
    const [reply] = (await once(incoming.pipe(onward), 'response')) as [IncomingMessage];
    onward.on('error', () => outgoing.destroy());
    reply
      .on('error', () => outgoing.destroy())
      .pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
  } catch (error) {
    outgoing.writeHead(503, { 'Content-Type': 'text/plain', 'Retry-After': '1' }).end(messageOf(error));
  }
}
