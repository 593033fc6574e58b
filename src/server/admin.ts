/** /admin: what rfcxml-prefetch and `rfcxml-mcp check` call. */
import { Hono } from 'hono';
import pLimit from 'p-limit';
import { z } from 'zod';
import { askRefresher } from '../store/catalog/refresher';
import { listedNumbers } from '../store/catalog/rfcs';
import { Refusal } from '../platform/errors';
import { runNightly } from '../store/prefetch/nightly';
import { LOADS_AT_ONCE, prefetchRfc } from '../store/prefetch/prefetch-rfc';
import { runQueries } from '../kit/run';
import { checkWrittenCitations } from '../features/citations/written-citations';
import { TIES } from '../rfc/citations/finder/quotation';
import { isRfcNumber } from '../rfc/document/numbers';
import type { AppEnv } from '../kit/http/app-env';
import { callerOf } from './caller';
import { adminSources } from './admin-sources';
import { adminGuard } from './guards';

/** Each takes up to three of the free plan's 50 D1 queries. */
const MAX_RFCS = 15;

const PREFETCH_REQUEST = z.strictObject({
  rfcs: z.array(z.number().refine(isRfcNumber)).min(1).max(MAX_RFCS),
  force: z.boolean().optional(),
});

const CITATIONS_REQUEST = z.strictObject({
  citations: z.array(
    z.strictObject({
      rfc: z.number().refine(isRfcNumber),
      section: z.string().optional(),
      isSectionDoubtful: z.boolean().optional(),
      quote: z.string().optional(),
      looseTie: z.enum(TIES).optional(),
      alsoCited: z.array(z.string()).optional(),
    }),
  ),
});

export const admin = new Hono<AppEnv>().use(adminGuard).route('/', adminSources);

admin.post('/refresh', async (c) => {
  const report = await askRefresher(c.env, (refresher) => refresher.refresh());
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

// The command finds the citations itself, so that no file has to fit in a request.
admin.post('/citations', async (c) => {
  const request = CITATIONS_REQUEST.safeParse(await c.req.json().catch(() => undefined)).data;
  if (!request) throw new Refusal('bad_argument', 'Send {"citations": [{"rfc": 9110, "section": "5.1"}]}.');
  return c.json(
    await runQueries('check', c.env, callerOf(c.req.raw, c.env), (library) =>
      checkWrittenCitations(library, request.citations),
    ),
  );
});
