/** The middleware that every request passes. */
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';
import { quoteValue } from '../platform/errors';
import { SESSION_HEADER } from './mcp/session';
import { enforceRateLimit } from '../platform/rate-limit';
import type { AppEnv } from '../kit/http/app-env';
import { callerOf } from './caller';

/** The longest argument has 50,000 characters, and each may take 6 bytes as JSON, or 9 in a form. */
const MAX_BODY_BYTES = 512 * 1024;
export const LOOPBACK = /^(?:https?:\/\/)?(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?$/i;

const anyOrigin = cors({
  allowMethods: ['GET', 'POST', 'DELETE'],
  exposeHeaders: [SESSION_HEADER, 'Retry-After', 'ETag'],
  maxAge: 86400,
});

/**
 * A deployed server is public and has no cookies, so any page may call it. A local one must not be reachable
 * from a page on the web, directly or by DNS rebinding.
 */
export const originGuard: MiddlewareHandler<AppEnv> = (c, next) => {
  if (c.env.RFCXML_LOCAL) {
    const headers = { Host: c.req.header('Host') ?? new URL(c.req.url).host, Origin: c.req.header('Origin') };
    for (const [name, value] of Object.entries(headers)) {
      if (value !== undefined && !LOOPBACK.test(value)) {
        throw new HTTPException(403, {
          message: `A local server answers only localhost; the ${name} header is ${quoteValue(value)}.`,
        });
      }
    }
    // An <img> or an <iframe> sends no Origin. A link that the user follows is fine.
    const isEmbedded =
      c.req.header('Sec-Fetch-Site') === 'cross-site' && c.req.header('Sec-Fetch-Dest') !== 'document';
    if (isEmbedded && headers.Origin === undefined) {
      throw new HTTPException(403, { message: 'A local server cannot be embedded in another site.' });
    }
  }
  return c.req.header('Origin') === undefined ? next() : anyOrigin(c, next);
};

const forBrowsers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    styleSrc: ["'self'"],
    scriptSrc: ["'self'"],
    imgSrc: ["'self'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
  // An address may hold what someone searched for. With no-referrer, our own forms would post with "Origin: null".
  referrerPolicy: 'same-origin',
  // That is for the owner of the domain to decide.
  strictTransportSecurity: false,
  // Any page may use the API.
  crossOriginResourcePolicy: false,
});

/** MCP is spared the work: no browser shows its replies. */
export const securityHeaders: MiddlewareHandler = (c, next) =>
  c.req.path === '/mcp' ? next() : forBrowsers(c, next);

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: () => {
    throw new HTTPException(413, { message: `The request body is larger than ${MAX_BODY_BYTES / 1024} KB.` });
  },
});

/** bodyLimit opens the body as a stream even where its length is stated, and it is then slower to read. */
export const sizeGuard: MiddlewareHandler<AppEnv> = (c, next) =>
  Number(c.req.header('Content-Length')) <= MAX_BODY_BYTES && !c.req.header('Transfer-Encoding')
    ? next()
    : limitBody(c, next);

export const rateGuard: MiddlewareHandler<AppEnv> = async (c, next) => {
  c.set('caller', await callerOf(c.req.raw, c.env));
  await enforceRateLimit(c.env, c.get('caller'), 'call');
  await next();
};

/**
 * The owner's prefetch is not rate limited, so only the token's length stops guessing. Hono's bearerAuth would
 * refuse a token with a character such as "!", which ADMIN_TOKEN may hold.
 */
export const adminGuard: MiddlewareHandler<AppEnv> = async (c, next) => {
  c.set('caller', await callerOf(c.req.raw, c.env));
  const token = /^Bearer (.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
  if (c.env.ADMIN_TOKEN && (await timingSafeEqual(token, c.env.ADMIN_TOKEN))) return next();
  await enforceRateLimit(c.env, c.get('caller'), 'call');
  if (!c.env.ADMIN_TOKEN)
    throw new HTTPException(403, { message: 'The admin routes are closed: ADMIN_TOKEN is not set.' });
  c.header('WWW-Authenticate', 'Bearer');
  throw new HTTPException(401, { message: 'Send ADMIN_TOKEN as a Bearer token.' });
};
