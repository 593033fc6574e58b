import type { Context } from 'hono';
import { Refusal } from '../../platform/errors';
import type { AppEnv } from '../app-env';
import { type Problem, problemOf } from '../problem';

export type PageContext = Context<AppEnv>;

/** A field that cannot be used is shown beside its form, where it can be put right. Other errors go on. */
export async function orMistake<Answer>(
  ask: () => Answer | Promise<Answer>,
): Promise<{ answer?: Answer; mistake?: Problem }> {
  try {
    return { answer: await ask() };
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'argument') return { mistake: problemOf(error) };
    throw error;
  }
}
