/** `rfcxml-mcp` with no command: each line of standard input goes to /mcp, and each reply is a line of output. */
import { createInterface } from 'node:readline';
import { greetingKey, readGreetings } from './greetings';
import type { McpConnection, Message } from './mcp-connection';
import type { Runtime } from './runtime';

const PARSE_ERROR = { code: -32700, message: 'Parse error: the line is not JSON.' };

/** Ends when standard input or output does, once everything that was asked has been answered. */
export async function bridgeStdio(runtime: Runtime): Promise<number> {
  // Another version's tools may be others.
  const greetings = (await runtime.isOfOtherVersion()) ? undefined : readGreetings();
  const starting = runtime.start();
  // Loading the SDK takes longer than all the greetings do, so it waits for the runtime.
  // eslint-disable-next-line no-restricted-syntax -- within cli/, which no layer is above
  const connection = starting.then(async () => new (await import('./mcp-connection')).McpConnection(runtime));
  // The SDK's StdioServerTransport drops a batch, a malformed request's id, and a last line with no line end.
  const lines = createInterface({ input: process.stdin });
  process.stdout.on('error', () => lines.close());
  connection.then(
    () => greetings?.clear(),
    () => lines.close(),
  );
  const pending = new Set<Promise<unknown>>();
  for await (const line of lines) {
    if (!line.trim()) continue;
    const answering = answer(connection, line, greetings).then((reply) => {
      if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
      pending.delete(answering);
    });
    pending.add(answering);
  }
  await Promise.all(pending);
  await connection;
  await runtime.stop();
  return 0;
}

async function answer(
  connecting: Promise<McpConnection>,
  line: string,
  greetings?: Map<string, object>,
): Promise<object | undefined> {
  let message: Message;
  try {
    message = JSON.parse(line) ?? {};
  } catch {
    return { jsonrpc: '2.0', id: null, error: PARSE_ERROR };
  }
  const result = greetings?.get(greetingKey(message) ?? '');
  // A runtime that does not start ends the command, with its reason.
  const ask = (): Promise<object | undefined> =>
    connecting.then(
      (connection) => connection.answer(message),
      () => undefined,
    );
  if (!result) return ask();
  // The Worker still opens the session.
  if (message.method === 'initialize') void ask();
  return { jsonrpc: '2.0', id: message.id, result };
}
