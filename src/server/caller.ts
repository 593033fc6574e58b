/** Tells callers apart for the rate limits. */
import { convertIPv4ToBinary, convertIPv6ToBinary } from 'hono/utils/ipaddr';
import { SESSION_HEADER } from './mcp/session';
import type { Caller } from '../platform/rate-limit';
import { chatGptAddresses } from '../store/upstream/chatgpt-addresses';

const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const SESSION_ID_CHARACTERS = 64;

/**
 * An ordinary caller is its address, so new sessions gain it nothing. A hosted assistant's users all come from
 * a few addresses: there each session is a caller, and all of them together have a ceiling of their own.
 */
export async function callerOf(request: Request, env: Env): Promise<Caller> {
  // Cloudflare sets this header, whatever the client sent.
  const address = request.headers.get('CF-Connecting-IP') ?? 'unknown';
  if (IPV4.test(address) && isWithin(address, env.SHARED_ADDRESSES)) {
    const session = request.headers.get(SESSION_HEADER)?.slice(0, SESSION_ID_CHARACTERS);
    return { key: session && `session ${session}`, shared: true };
  }
  // ChatGPT names its user. Anyone can send that header, so it counts only from OpenAI's addresses.
  const user = request.headers.get('X-OpenAI-Subject')?.slice(0, SESSION_ID_CHARACTERS);
  const claimsChatGpt = !env.RFCXML_LOCAL && (user ?? request.headers.get('User-Agent')?.includes('openai'));
  if (claimsChatGpt && IPV4.test(address) && isWithin(address, await chatGptAddresses(env)))
    return { key: user && `user ${user}`, shared: true };
  // One subscriber has a whole /64.
  return { key: address.includes(':') ? (convertIPv6ToBinary(address) >> 64n).toString(16) : address };
}

/** `ranges` is "160.79.104.0/21,153.61.208.0/20". */
function isWithin(address: string, ranges: string): boolean {
  return ranges.split(',').some((range) => {
    const [network = '', prefix = '32'] = range.trim().split('/');
    if (!IPV4.test(network)) return false;
    const hostBits = BigInt(32 - Number(prefix));
    return convertIPv4ToBinary(address) >> hostBits === convertIPv4ToBinary(network) >> hostBits;
  });
}
