/** The addresses that ChatGPT calls from. They are hundreds and they change, so OpenAI's own list is read. */
import { z } from 'zod';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { DAY, MINUTE, SECOND } from '../../platform/time';
import { fetchJson } from './request';

const LIST_URL = 'https://openai.com/chatgpt-connectors.json';
const LIST = z.object({ prefixes: z.array(z.object({ ipv4Prefix: z.string().optional() })) });
const KEY = 'addresses/chatgpt';
const TIMEOUT_SECONDS = 2;
const memory = new MemoryCache<string, string>(5 * MINUTE);

/** "192.0.2.0/28,198.51.100.0/24"; empty while the list is out of reach. */
export async function chatGptAddresses(env: Env): Promise<string> {
  if (!memory.has(KEY)) memory.set(KEY, (await ifAvailable(KEY, () => storedOrFetched(env))) ?? '');
  return memory.get(KEY) ?? '';
}

async function storedOrFetched(env: Env): Promise<string> {
  const stored = await env.RAW_FILES.get(KEY);
  if (stored !== null) return stored;
  const list = await fetchJson(env, LIST_URL, LIST, TIMEOUT_SECONDS);
  const ranges = list?.prefixes.flatMap(({ ipv4Prefix }) => ipv4Prefix ?? []).join() ?? '';
  await ifAvailable('write KV', () => env.RAW_FILES.put(KEY, ranges, { expirationTtl: DAY / SECOND }));
  return ranges;
}
