/** The OpenAPI 3.1 document of /api, from the tool declarations. */
import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import { REFUSAL_STATUS, type RefusalKind } from '../../platform/errors';
import { NAME, VERSION } from '../../platform/version';
import type { Tool } from '../../kit/tools/tool';

const PROBLEM = z
  .object({
    error: z.string().describe('What went wrong, and what to send instead'),
    code: z.string().optional(),
  })
  .meta({ id: 'Problem' });

const REFUSALS: Record<RefusalKind, string> = {
  argument: 'An argument is missing, unknown or cannot be used',
  absent: 'There is no such RFC, or it exists only as a PDF',
  limit: 'Too many requests; Retry-After gives the seconds to wait',
  internal: 'A fault in the server',
  unavailable: 'A source that the answer needs is out of reach',
};

export function openApiDocument(tools: Tool[]): object {
  const routes = tools.flatMap(routesOf).map((route) => ({ type: 'route' as const, route }));
  return new OpenApiGeneratorV31(routes).generateDocument({
    openapi: '3.1.0',
    info: {
      title: NAME,
      version: VERSION,
      description:
        'What an RFC requires, in its exact words. For a list, repeat the parameter. A reply with nextCursor goes on when the same request is sent with that as cursor.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [],
  });
}

function routesOf({ name, title, description, input, output }: Tool): RouteConfig[] {
  const refusals = Object.entries(REFUSAL_STATUS).map(([kind, status]) => [
    status,
    { description: REFUSALS[kind as RefusalKind], content: { 'application/json': { schema: PROBLEM } } },
  ]);
  // "get_errata" → "GetErrataReply"
  const id = `${name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Reply`;
  const route = { path: `/api/${name}`, summary: title, description };
  const answer = {
    description: 'The same value as the MCP tool gives',
    content: { 'application/json': { schema: output.meta({ id }) } },
  };
  return [
    {
      ...route,
      method: 'get',
      operationId: name,
      request: { query: input },
      responses: {
        200: { ...answer, headers: { ETag: { schema: { type: 'string' } } } },
        304: { description: 'The reply still has the ETag that If-None-Match names' },
        ...Object.fromEntries(refusals),
      },
    },
    {
      ...route,
      method: 'post',
      operationId: `${name}_post`,
      request: { body: { required: true, content: { 'application/json': { schema: input } } } },
      responses: {
        200: answer,
        413: { description: 'The body is larger than 512 KB' },
        ...Object.fromEntries(refusals),
      },
    },
  ];
}
