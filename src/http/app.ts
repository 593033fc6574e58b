import { Hono } from 'hono';
import { lastRun } from '../catalog/runs';
import { attempt } from '../log';
import { handleMcp } from '../mcp/endpoint';
import { rpcError } from '../mcp/rpc-error';
import { NAME, VERSION } from '../version';
import { admin } from './admin';
import type { AppEnv } from './app-env';
import { originGuard, rateGuard, sizeGuard } from './guards';
import { problemOf } from './problem';

export const app = new Hono<AppEnv>({ strict: false });

app.use(originGuard, sizeGuard);
app.route('/admin', admin);
app.use(rateGuard);

app.all('/mcp', (c) => handleMcp(c.req.raw, c.env, c.get('caller')));

app.get('/health', async (c) => {
  const catalog = await attempt('read last run', async () => ({ lastRun: (await lastRun(c.env)) ?? null }));
  return c.json({ status: catalog ? 'ok' : 'degraded', name: NAME, version: VERSION, ...catalog });
});

app.onError((error, c) => {
  const { status, message, headers } = problemOf(error);
  return c.req.path === '/mcp'
    ? rpcError(status, message, headers)
    : c.json({ error: message }, status, headers);
});
