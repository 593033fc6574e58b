/** The MCP server of one request, for either generation of the protocol. */
import { Server } from '@modelcontextprotocol/server';
import type { Caller } from '../../platform/rate-limit';
import { HOUR } from '../../platform/time';
import { TOOLS } from '../tools';
import { NAME, VERSION } from '../../platform/version';
import { INSTRUCTIONS } from './instructions';
import { getPrompt, PROMPTS } from './prompts';
import { readResource, RESOURCE_TEMPLATES, RESOURCES } from './resources';
import { toolHandlers } from './tool-handlers';

const serveTools = toolHandlers(TOOLS);

/** The lists change only with a release. A resource has no hint, since it may hold a gap that will close. */
const FOR_AN_HOUR = { ttlMs: HOUR, cacheScope: 'public' } as const;
export const CACHE_HINTS = {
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
  serveTools(server, env, caller);
  server.setRequestHandler('resources/list', () => ({ resources: RESOURCES }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: RESOURCE_TEMPLATES }));
  server.setRequestHandler('resources/read', ({ params }) => readResource(params.uri, env, caller));
  server.setRequestHandler('prompts/list', () => ({ prompts: PROMPTS }));
  server.setRequestHandler('prompts/get', ({ params }) => getPrompt(params.name, params.arguments));
  return server;
}
