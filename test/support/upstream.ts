/** The stand-in for the RFC Editor, the IETF and IANA: the only part of a test that is not real. */
import { env } from 'cloudflare:workers';
import { errataJson, indexXml, relatedDocuments, rfcJson } from './listings';

export type Fault = '503' | '429' | 'html' | 'empty' | 'cut' | 'reset' | 'hang';

const encode = (body) => (typeof body === 'string' ? new TextEncoder().encode(body) : body);

class Upstream {
  files = new Map<string, Uint8Array>();
  /** So that the index is never empty. */
  entries = new Map([
    [19999, { number: 19999, title: 'A Scanned Memo', status: 'UNKNOWN', formats: ['PDF'] }],
  ]);
  errata = [{ id: 900000, rfc: 19999, original: 'teh', corrected: 'the' }];
  /** [source, target, 'refnorm' | 'refinfo'] */
  citations = [];
  /** The drafts', IANA's and OpenAI's files, by path. */
  paths = new Map([['/id/all_id2.txt', 'draft-example-old-00\t-1\tExpired\n']]);
  /** Serve the corpus's own index and errata; see useRealCatalog. */
  hasRealCatalog = false;
  requests: Request[] = [];
  aborted: string[] = [];
  fault: (url: string) => Fault | undefined | false = () => undefined;

  hits(pattern: RegExp) {
    return this.requests.filter(({ url }) => pattern.test(url)).length;
  }

  async fetch(request: Request) {
    this.requests.push(request);
    const fault = this.fault(request.url);
    if (fault === 'hang') return this.#hang(request);
    if (fault === 'reset') throw new Error('Network connection lost.');
    if (fault === '503') return new Response('Later', { status: 503 });
    if (fault === '429') return new Response('Later', { status: 429, headers: { 'Retry-After': '900' } });
    if (fault === 'empty') return new Response('');
    if (fault === 'html')
      return new Response(`<!DOCTYPE html>\n<html><body>${'Back soon. '.repeat(40)}</body></html>`);

    const body = encode(await this.#body(new URL(request.url)));
    if (!body) return new Response('404 - Not found', { status: 404 });
    const digest = new Uint32Array(await crypto.subtle.digest('SHA-1', body));
    const headers = { ETag: `"${digest[0]}"`, 'Content-Length': String(body.length) };
    if (request.url.includes('iana.org')) {
      // IANA sends no ETag.
      delete headers.ETag;
      headers['Last-Modified'] = new Date((digest[0] >>> 2) * 1000).toUTCString();
      if (request.headers.get('If-Modified-Since') === headers['Last-Modified'])
        return new Response(null, { status: 304 });
    }
    if (request.headers.get('If-None-Match') === headers.ETag) return new Response(null, { status: 304 });
    return new Response(new Blob([fault === 'cut' ? body.subarray(0, body.length >> 1) : body]).stream(), {
      headers,
    });
  }

  /** Polls, since a listener on the signal would be run by whichever request aborts it. */
  async #hang({ signal, url }: Request) {
    while (!signal.aborted) await scheduler.wait(5);
    this.aborted.push(url);
    throw signal.reason;
  }

  async #body({ pathname, searchParams }: URL) {
    const name = pathname.split('/').at(-1);
    const entry = this.entries.get(Number(/rfc(\d+)/.exec(pathname)?.[1]));
    if (/draft-|all_id2|chatgpt|^\/assignments\//.test(pathname + searchParams))
      return this.paths.get(
        pathname + (searchParams.get('source__name') ?? searchParams.get('target__name') ?? ''),
      );
    if (pathname.endsWith('/relateddocument/')) return relatedDocuments(this.citations, searchParams);
    if (pathname.includes('/doc/document/')) {
      return (
        entry &&
        JSON.stringify({
          title: entry.title,
          stream: '/api/v1/name/streamname/ietf/',
          std_level: '/api/v1/name/stdlevelname/ps/',
        })
      );
    }
    if (entry) return name.endsWith('.json') ? rfcJson(entry) : this.files.get(name);
    if (!this.hasRealCatalog && name === 'rfc-index.xml') return indexXml([...this.entries.values()]);
    if (!this.hasRealCatalog && name === 'errata.json') return errataJson(this.errata);
    if (!this.hasRealCatalog && name === 'rfc-index.txt') return undefined;
    const real = await env.CORPUS.fetch(`http://corpus/${name}`);
    return real.ok ? real.bytes() : undefined;
  }
}

export const upstream = new Upstream();

// Beyond the real series, so that a made-up document never hides a real one.
let nextNumber = 20000;

/** A text made by textRfc gets its own number into its header. */
const withNumber = (text, number) =>
  typeof text === 'string' ? text.replace('Comments: 20000', `Comments: ${String(number).padEnd(5)}`) : text;

/**
 * Publishes a document and returns its number. The other fields are its index entry: title, status, abstract,
 * keywords, series, obsoletes, obsoletedBy, updates, updatedBy. The catalogue sees it after refreshCatalog().
 */
export function publish({ xml = undefined, text = undefined, number = nextNumber++, ...entry }) {
  if (xml) upstream.files.set(`rfc${number}.xml`, encode(xml));
  if (text) upstream.files.set(`rfc${number}.txt`, encode(withNumber(text, number)));
  const formats = [xml && 'XML', text && 'TXT'].filter(Boolean);
  upstream.entries.set(number, {
    number,
    title: 'The Lantern Protocol',
    status: 'PROPOSED STANDARD',
    stream: 'IETF',
    formats,
    ...entry,
  });
  return number;
}

/** Takes rfc, original, corrected, and optionally section, status, type and notes. Returns the erratum's id. */
export function reportErratum(erratum) {
  const id = 900000 + upstream.errata.length;
  upstream.errata.push({ id, ...erratum });
  return id;
}
