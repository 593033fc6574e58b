/** Reads the Worker's isolate through V8's inspector. Locally that one isolate also holds every Durable Object. */
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import WebSocket from 'ws';

const MEGABYTE = 1024 * 1024;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The most heap in use, garbage included, of readings taken back to back while the action runs. In MB. */
export async function peakHeap(
  inspectorPort: number,
  action: () => Promise<unknown>,
): Promise<{ peak: number; readings: number }> {
  const socket = new WebSocket(`ws://127.0.0.1:${inspectorPort}/core:user:rfcxml-mcp`);
  await once(socket, 'open');
  let [peak, readings] = [0, 0];
  const ask = (): void => socket.send(JSON.stringify({ id: readings + 1, method: 'Runtime.getHeapUsage' }));
  socket.on('message', (data: Buffer) => {
    const { result } = JSON.parse(data.toString()) as { result?: { usedSize: number } };
    if (!result) return;
    peak = Math.max(peak, result.usedSize / MEGABYTE);
    readings++;
    ask();
  });
  ask();
  await action();
  socket.terminate();
  return { peak, readings };
}
