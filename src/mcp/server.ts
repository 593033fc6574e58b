/** The MCP server of one request, for either generation of the protocol. */
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool as ListedTool,
} from '@modelcontextprotocol/server';
import { messageOf, shown } from '../platform/errors';
import type { Caller } from '../platform/rate-limit';
import { HOUR } from '../platform/time';
import { toolNamed, TOOLS } from '../tools';
import { callTool } from '../tools/support/call';
import { jsonSchemaOf } from '../tools/support/json-schema';
import { NAME, VERSION } from '../platform/version';
import { INSTRUCTIONS } from './instructions';
import { getPrompt, PROMPTS } from './prompts';
import { readResource, RESOURCE_TEMPLATES, RESOURCES } from './resources';

const LISTED_TOOLS = TOOLS.map(({ name, title, description, input, output }) => ({
  name,
  title,
  description,
  inputSchema: jsonSchemaOf(input),
  outputSchema: jsonSchemaOf(output),
  annotations: { readOnlyHint: true },
})) as ListedTool[];

/** The lists change only with a release. A resource has no hint, since it may hold a gap that will close. */
const FOR_AN_HOUR = { ttlMs: HOUR, cacheScope: 'public' } as const;
const CACHE_HINTS = {
  'server/discover': FOR_AN_HOUR,
  'tools/list': FOR_AN_HOUR,
  'prompts/list': FOR_AN_HOUR,
  'resources/list': FOR_AN_HOUR,
  'resources/templates/list': FOR_AN_HOUR,
};

/**
 * The SDK's low-level Server, since its McpServer would convert and register every schema again for each
 * request, and word the errors in arguments itself.
 */
export function createServer(env: Env, caller: Caller): Server {
  const server = new Server(
    { name: NAME, title: 'RFC requirements', version: VERSION },
    {
      capabilities: { tools: {}, resources: {}, prompts: {} },
      instructions: INSTRUCTIONS,
      cacheHints: CACHE_HINTS,
    },
  );
  server.setRequestHandler('tools/list', () => ({ tools: LISTED_TOOLS }));
  server.setRequestHandler('tools/call', ({ params }) =>
    answer(params.name, params.arguments ?? {}, env, caller),
  );
  server.setRequestHandler('resources/list', () => ({ resources: RESOURCES }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: RESOURCE_TEMPLATES }));
  server.setRequestHandler('resources/read', ({ params }) => readResource(params.uri, env, caller));
  server.setRequestHandler('prompts/list', () => ({ prompts: PROMPTS }));
  server.setRequestHandler('prompts/get', ({ params }) => getPrompt(params.name, params.arguments));
  // The SDK would drop the reply to a request that is cancelled in its own batch, and the batch would never end.
  server.setNotificationHandler('notifications/cancelled', () => undefined);
  return server;
}

async function answer(
  name: string,
  args: Record<string, unknown>,
  env: Env,
  caller: Caller,
): Promise<CallToolResult> {
  const tool = toolNamed(name);
  if (!tool) {
    const names = TOOLS.map((known) => known.name).join(', ');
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
