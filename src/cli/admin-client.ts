/** The /admin routes of the local Worker or of a deployed one. */
import { text as readText } from 'node:stream/consumers';
import { fetch } from 'undici';
import { messageOf } from '../platform/errors';
import type { Warning } from '../platform/warnings';
import type { WrittenCitation } from '../rfc/citations/finder/find';
import type { CheckedCitations } from '../rfc/citations/checked';
import { proxyDispatcher } from './proxy';
import type { Runtime } from './runtime';

export type Outcome = 'fetched' | 'skipped' | 'failed';

export interface Result {
  outcome: Outcome;
  reason?: string;
  retryAfterSeconds?: number;
}

export interface Refreshed extends Record<
  'index' | 'errata',
  { outcome: string; changed?: number; reason?: string }
> {
  /** Every number in the index. */
  rfcs: number[];
}

export interface AdminClient {
  refresh(): Promise<Refreshed>;
  prefetch(rfcs: number[], force: boolean): Promise<{ results: [Result, ...Result[]] }>;
  /** Reads the list of drafts, and names the last revisions of those that are active. */
  listDrafts(): Promise<{ list: Refreshed['index']; drafts: string[] }>;
  listRegistries(): Promise<{ registries: string[] }>;
  prefetchOne(kind: 'draft' | 'registry', name: string, force: boolean): Promise<Result>;
  checkCitations(citations: WrittenCitation[]): Promise<CheckedCitations & { warnings: Warning[] }>;
}

interface Posting {
  method: 'POST';
  headers: Record<string, string>;
  body: string;
}

type Post = (path: string, init: (token: string) => Posting) => Promise<{ status: number; text: string }>;

function adminClient(post: Post): AdminClient {
  async function call<T>(path: string, body: object): Promise<T> {
    const init = (token: string): Posting => ({
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const { status, text } = await post(path, init);
    if (status === 404)
      throw new Error(`The running server has no ${path}: it is an older version. Restart it.`);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${text.slice(0, 300)}`);
    return JSON.parse(text) as T;
  }
  return {
    refresh: () => call('/admin/refresh', {}),
    prefetch: (rfcs, force) => call('/admin/prefetch', { rfcs, force }),
    listDrafts: () => call('/admin/drafts', {}),
    listRegistries: () => call('/admin/registries', {}),
    prefetchOne: (kind, name, force) => call(`/admin/${kind}`, { name, force }),
    checkCitations: (citations) => call('/admin/citations', { citations }),
  };
}

export function localAdmin(runtime: Runtime): AdminClient {
  return adminClient(async (path, init) => {
    const reply = await runtime.request(path, ({ token }) => init(token));
    return { status: reply.statusCode ?? 502, text: await readText(reply) };
  });
}

/** `url` may be the connector's, which ends in /mcp. */
export function remoteAdmin(url: string, token: string): AdminClient {
  const dispatcher = proxyDispatcher();
  return adminClient(async (path, init) => {
    const response = await fetch(new URL(path, url), { ...init(token), dispatcher }).catch((error: Error) => {
      throw new Error(`${url} cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    return { status: response.status, text: await response.text() };
  });
}
