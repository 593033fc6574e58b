import type { Child, FC, PropsWithChildren } from 'hono/jsx';
import { NAME, VERSION } from '../../platform/version';
import { Legend } from './grades';
import { SearchBox } from './search-box';

export const SITE_PAGES = [
  { path: '/updates', label: 'Updates' },
  { path: '/compare', label: 'Compare' },
  { path: '/grammar', label: 'Grammars' },
  { path: '/registry', label: 'Registries' },
  { path: '/statement', label: 'Check a statement' },
  { path: '/citations', label: 'Check citations' },
] as const;

interface LayoutProps {
  title: string;
  /** Its address, if it is one of SITE_PAGES. */
  path?: string;
  /** The page has a search box of its own, so the masthead needs none. */
  hasSearch?: boolean;
}

export const Layout: FC<PropsWithChildren<LayoutProps>> = ({ title, path, hasSearch, children }) => (
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="color-scheme" content="light dark" />
      <meta
        name="description"
        content="What an RFC requires, in its exact words, with errata and checklists."
      />
      <title>{`${title} · ${NAME}`}</title>
      <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
      <link rel="stylesheet" href="/style.css" />
      <script src="/page.js" type="module"></script>
    </head>
    <body>
      <a class="button skip" href="#content">
        Skip to content
      </a>
      <header class="masthead">
        <div class="frame heading-row">
          <a class="row brand" href="/">
            <img src="/favicon.svg" alt="" width="22" height="22" />
            <span>{NAME}</span>
          </a>
          <nav class="row" aria-label="Site">
            {SITE_PAGES.map((way) => (
              <a href={way.path} aria-current={way.path === path ? 'page' : undefined}>
                {way.label}
              </a>
            ))}
          </nav>
          {!hasSearch && <SearchBox />}
        </div>
      </header>
      <main id="content" class="frame">
        {children}
      </main>
      <footer class="colophon frame flow note">
        <Legend />
        <p>
          Sentences are picked out by a program; the RFC itself is the authority. RFCs belong to the IETF
          Trust and their authors. {NAME} {VERSION} · <a href="/api/openapi.json">OpenAPI</a> ·{' '}
          <a href="/health">Health</a>
        </p>
      </footer>
    </body>
  </html>
);

interface ColumnProps extends LayoutProps {
  heading?: string;
  about: Child;
}

/** A page of one column, under a heading and a few words on what it is for. */
export const ColumnPage: FC<PropsWithChildren<ColumnProps>> = ({ heading, about, children, ...layout }) => (
  <Layout {...layout}>
    <div class="column">
      <h1>{heading ?? layout.title}</h1>
      <p class="lede">{about}</p>
      {children}
    </div>
  </Layout>
);
