/** /admin: what rfcxml-prefetch calls. */
import { Hono } from 'hono';
import pLimit from 'p-limit';
import { z } from 'zod';
import { refresher } from '../catalog/refresher';
import { listedNumbers } from '../catalog/rfcs';
import { Refusal } from '../platform/errors';
import { runNightly } from '../prefetch/nightly';
import { LOADS_AT_ONCE, prefetchRfc } from '../prefetch/prefetch-rfc';
import { isRfcNumber } from '../rfc/document/numbers';
import type { AppEnv } from './app-env';
import { adminGuard } from './guards';

/** Each takes up to three of the free plan's 50 D1 queries. */
const MAX_RFCS = 15;

const PREFETCH_REQUEST = z.strictObject({
  rfcs: z.array(z.number().refine(isRfcNumber)).min(1).max(MAX_RFCS),
  force: z.boolean().optional(),
});

export const admin = new Hono<AppEnv>().use(adminGuard);

admin.post('/refresh', async (c) => {
  const report = await refresher(c.env).refresh();
  return c.json({ ...report, rfcs: await listedNumbers(c.env) });
});

admin.post('/prefetch', async (c) => {
  const body = await c.req.text();
  if (body.trim() === '') {
    await runNightly(c.env, Date.now());
    return c.json({ message: 'A run like the nightly one is queued; /health shows how it goes.' }, 202);
  }
  const request = PREFETCH_REQUEST.safeParse(await c.req.json().catch(() => undefined)).data;
  if (!request) {
    throw new Refusal(
      'bad_argument',
      `Send {"rfcs": [9110], "force": false} with 1 to ${MAX_RFCS} RFC numbers, or no body to start a nightly run.`,
    );
  }
  const limit = pLimit(LOADS_AT_ONCE);
  const results = request.rfcs.map((rfc) =>
    limit(() => prefetchRfc(c.env, rfc, request.force ? 'force' : 'fill')),
  );
  return c.json({ results: await Promise.all(results) });
});
