import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { registryHealth } from '../store/catalog/registries/refresh';
import { lastRun } from '../store/catalog/runs';
import { cacheDirectoryProblem, explainError } from '../platform/cache-directory';
import { withAdvice, Refusal, quoteValue } from '../platform/errors';
import { ifAvailable } from '../platform/availability';
import { handleMcp } from './mcp/endpoint';
import { createResearchServer } from './mcp/server';
import { rpcError } from './mcp/rpc-error';
import { NAME, VERSION } from '../platform/version';
import { admin } from './admin';
import { api } from './api/routes';
import type { AppEnv } from '../kit/http/app-env';
import { NEVER_STORE } from '../kit/http/caching';
import { originGuard, rateGuard, securityHeaders, sizeGuard } from './guards';
import { assets } from './pages/assets';
import { errorPage } from './pages/error-page';
import { isPostedForm, pages } from './pages/routes';
import { problemOf } from '../kit/http/problem';

/** Programs ask for these, so their errors are JSON. MCP clients look under /.well-known for OAuth. */
const JSON_ROUTES = /^\/(?:api|admin|health|mcp|\.well-known)(?:\/|$)/;

export const app = new Hono<AppEnv>({ strict: false });

app.use(securityHeaders, originGuard, sizeGuard);
app.route('/admin', admin);
// The page that tells of the rate limit needs its stylesheet.
app.route('/', assets);
app.use(rateGuard);

app.all('/mcp', (c) => handleMcp(c.req.raw, c.env, c.get('caller')));
app.all('/mcp/research', (c) => handleMcp(c.req.raw, c.env, c.get('caller'), createResearchServer));

app.get('/health', async (c) => {
  const catalog = await ifAvailable('read last run', async () => ({
    lastRun: (await lastRun(c.env)) ?? null,
    registries: await registryHealth(c.env),
  }));
  const problem = await cacheDirectoryProblem(c.env);
  const status = catalog && !problem ? 'ok' : 'degraded';
  return c.json({ status, problem, name: NAME, version: VERSION, ...catalog });
});

app.route('/api', api);
app.route('/', pages);

app.notFound((c) =>
  answerError(new Refusal('no_such_route', `There is nothing at ${quoteValue(c.req.path)}.`), c),
);
app.onError(answerError);

async function answerError(error: unknown, c: Context<AppEnv>): Promise<Response> {
  const problem = problemOf(
    error instanceof HTTPException ? error : await explainError(c.env, 'The request', error),
  );
  const { status, code, headers } = problem;
  const message = withAdvice(problem);
  if (['/mcp', '/mcp/research'].includes(c.req.path)) return rpcError(status, message, headers);
  const isPage = (['GET', 'HEAD'].includes(c.req.method) && !JSON_ROUTES.test(c.req.path)) || isPostedForm(c);
  return isPage
    ? errorPage(c, problem)
    : c.json({ error: message, code }, status, { ...headers, ...NEVER_STORE });
}
