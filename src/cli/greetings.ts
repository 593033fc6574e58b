/**
 * The replies that a client asks for before it can do anything, and that only a release changes. The build records
 * them from the Worker, so that they can be given while the runtime starts. This loads no library, to be quick.
 */
import { readFileSync } from 'node:fs';

export const GREETINGS_FILE = 'greetings.json';
export const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
export const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';

/** Each result, under the `greetingKey` of its request. */
export type Greetings = Record<string, object>;

type Fields = Record<string, unknown>;

/** The same for requests that get the same result. Undefined for one that the Worker has to judge. */
export function greetingKey(message: unknown): string | undefined {
  if (!isObject(message) || message.jsonrpc !== '2.0') return undefined;
  const { id, method, params = {} } = message;
  if (!(typeof id === 'string' || Number.isInteger(id)) || typeof method !== 'string' || !isObject(params))
    return undefined;
  const { _meta: meta = {}, ...rest } = params;
  if (!isObject(meta)) return undefined;
  const stateless = meta[VERSION_KEY];
  if (method === 'initialize') {
    const { protocolVersion: version, capabilities, clientInfo: client } = rest;
    const isNamed = isObject(client) && typeof client.name === 'string' && typeof client.version === 'string';
    const isPlain = typeof version === 'string' && isObject(capabilities) && stateless === undefined;
    return isNamed && isPlain ? `${method} ${version}` : undefined;
  }
  if (Object.keys(rest).length > 0) return undefined;
  if (stateless === undefined) return method;
  return typeof stateless === 'string' && isObject(meta[CAPABILITIES_KEY])
    ? `${method} in ${stateless}`
    : undefined;
}

export function readGreetings(): Map<string, object> {
  const greetings = JSON.parse(readFileSync(new URL(GREETINGS_FILE, import.meta.url), 'utf8')) as Greetings;
  return new Map(Object.entries(greetings));
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
