/** Runs a tool for any front end: reads its arguments, logs the call, and lets only Refusals out. */
import type { z } from 'zod';
import type { Env } from '../env';
import { messageOf, Refusal, shown } from '../platform/errors';
import { Library } from '../library/library';
import { log } from '../platform/log';
import type { Caller } from '../platform/rate-limit';
import type { Tool, ToolContext } from './tool';

export function callTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
  given: Record<string, unknown>,
  env: Env,
  caller: Caller,
): Promise<z.input<Output>> {
  return withArguments(tool, given, env, caller, (args, context) => tool.run(args, context));
}

/** For a reader of the same arguments that is not the tool's own handler, such as an unpaged download. */
export async function withArguments<Input extends z.ZodObject, Result>(
  tool: Pick<Tool<Input>, 'name' | 'input'>,
  given: Record<string, unknown>,
  env: Env,
  caller: Caller,
  run: (args: z.output<Input>, context: ToolContext) => Promise<Result>,
): Promise<Result> {
  const started = Date.now();
  const library = new Library(env, caller);
  let outcome = 'ok';
  try {
    const args = readArguments(tool, given);
    return await run(args, { env, library, request: { tool: tool.name, args } });
  } catch (error) {
    if (!(error instanceof Refusal)) log('fault', { step: tool.name, error: messageOf(error) });
    const refusal =
      error instanceof Refusal
        ? error
        : new Refusal('internal', `${tool.name} failed because of a fault in the server. Try again.`);
    outcome = refusal.kind;
    throw refusal;
  } finally {
    log('call', { tool: tool.name, ...library.first, ms: Date.now() - started, outcome });
  }
}

function readArguments<Input extends z.ZodObject>(
  tool: Pick<Tool<Input>, 'name' | 'input'>,
  given: Record<string, unknown>,
): z.output<Input> {
  const known = Object.keys(tool.input.shape);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Refusal(
      'argument',
      `${tool.name} has no argument ${shown(unknown)}. It takes: ${known.join(', ')}.`,
    );
  }
  // Models send null, and forms send "", for an argument that they do not mean to set.
  const set = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== ''));
  const parsed = tool.input.safeParse(set);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return given[name] === undefined
      ? `The argument ${name} is missing. ${message}`
      : `${name} cannot be ${shown(given[name])}. ${message}`;
  });
  throw new Refusal('argument', problems.join(' '));
}
