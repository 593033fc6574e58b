import { z } from 'zod';
import type { Library } from '../../store/library/library';
import { Refusal, quoteValue } from '../../platform/errors';
import type { Caller } from '../../platform/rate-limit';
import type { Wait } from '../../platform/wait';
import { runCall } from '../run';
import { isDocumentId } from '../../rfc/document/id';
import { readArguments } from './arguments';
import { withPlainNames } from '../names';
import { findSections } from '../sections';
import type { Tool } from './tool';

/** Runs a tool for MCP or the API. Only Refusals come out. */
export function callTool(
  tool: Tool,
  // Gemini CLI adds this argument of its own to any call.
  { wait_for_previous, ...given }: Record<string, unknown>,
  env: Env,
  caller: Caller,
  wait?: Wait,
): Promise<z.input<Tool['output']>> {
  return runCall(
    tool.name,
    env,
    caller,
    async (library) => {
      const known = Object.keys(tool.input.shape);
      const unknown = Object.keys(given).find((name) => !known.includes(name));
      if (unknown !== undefined) {
        throw new Refusal(
          'bad_argument',
          `${tool.name} has no argument ${quoteValue(unknown)}. It takes: ${known.join(', ')}.`,
        );
      }
      const sections = { takesSection: known.includes('section'), readsFragment: tool.readsFragment };
      const args = readArguments(
        tool.input,
        await withPlainNames(env, given, { ...sections, wait: library.wait }),
      );
      for (const [name, value] of Object.entries(args)) args[name] = await withRevisions(library, value);
      await unsetAllSections(library, tool, args);
      return tool.run(args, { library, request: { tool: tool.name, args } });
    },
    wait,
  );
}

/** So that a reply and its cursor name the revision of a draft that was read, also once there is a later one. */
async function withRevisions(library: Library, value: unknown): Promise<unknown> {
  if (Array.isArray(value)) return Promise.all(value.map((item) => withRevisions(library, item)));
  return isDocumentId(value) ? library.resolve(value) : value;
}

/** `section: "all"` means no filter, unless the document has a section of that name, as SPF's has for its mechanism. */
async function unsetAllSections(library: Library, tool: Tool, args: Record<string, unknown>): Promise<void> {
  const id = args.rfc ?? args.from;
  for (const name of ['section', 'sections']) {
    const isAll = [args[name]].flat().some((each) => String(each).toLowerCase() === 'all');
    if (!isAll || !(tool.input.shape[name] instanceof z.ZodOptional) || !isDocumentId(id)) continue;
    if (findSections((await library.get(id)).document, 'all').length === 0) delete args[name];
  }
}
