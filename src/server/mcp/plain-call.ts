/**
 * Most requests are one well-formed call of a tool. The SDK takes longer to build a server for one, and to check each
 * message three times, than most tools take to answer. Anything else, and anything amiss, is left to the SDK.
 */
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Caller } from '../../platform/rate-limit';
import { TOOLS } from '../features';
import { resultOf } from './server';

const PLAIN_CALL = z.strictObject({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.int(), z.string()]),
  method: z.literal('tools/call'),
  params: z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()).optional() }),
});

/** The function that answers it, if the request is such a call in a protocol of 2025. */
export function plainCall(
  { headers }: Request,
  body: unknown,
): ((env: Env, caller: Caller) => Promise<Response>) | undefined {
  const { data } = PLAIN_CALL.safeParse(body);
  const tool = TOOLS.find(({ name }) => name === data?.params.name);
  const version = headers.get('MCP-Protocol-Version');
  const isPlain =
    headers.get('Content-Type') === 'application/json' &&
    ['application/json', 'text/event-stream'].every((type) => headers.get('Accept')?.includes(type)) &&
    (version === null || SUPPORTED_PROTOCOL_VERSIONS.includes(version));
  if (!data || !tool || !isPlain) return undefined;
  return async (env, caller) => {
    const { structuredContent, content, ...rest } = await resultOf(tool, data.params.arguments, env, caller);
    const message = JSON.stringify({ jsonrpc: '2.0', id: data.id, result: { content, ...rest } });
    // The text is the JSON of the structured content, which need not be printed again.
    const body = structuredContent
      ? `${message.slice(0, -2)},"structuredContent":${content[0].text}}}`
      : message;
    return new Response(body, { headers: { 'Content-Type': 'application/json' } });
  };
}
