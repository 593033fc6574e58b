/**
 * Most requests are one well-formed call of a tool. The SDK takes longer to build a server for one, and to check each
 * message three times, than most tools take to answer. Anything else, and anything amiss, is left to the SDK.
 */
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Tool } from '../../kit/tools/tool';
import type { Caller } from '../../platform/rate-limit';
import { TOOLS } from '../features';
import { resultOf } from './server';

const PLAIN_CALL = z.strictObject({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.int(), z.string()]),
  method: z.literal('tools/call'),
  params: z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()).optional() }),
});

export interface PlainCall {
  id: string | number;
  tool: Tool;
  args?: Record<string, unknown>;
}

export function readPlainCall(message: unknown): PlainCall | undefined {
  const { data } = PLAIN_CALL.safeParse(message);
  const tool = TOOLS.find(({ name }) => name === data?.params.name);
  return data && tool && { id: data.id, tool, args: data.params.arguments };
}

/** The same for a request, whose headers have to be in order and of a protocol of 2025. */
export function plainCallIn({ headers }: Request, body: unknown): PlainCall | undefined {
  const version = headers.get('MCP-Protocol-Version');
  const isPlain =
    headers.get('Content-Type') === 'application/json' &&
    ['application/json', 'text/event-stream'].every((type) => headers.get('Accept')?.includes(type)) &&
    (version === null || SUPPORTED_PROTOCOL_VERSIONS.includes(version));
  return isPlain ? readPlainCall(body) : undefined;
}

/** The JSON-RPC response, printed. */
export async function answerPlainCall(
  { id, tool, args }: PlainCall,
  env: Env,
  caller: Caller,
): Promise<string> {
  const { structuredContent, ...result } = await resultOf(tool, args, env, caller);
  const message = JSON.stringify({ jsonrpc: '2.0', id, result });
  // The text is the JSON of the structured content, which need not be printed again.
  return structuredContent
    ? `${message.slice(0, -2)},"structuredContent":${result.content[0].text}}}`
    : message;
}

export async function plainResponse(call: PlainCall, env: Env, caller: Caller): Promise<Response> {
  return new Response(await answerPlainCall(call, env, caller), {
    headers: { 'Content-Type': 'application/json' },
  });
}
