/** Lists and calls some tools for an MCP server. */
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type Tool as ListedTool,
} from '@modelcontextprotocol/server';
import { messageOf, shown } from '../../platform/errors';
import type { Caller } from '../../platform/rate-limit';
import { callTool } from '../../kit/tools/call';
import { jsonSchemaOf } from '../../kit/tools/json-schema';
import type { Tool } from '../../kit/tools/tool';

/** Left out, destructiveHint and openWorldHint mean true. No tool reaches beyond the IETF's and IANA's own files. */
const ANNOTATIONS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** The list is made once; what is returned gives the handlers to the server of one request. */
export function toolHandlers(tools: Tool[]): (server: Server, env: Env, caller: Caller) => void {
  const listed = tools.map(({ name, title, description, input, output }) => ({
    name,
    title,
    description,
    inputSchema: jsonSchemaOf(input),
    outputSchema: jsonSchemaOf(output),
    annotations: ANNOTATIONS,
  })) as ListedTool[];
  return (server, env, caller) => {
    server.setRequestHandler('tools/list', () => ({ tools: listed }));
    server.setRequestHandler('tools/call', ({ params }) =>
      answer(tools, params.name, params.arguments ?? {}, env, caller),
    );
    // The SDK would drop the reply to a request that is cancelled in its own batch, and the batch would never end.
    server.setNotificationHandler('notifications/cancelled', () => undefined);
  };
}

async function answer(
  tools: Tool[],
  name: string,
  args: Record<string, unknown>,
  env: Env,
  caller: Caller,
): Promise<CallToolResult> {
  const tool = tools.find((known) => known.name === name);
  if (!tool) {
    const names = tools.map((known) => known.name).join(', ');
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `There is no tool ${shown(name)}. The tools are: ${names}.`,
    );
  }
  try {
    const reply = await callTool(tool, args, env, caller);
    return { content: [{ type: 'text', text: JSON.stringify(reply) }], structuredContent: reply };
  } catch (refusal) {
    return { content: [{ type: 'text', text: messageOf(refusal) }], isError: true };
  }
}
