/** The OpenAPI 3.1 document of /api, from the tool declarations. */
import { REFUSAL_STATUS, type RefusalKind } from '../../platform/errors';
import { type JsonSchema, jsonSchemaOf } from '../../tools/json-schema';
import type { Tool } from '../../tools/tool';
import { NAME, VERSION } from '../../platform/version';

const SCHEMAS = '#/components/schemas/';

const PROBLEM: JsonSchema = {
  type: 'object',
  properties: { error: { type: 'string', description: 'What went wrong, and what to send instead' } },
  required: ['error'],
};

const REFUSALS: Record<RefusalKind, string> = {
  argument: 'An argument is missing, unknown or cannot be used',
  absent: 'There is no such RFC, or it exists only as a PDF',
  limit: 'Too many requests; Retry-After gives the seconds to wait',
  internal: 'A fault in the server',
  unavailable: 'A source that the answer needs is out of reach',
};

export function openApiDocument(tools: Tool[]): object {
  const refusals = Object.entries(REFUSALS).map(([kind, description]) => [
    kind,
    { description, content: jsonOf('Problem') },
  ]);
  return {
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
    paths: Object.fromEntries(tools.map((tool) => [`/api/${tool.name}`, { get: operationOf(tool) }])),
    components: {
      schemas: Object.fromEntries([['Problem', PROBLEM], ...tools.flatMap(replySchemas)]),
      responses: Object.fromEntries(refusals),
    },
  };
}

function operationOf(tool: Tool): object {
  const { properties = {}, required = [] } = jsonSchemaOf(tool.input);
  const parameters = Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: 'query', description, required: required.includes(name), schema };
  });
  const refusals = Object.entries(REFUSAL_STATUS).map(([kind, status]) => [
    status,
    { $ref: `#/components/responses/${kind}` },
  ]);
  return {
    operationId: tool.name,
    summary: tool.title,
    description: tool.description,
    parameters,
    responses: {
      200: {
        description: 'The same value as the MCP tool gives',
        headers: { ETag: { schema: { type: 'string' } } },
        content: jsonOf(replyName(tool)),
      },
      304: { description: 'The reply still has the ETag that If-None-Match names' },
      ...Object.fromEntries(refusals),
    },
  };
}

function jsonOf(schema: string): object {
  return { 'application/json': { schema: { $ref: SCHEMAS + schema } } };
}

/** "get_errata" → "GetErrataReply" */
function replyName({ name }: Tool): string {
  return `${name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Reply`;
}

/**
 * A reply's schema and its recursive parts. Inside an OpenAPI document "#/$defs/x" would be looked up from the
 * document's root, so each part becomes a component of its own.
 */
function replySchemas(tool: Tool): [string, unknown][] {
  const name = replyName(tool);
  const { $defs = {}, ...reply } = JSON.parse(JSON.stringify(jsonSchemaOf(tool.output)), (key, value) =>
    key === '$ref' ? SCHEMAS + name + String(value).replace(/^#(?:\/\$defs\/)?/, '') : value,
  ) as JsonSchema;
  const parts = Object.entries($defs).map(([part, schema]): [string, unknown] => [name + part, schema]);
  return [[name, reply], ...parts];
}
