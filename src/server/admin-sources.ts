/** The routes under /admin by which rfcxml-prefetch loads drafts and registries. */
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { activeDrafts } from '../store/catalog/drafts/drafts';
import { askRefresher } from '../store/catalog/refresher';
import { registryIds } from '../store/catalog/registries/refresh';
import { Refusal } from '../platform/errors';
import { prefetchDraft, prefetchRegistry } from '../store/prefetch/prefetch-source';
import { splitDraftName } from '../rfc/document/draft';
import { isRegistryId } from '../rfc/registries/registry';
import type { AppEnv } from '../kit/http/app-env';

const REQUEST = z.strictObject({ name: z.string(), force: z.boolean().default(false) });

export const adminSources = new Hono<AppEnv>();

adminSources.post('/drafts', async (c) =>
  c.json({
    list: await askRefresher(c.env, async (refresher) => refresher.refreshDrafts()),
    drafts: await activeDrafts(c.env),
  }),
);

adminSources.post('/draft', async (c) => {
  const { name, force } = await readRequest(c, splitDraftName, 'draft-ietf-oauth-v2-1');
  return c.json(await prefetchDraft(c.env, name, force));
});

adminSources.post('/registries', async (c) => c.json({ registries: await registryIds(c.env, true) }));

adminSources.post('/registry', async (c) => {
  const { name, force } = await readRequest(c, isRegistryId, 'http-status-codes');
  return c.json(await prefetchRegistry(c.env, name, force));
});

async function readRequest(
  c: Context,
  isName: (name: string) => unknown,
  sample: string,
): Promise<z.infer<typeof REQUEST>> {
  const request = REQUEST.safeParse(await c.req.json().catch(() => undefined)).data;
  if (request && isName(request.name)) return request;
  throw new Refusal('bad_argument', `Send {"name": "${sample}", "force": false}.`);
}
