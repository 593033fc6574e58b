/** The pages' way to the tools. */
import type { Context } from 'hono';
import type { z } from 'zod';
import { Refusal } from '../../platform/errors';
import { callTool } from '../../tools/call';
import type { Tool } from '../../tools/tool';
import type { AppEnv } from '../app-env';
import { type Problem, problemOf } from '../problem';

export type PageContext = Context<AppEnv>;
export type Reply<T extends { output: z.ZodObject }> = z.input<T['output']>;

export function ask<Input extends z.ZodObject, Output extends z.ZodObject>(
  c: PageContext,
  tool: Tool<Input, Output>,
  args: Record<string, unknown>,
): Promise<z.input<Output>> {
  return callTool(tool, args, c.env, c.get('caller'));
}

/** Every page of the reply: a browser has no limit on the size of an answer. */
export async function askAll<Input extends z.ZodObject, Output extends z.ZodObject>(
  c: PageContext,
  tool: Tool<Input, Output>,
  args: Record<string, unknown>,
): Promise<[z.input<Output>, ...z.input<Output>[]]> {
  let last = await ask(c, tool, args);
  const replies: [z.input<Output>, ...z.input<Output>[]] = [last];
  while (last.nextCursor) {
    last = await ask(c, tool, { ...args, cursor: last.nextCursor });
    replies.push(last);
  }
  return replies;
}

/** A field that cannot be used is shown beside its form, where it can be put right. Other errors go on. */
export async function orMistake<Answer>(
  asked: Promise<Answer>,
): Promise<{ answer?: Answer; mistake?: Problem }> {
  try {
    return { answer: await asked };
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'argument') return { mistake: problemOf(error) };
    throw error;
  }
}
