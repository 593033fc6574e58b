import type { Context } from 'hono';
import { Refusal, type RefusalCode } from '../../platform/errors';
import type { AppEnv } from '../http/app-env';
import { type Problem, problemOf } from '../http/problem';

export type PageContext = Context<AppEnv>;

/** A field that cannot be used is shown beside its form, where it can be put right. So are the `codes`; other errors go on. */
export async function orMistake<Answer>(
  ask: () => Answer | Promise<Answer>,
  ...codes: RefusalCode[]
): Promise<{ answer?: Answer; mistake?: Problem }> {
  try {
    return { answer: await ask() };
  } catch (error) {
    if (error instanceof Refusal && (error.kind === 'argument' || codes.includes(error.failure.code)))
      return { mistake: problemOf(error) };
    throw error;
  }
}
