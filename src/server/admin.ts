/** /admin: what rfcxml-prefetch and `rfcxml-mcp check` call. */
import { Hono } from 'hono';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { AppEnv } from '../kit/http/app-env';
import { readBody } from '../kit/http/request-body';
import { runCall } from '../kit/run';
import { Wait } from '../platform/wait';
import { WRITTEN_CITATION } from '../rfc/citations/finder/find';
import { splitDraftName } from '../rfc/document/draft';
import { documentId } from '../rfc/document/id';
import { isRfcNumber } from '../rfc/document/numbers';
import { isRegistryId } from '../rfc/registries/registry';
import { activeDrafts } from '../store/catalog/drafts/drafts';
import { refreshNow } from '../store/catalog/refresher';
import { registryIds } from '../store/catalog/registries/refresh';
import { listedNumbers } from '../store/catalog/rfcs';
import type { Library } from '../store/library/library';
import { runNightly } from '../store/prefetch/nightly';
import { LOADS_AT_ONCE, prefetchDocument, prefetchRegistry } from '../store/prefetch/prefetch';
import { adminGuard } from './guards';
import { checkWrittenCitations } from '../features/citations/written-citations';

/** Each takes up to three of the free plan's 50 D1 queries. */
const MAX_RFCS = 15;

const force = z.boolean().default(false);
const RFCS = z.strictObject({ rfcs: z.array(z.number().refine(isRfcNumber)).min(1).max(MAX_RFCS), force });
const DRAFT = z.strictObject({ name: z.string().refine(splitDraftName), force });
const CITATIONS = z.strictObject({ citations: z.array(WRITTEN_CITATION) });
const REGISTRY = z.strictObject({ name: z.string().refine(isRegistryId), force });

export const admin = new Hono<AppEnv>().use(adminGuard);

// `rfcxml-mcp check` finds the citations itself, so no file has to fit in a request.
admin.post('/citations', async (c) => {
  const advice = 'Send {"citations": [{"rfc": 9110, "section": "5.1"}]}.';
  const { citations } = await readBody(c, CITATIONS, advice);
  // The command has no client that gives up, and its verdict must not depend on who was quicker.
  const check = (library: Library): Promise<object> => checkWrittenCitations(library, citations);
  return c.json(await runCall('check', c.env, c.get('caller'), check, new Wait(Infinity)));
});

admin.post('/refresh', async (c) => {
  const [index, errata] = await Promise.all([refreshNow(c.env, 'index'), refreshNow(c.env, 'errata')]);
  return c.json({ index, errata, rfcs: await listedNumbers(c.env) });
});

admin.post('/prefetch', async (c) => {
  if ((await c.req.text()).trim() === '') {
    await runNightly(c.env, Date.now());
    return c.json({ message: 'A run like the nightly one is queued; /health shows how it goes.' }, 202);
  }
  const advice = `Send {"rfcs": [9110], "force": false} with 1 to ${MAX_RFCS} RFC numbers, or no body to start a nightly run.`;
  const { rfcs, force } = await readBody(c, RFCS, advice);
  const limit = pLimit(LOADS_AT_ONCE);
  const results = rfcs.map(async (rfc) => ({
    rfc,
    ...(await limit(prefetchDocument, c.env, documentId(rfc), force ? 'force' : 'fill')),
  }));
  return c.json({ results: await Promise.all(results) });
});

admin.post('/drafts', async (c) =>
  c.json({ list: await refreshNow(c.env, 'drafts'), drafts: await activeDrafts(c.env) }),
);

admin.post('/draft', async (c) => {
  const { name, force } = await readBody(c, DRAFT, 'Send {"name": "draft-ietf-oauth-v2-1", "force": false}.');
  return c.json(await prefetchDocument(c.env, documentId(name), force ? 'force' : 'fill'));
});

admin.post('/registries', async (c) => c.json({ registries: await registryIds(c.env, true) }));

admin.post('/registry', async (c) => {
  const { name, force } = await readBody(c, REGISTRY, 'Send {"name": "http-status-codes", "force": false}.');
  return c.json(await prefetchRegistry(c.env, name, force));
});
