/** What a browser shows while a first call waits. It needs no script. */
import { html } from 'hono/html';
import { NEVER_STORE } from '../../kit/http/caching';
import { Layout } from '../../kit/pages/layout';
import type { PageContext } from '../../kit/pages/page';

/** The browser goes on to `address` at once, and keeps showing this until that answers. */
export function loadingPage(c: PageContext, what: string[], address: string): Response | Promise<Response> {
  const page = (
    <Layout title="Loading">
      <div class="column hero" role="status">
        <h1>Loading…</h1>
        <p class="lede">
          The answer depends on {new Intl.ListFormat('en').format(what)}. It opens by itself, or you can{' '}
          <a href={address}>go on to it</a>.
        </p>
      </div>
    </Layout>
  );
  return c.html(html`<!doctype html>${page}`, 202, { ...NEVER_STORE, Refresh: `0; url=${address}` });
}
