/** /mcp without a client, for what a well-behaved one never sends. */
import { request } from './worker';

export const INITIALIZE = {
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
};

export function post(message: object | string, headers = {}, url = '/mcp') {
  return request(url, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      Accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', id: 1, ...message }),
  });
}

/** The headers of a new session's requests. */
export async function openSession(headers = {}) {
  const response = await post(INITIALIZE, headers);
  return { ...headers, 'Mcp-Session-Id': response.headers.get('Mcp-Session-Id') };
}
