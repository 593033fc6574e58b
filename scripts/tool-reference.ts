/** Writes docs/tools.md from what the running server lists. With --check it only says whether that page is stale. */
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { connect, startServer } from './support/server';

const PAGE = 'docs/tools.md';
/** Described once, in replies.md. */
const SHARED_FIELDS = ['nextCursor', '_source', '_sourceNote', '_warnings', '_standing'];

interface Schema {
  type?: string | string[];
  description?: string;
  enum?: string[];
  const?: unknown;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  $ref?: string;
  $defs?: Record<string, Schema>;
}

function resolved(schema: Schema, root: Schema): Schema {
  return { ...root.$defs?.[schema.$ref?.split('/').at(-1) ?? ''], ...schema };
}

function typeOf(given: Schema, root: Schema): string {
  const schema = resolved(given, root);
  if (schema.anyOf) return schema.anyOf.map((option) => typeOf(option, root)).join(' or ');
  if (schema.enum) return schema.enum.map((name) => `\`${name}\``).join(', ');
  if (schema.const !== undefined) return `\`${String(schema.const)}\``;
  if (schema.items) return `list of ${typeOf(schema.items, root)}`;
  if (schema.maximum) return `${schema.minimum} to ${schema.maximum}`;
  return (
    [schema.type].flat().join(' or ') + (schema.maxLength ? `, up to ${schema.maxLength} characters` : '')
  );
}

/** One line a field, nested. A shape that was spelled out further up is not spelled out again. */
function fieldLines(schema: Schema, root: Schema, seen: Map<string, string>, indent = ''): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    if (!indent && SHARED_FIELDS.includes(name)) return [];
    const inner = resolved(resolved(field, root).items ?? field, root);
    const shape = Object.keys(inner.properties ?? {}).join();
    const earlier = seen.get(shape);
    if (shape && !earlier) seen.set(shape, name);
    const label = `\`${name}${schema.required?.includes(name) ? '' : '?'}\``;
    const line = `${indent}- ${label}: ${typeOf(field, root)}${earlier ? `, like \`${earlier}\`` : ''}${field.description ? `. ${field.description}` : ''}`;
    return [line, ...(earlier ? [] : fieldLines(inner, root, seen, `${indent}  `))];
  });
}

function argumentTable(input: Schema): string {
  const rows = Object.entries(input.properties ?? {}).map(
    ([name, field]) =>
      `| \`${name}\`${input.required?.includes(name) ? ' (required)' : ''} | ${typeOf(field, input)} | ${field.description ?? ''} |`,
  );
  return ['| Argument | Type | Meaning |', '|---|---|---|', ...rows].join('\n');
}

const server = await startServer({ flags: ['--mirror', 'samples'] });
const { tools } = await (await connect(server.url)).listTools();
await server.stop();

const parts = [
  '# Tool reference',
  'Generated from the tool declarations by `npm run docs`. [Call it from a program](replies.md) has what all tools share. `?` marks a field that may be absent.',
  tools.map(({ name }) => `[\`${name}\`](#${name})`).join(' · '),
  ...tools.flatMap(({ name, description = '', inputSchema, outputSchema }) => {
    const output = outputSchema as Schema;
    return [
      `## ${name}`,
      description,
      argumentTable(inputSchema as Schema),
      'Reply:',
      fieldLines(output, output, new Map()).join('\n'),
    ];
  }),
];
const page = await format(parts.join('\n\n'), { ...(await resolveConfig(PAGE)), filepath: PAGE });

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error(`${PAGE} is stale: run "npm run docs".`);
  process.exitCode = 1;
}
