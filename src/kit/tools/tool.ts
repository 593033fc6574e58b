/** One declaration per tool. MCP, /api, OpenAPI and the tool reference all come from it. */
import type { z } from 'zod';
import { quoteValue } from '../../platform/errors';
import type { Library } from '../../store/library/library';

export interface ToolContext {
  library: Library;
  /** The tool and its arguments, for `paginate`. */
  request: { tool: string; args: Record<string, unknown> };
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  /** Tells a model when to choose it. */
  description: string;
  /** A strict object of arguments such as those in arguments.ts. */
  input: Input;
  output: Output;
  /** The fragment of an address in `rfc` serves as a missing `section`. */
  readsFragment?: boolean;
  /** Throws a Refusal for what the caller can put right. */
  run(args: z.output<Input>, context: ToolContext): Promise<z.input<Output>>;
}

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  return tool;
}

export function noSuchTool(name: string, tools: Tool[]): string {
  return `There is no tool ${quoteValue(name)}. The tools are: ${tools.map((tool) => tool.name).join(', ')}.`;
}
