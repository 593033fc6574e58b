/** /api: the tools as plain JSON over GET and POST. */
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { Refusal } from '../../platform/errors';
import { TOOLS } from '../features';
import { callTool } from '../../kit/tools/call';
import { noSuchTool, type Tool } from '../../kit/tools/tool';
import { readBody } from '../../kit/http/request-body';
import type { AppEnv } from '../../kit/http/app-env';
import { allowCaching, NEVER_STORE, revalidation } from '../../kit/http/caching';
import { derived } from '../../rfc/support/derived';
import { openApiDocument } from './openapi';

/** Built on first use: a Worker has a second to start in. */
const openApi = derived(openApiDocument);

export const api = new Hono<AppEnv>().use(revalidation);

api.get('/', (c) => c.redirect('/api/openapi.json'));

api.get('/openapi.json', (c) => {
  allowCaching(c);
  return c.json(openApi(TOOLS));
});

api.get('/:tool', async (c) => {
  const reply = await callTool(toolAt(c.req.param('tool')), argumentsIn(c), c.env, c.get('caller'));
  allowCaching(c, reply._warnings as { code: string }[] | undefined);
  return c.json(reply);
});

api.post('/:tool', async (c) => {
  const tool = toolAt(c.req.param('tool'));
  const advice = 'The body is no JSON object. Send the arguments as one, such as {"rfc": 9293}.';
  const given = { ...argumentsIn(c), ...(await readBody(c, z.looseObject({}), advice)) };
  return c.json(await callTool(tool, given, c.env, c.get('caller')), 200, NEVER_STORE);
});

api.all('/:tool', (c) =>
  c.json({ error: 'Send GET with the arguments in the query string, or POST with them as JSON.' }, 405, {
    Allow: 'GET, HEAD, POST',
    ...NEVER_STORE,
  }),
);

function toolAt(name: string): Tool {
  const tool = TOOLS.find((known) => known.name === name);
  if (!tool) throw new Refusal('no_such_route', noSuchTool(name, TOOLS));
  return tool;
}

/** A repeated parameter is a list. The tools' own readers turn "9293" and "true" into what they stand for. */
function argumentsIn({ req }: Context): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(req.queries()).map(([name, values]) => [name, values.length === 1 ? values[0] : values]),
  );
}
