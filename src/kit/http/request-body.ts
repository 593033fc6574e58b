import type { Context } from 'hono';
import type { z } from 'zod';
import { Refusal } from '../../platform/errors';

/** A JSON body. Any other is refused with `advice`. */
export async function readBody<Body>(c: Context, schema: z.ZodType<Body>, advice: string): Promise<Body> {
  const body = schema.safeParse(await c.req.json().catch(() => undefined));
  if (body.success) return body.data;
  throw new Refusal('bad_argument', advice);
}
