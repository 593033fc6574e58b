/** The MCP server of one request, for either generation of the protocol. */
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type TextContent,
  type Tool as ListedTool,
} from '@modelcontextprotocol/server';
import { callTool } from '../../kit/tools/call';
import { noSuchTool, type Tool } from '../../kit/tools/tool';
import { ifAvailable } from '../../platform/availability';
import { messageOf } from '../../platform/errors';
import type { Caller } from '../../platform/rate-limit';
import { HOUR } from '../../platform/time';
import { NAME, VERSION } from '../../platform/version';
import { Wait } from '../../platform/wait';
import { readResource, RESEARCH_TOOLS, RESOURCE_TEMPLATES, RESOURCES, TOOLS } from '../features';
import { INSTRUCTIONS } from './instructions';
import { getPrompt, PROMPTS } from './prompts';
import { z } from 'zod';
import { derived } from '../../rfc/support/derived';

/** Left out, destructiveHint and openWorldHint mean true. No tool reaches beyond the IETF's and IANA's own files. */
const ANNOTATIONS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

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
  server.setRequestHandler('resources/list', () => ({ resources: RESOURCES }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: RESOURCE_TEMPLATES }));
  server.setRequestHandler('resources/read', ({ params }) => readResource(params.uri, env, caller));
  server.setRequestHandler('prompts/list', () => ({ prompts: PROMPTS }));
  server.setRequestHandler('prompts/get', ({ params }) => getPrompt(params.name, params.arguments));
  return withTools(server, TOOLS, env, caller);
}

export function createResearchServer(env: Env, caller: Caller): Server {
  const about = { name: NAME, title: 'RFC research', version: VERSION };
  const server = new Server(about, { capabilities: { tools: {} }, cacheHints: CACHE_HINTS });
  return withTools(server, RESEARCH_TOOLS, env, caller);
}

function withTools(server: Server, tools: Tool[], env: Env, caller: Caller): Server {
  server.setRequestHandler('tools/list', () => ({ tools: tools.map(listed) }));
  server.setRequestHandler('tools/call', ({ params }, context) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, noSuchTool(params.name, tools));
    return resultOf(tool, params.arguments, env, caller, waitOf(context));
  });
  // The SDK would drop the reply to a request that is cancelled in its own batch, and the batch would never end.
  server.setNotificationHandler('notifications/cancelled', () => undefined);
  return server;
}

export async function resultOf(
  tool: Tool,
  args: Record<string, unknown> = {},
  env: Env,
  caller: Caller,
  wait?: Wait,
): Promise<CallToolResult & { content: [TextContent] }> {
  try {
    const reply = await callTool(tool, args, env, caller, wait);
    return { content: [{ type: 'text', text: JSON.stringify(reply) }], structuredContent: reply };
  } catch (refusal) {
    return { content: [{ type: 'text', text: messageOf(refusal) }], isError: true };
  }
}

/** Tells a client that has asked for progress what is loading. How much is left is not known, so there is no total. */
function waitOf({ mcpReq }: ServerContext): Wait | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return new Wait(undefined, (message) => {
    const params = { progressToken, progress: ++progress, message };
    void ifAvailable('send progress', () => mcpReq.notify({ method: 'notifications/progress', params }));
  });
}

function listed({ name, title, description, input, output }: Tool): ListedTool {
  const schemas = { inputSchema: jsonSchemaOf(input), outputSchema: jsonSchemaOf(output) };
  return { name, title, description, ...schemas, annotations: ANNOTATIONS } as ListedTool;
}

/**
 * Built once. Seen from the input side a reply's objects are open, so a client that has cached the schema
 * still accepts a field that a later release adds.
 */
const jsonSchemaOf = derived((schema: z.ZodObject): object => {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  // zod cannot tell that a preprocessed argument is required.
  rest.required = Object.keys(schema.shape).filter((name) => !(schema.shape[name] instanceof z.ZodOptional));
  // An argument hides a keyword by setting it to undefined.
  return JSON.parse(JSON.stringify(rest)) as object;
});
