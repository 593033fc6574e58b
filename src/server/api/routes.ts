/** /api: the tools as plain JSON over GET and POST. */
import { Hono, type HonoRequest } from 'hono';
import { Refusal, shown } from '../../platform/errors';
import { toolNamed, TOOLS } from '../tools';
import { callTool } from '../../kit/tools/call';
import type { Tool } from '../../kit/tools/tool';
import type { AppEnv } from '../../kit/http/app-env';
import { allowCaching, NEVER_STORE, revalidation } from '../../kit/http/caching';
import { openApiDocument } from './openapi';

/** Built on first use: a Worker has a second to start in. */
let openApi: string | undefined;

export const api = new Hono<AppEnv>().use(revalidation);

api.get('/', (c) => c.redirect('/api/openapi.json'));

api.get('/openapi.json', (c) => {
  allowCaching(c);
  return c.body((openApi ??= JSON.stringify(openApiDocument(TOOLS))), 200, {
    'Content-Type': 'application/json',
  });
});

api.get('/:tool', async (c) => {
  const reply = await callTool(
    toolAt(c.req.param('tool')),
    argumentsIn(c.req.queries()),
    c.env,
    c.get('caller'),
  );
  allowCaching(c, reply._warnings as { code: string }[] | undefined);
  return c.json(reply);
});

api.post('/:tool', async (c) => {
  const tool = toolAt(c.req.param('tool'));
  const given = { ...argumentsIn(c.req.queries()), ...(await bodyOf(c.req)) };
  return c.json(await callTool(tool, given, c.env, c.get('caller')), 200, NEVER_STORE);
});

api.all('/:tool', (c) =>
  c.json({ error: 'Send GET with the arguments in the query string, or POST with them as JSON.' }, 405, {
    Allow: 'GET, HEAD, POST',
    ...NEVER_STORE,
  }),
);

function toolAt(name: string): Tool {
  const tool = toolNamed(name);
  if (tool) return tool;
  const names = TOOLS.map((known) => known.name).join(', ');
  throw new Refusal('no_such_route', `There is no tool ${shown(name)}. The tools are: ${names}.`);
}

async function bodyOf(request: HonoRequest): Promise<object> {
  const body: unknown = await request.json().catch(() => undefined);
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  throw new Refusal(
    'bad_argument',
    'The body is no JSON object. Send the arguments as one, such as {"rfc": 9293}.',
  );
}

/** A repeated parameter is a list. The tools' own readers turn "9293" and "true" into what they stand for. */
function argumentsIn(query: Record<string, string[]>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(query).map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
}
