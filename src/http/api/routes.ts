/** /api: the tools as plain JSON over GET. */
import { Hono } from 'hono';
import { Refusal, shown } from '../../platform/errors';
import { toolNamed, TOOLS } from '../../tools';
import { callTool } from '../../tools/support/call';
import type { AppEnv } from '../app-env';
import { allowCaching, NEVER_STORE, revalidation } from '../caching';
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
  const name = c.req.param('tool');
  const tool = toolNamed(name);
  if (!tool) {
    const names = TOOLS.map((known) => known.name).join(', ');
    throw new Refusal('no_such_route', `There is no tool ${shown(name)}. The tools are: ${names}.`);
  }
  const reply = await callTool(tool, argumentsIn(c.req.queries()), c.env, c.get('caller'));
  allowCaching(c, reply._warnings as { code: string }[] | undefined);
  return c.json(reply);
});

api.all('/:tool', (c) =>
  c.json({ error: 'Send a GET request, with the arguments in the query string.' }, 405, {
    Allow: 'GET, HEAD',
    ...NEVER_STORE,
  }),
);

/** A repeated parameter is a list. The tools' own readers turn "9293" and "true" into what they stand for. */
function argumentsIn(query: Record<string, string[]>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(query).map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
}
