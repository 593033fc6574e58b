import { json } from 'node:stream/consumers';
import type { Runtime } from './runtime';

/** Every page of a tool's reply. */
export async function callTool<Page>(runtime: Runtime, tool: string, args: object): Promise<Page[]> {
  const reply = await runtime.request(`/api/${tool}?${new URLSearchParams({ ...args })}`);
  const page = (await json(reply)) as Page & { error?: string; nextCursor?: string };
  if (page.error) throw new Error(page.error);
  const cursor = page.nextCursor;
  return [page, ...(cursor ? await callTool<Page>(runtime, tool, { ...args, cursor }) : [])];
}
