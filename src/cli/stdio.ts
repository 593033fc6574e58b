/** `rfcxml-mcp` with no command: each line of standard input goes to /mcp, and each reply is a line of output. */
import { createInterface } from 'node:readline';
import { ErrorCode, isJSONRPCNotification, isJSONRPCRequest } from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../platform/errors';
import { McpConnection, type Message, Refused } from './mcp-connection';
import type { Runtime } from './runtime';

/** Ends when standard input or output does, once everything that was asked has been answered. */
export async function bridgeStdio(runtime: Runtime): Promise<number> {
  await runtime.start();
  const connection = new McpConnection(runtime);
  // The SDK's StdioServerTransport drops a batch, a malformed request's id, and a last line with no line end.
  const lines = createInterface({ input: process.stdin });
  process.stdout.on('error', () => lines.close());
  const pending = new Set<Promise<unknown>>();
  for await (const line of lines) {
    if (!line.trim()) continue;
    const answering = answer(connection, line).then((reply) => {
      if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
      pending.delete(answering);
    });
    pending.add(answering);
  }
  await Promise.all(pending);
  await runtime.stop();
  return 0;
}

async function answer(connection: McpConnection, line: string): Promise<object | undefined> {
  let message: Message;
  try {
    message = JSON.parse(line) ?? {};
  } catch {
    return failure(null, { code: ErrorCode.ParseError, message: 'Parse error: the line is not JSON.' });
  }
  try {
    const replies = await connection.send(message);
    return Array.isArray(message) && replies.length > 0 ? replies : replies[0];
  } catch (cause) {
    if (isJSONRPCNotification(message)) return undefined;
    const error =
      cause instanceof Refused ? cause.error : { code: ErrorCode.InternalError, message: messageOf(cause) };
    // A refusal at the HTTP level has no id, and the client would wait for ever.
    const requests = Array.isArray(message) ? message.filter(isJSONRPCRequest) : [];
    return requests.length > 0 ? requests.map(({ id }) => failure(id, error)) : failure(message.id, error);
  }
}

function failure(id: Message['id'], error: object): object {
  return { jsonrpc: '2.0', id: id ?? null, error };
}
