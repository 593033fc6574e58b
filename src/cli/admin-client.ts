/** The /admin routes of the local Worker or of a deployed one. */
import { text as readText } from 'node:stream/consumers';
import { fetch } from 'undici';
import { messageOf } from '../platform/errors';
import type { Warning } from '../platform/warnings';
import type { WrittenCitation } from '../rfc/citations/finder/find';
import type { CheckedCitations } from '../rfc/citations/checked';
import { proxyDispatcher } from './proxy';
import type { Runtime } from './runtime';
import type { PrefetchResult } from '../platform/local';

export interface RefreshReply extends Record<
  'index' | 'errata',
  { outcome: string; changed?: number; reason?: string }
> {
  /** Every number in the index. */
  rfcs: number[];
}

type Post = (path: string, body: string) => Promise<{ status?: number; text: string }>;

export class AdminClient {
  constructor(private readonly post: Post) {}

  refresh = (): Promise<RefreshReply> => this.#call('refresh');
  prefetch = (rfcs: number[], force: boolean): Promise<{ results: [PrefetchResult] }> =>
    this.#call('prefetch', { rfcs, force });
  /** Reads the list of drafts, and names the last revisions of those that are active. */
  listDrafts = (): Promise<{ list: RefreshReply['index']; drafts: string[] }> => this.#call('drafts');
  listRegistries = (): Promise<{ registries: string[] }> => this.#call('registries');
  prefetchOne = (kind: 'draft' | 'registry', name: string, force: boolean): Promise<PrefetchResult> =>
    this.#call(kind, { name, force });
  checkCitations = (citations: WrittenCitation[]): Promise<CheckedCitations & { warnings: Warning[] }> =>
    this.#call('citations', { citations });

  async #call<Reply>(route: string, body = {}): Promise<Reply> {
    const { status, text } = await this.post(`/admin/${route}`, JSON.stringify(body));
    if (status !== 200) throw new Error(`/admin/${route} answered ${status}: ${text.slice(0, 300)}`);
    return JSON.parse(text) as Reply;
  }
}

export function localAdmin(runtime: Runtime): AdminClient {
  return new AdminClient(async (path, body) => {
    const reply = await runtime.request(path, { method: 'POST', body, isAdmin: true });
    return { status: reply.statusCode, text: await readText(reply) };
  });
}

/** `url` may be the connector's, which ends in /mcp. */
export function remoteAdmin(url: string, token: string): AdminClient {
  const dispatcher = proxyDispatcher();
  const headers = { Authorization: `Bearer ${token}` };
  return new AdminClient(async (path, body) => {
    const response = await fetch(new URL(path, url), { method: 'POST', headers, body, dispatcher }).catch(
      (error: Error) => {
        throw new Error(`${url} cannot be reached: ${messageOf(error.cause ?? error)}`);
      },
    );
    return { status: response.status, text: await response.text() };
  });
}
