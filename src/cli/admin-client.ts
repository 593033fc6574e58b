/** The /admin routes of the local Worker or of a deployed one. */
import { text as readText } from 'node:stream/consumers';
import { fetch } from 'undici';
import { messageOf } from '../platform/errors';
import type { PrefetchResult } from '../platform/local';
import type { Warning } from '../platform/warnings';
import type { CheckedCitation } from '../rfc/citations/checked';
import { proxyDispatcher } from './proxy';
import type { Runtime } from './runtime';

type Refreshed = { outcome: string; changed?: number; reason?: string };

interface AdminReplies {
  /** `rfcs` is every number in the index. */
  refresh: { index: Refreshed; errata: Refreshed; rfcs: number[] };
  /** Reads the list of drafts, and names the last revisions of those that are active. */
  drafts: { list: Refreshed; drafts: string[] };
  registries: { registries: string[] };
  prefetch: { results: [PrefetchResult] };
  draft: PrefetchResult;
  registry: PrefetchResult;
  citations: { results: (CheckedCitation | null)[]; warnings: Warning[] };
}

export type Admin = <Route extends keyof AdminReplies>(
  route: Route,
  body?: object,
) => Promise<AdminReplies[Route]>;

function readReply<Reply>(route: string, status: number | undefined, text: string): Reply {
  if (status !== 200) throw new Error(`/admin/${route} answered ${status}: ${text.slice(0, 300)}`);
  return JSON.parse(text) as Reply;
}

export function localAdmin(runtime: Runtime): Admin {
  return async (route, body = {}) => {
    const request = { method: 'POST', body: JSON.stringify(body), isAdmin: true };
    const reply = await runtime.request(`/admin/${route}`, request);
    return readReply(route, reply.statusCode, await readText(reply));
  };
}

/** `url` may be the connector's, which ends in /mcp. */
export function remoteAdmin(url: string, token: string): Admin {
  const [headers, dispatcher] = [{ Authorization: `Bearer ${token}` }, proxyDispatcher()];
  return async (route, body = {}) => {
    const request = { method: 'POST', headers, body: JSON.stringify(body), dispatcher };
    const response = await fetch(new URL(`/admin/${route}`, url), request).catch((error: Error) => {
      throw new Error(`${url} cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    return readReply(route, response.status, await response.text());
  };
}
