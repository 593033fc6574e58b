/** The pages for people. Each handler runs queries and renders what they answer. */
import { Hono } from 'hono';
import type { Library } from '../../store/library/library';
import { Refusal, shown } from '../../platform/errors';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { runQueries } from '../../kit/run';
import { readDocumentId } from '../../rfc/document/id';
import { HIGHEST_RFC_NUMBER } from '../../rfc/document/numbers';
import type { AppEnv } from '../../kit/http/app-env';
import { revalidation } from '../../kit/http/caching';
import { LOOPBACK } from '../guards';
import type { PageContext } from '../../kit/pages/page';
import { citationsPage } from '../../features/citations/citations-page';
import { statementPage } from '../../features/statements/statement-page';
import { comparePage } from '../../features/compare/compare-page';
import { grammarPage } from '../../features/grammar/grammar-page';
import { HomePage } from './home-page';
import { pickerPage } from './picker-page';
import { readerPage, toRule, toSection } from '../../features/outline/reader/reader-page';
import { toRuleToday, toSectionToday } from '../../features/compare/today-routes';
import { registryPage } from '../../features/registries/registry-page';
import { respond } from '../../kit/pages/respond';
import { checklistDownload } from '../../features/checklist/download';
import { definitionsPage } from '../../features/definitions/definitions-page';
import { dependenciesPage } from '../../features/references/dependencies-page';
import { errataPage } from '../../features/errata/errata-page';
import { rfcPage } from '../../features/requirements/rfc-page';
import { updatesPage } from '../../features/updates/updates-page';
import { searchPage } from '../../features/search/search-page';

type DocumentPage = (c: PageContext, open: OpenDocument, library: Library) => Response | Promise<Response>;

const RFC_ROUTES: Record<string, DocumentPage> = {
  '': rfcPage,
  '/text': readerPage,
  '/text/:section': readerPage,
  '/section/:section': toSection,
  '/section/:section/now': toSectionToday,
  '/rule/:id': toRule,
  '/rule/:id/now': toRuleToday,
  '/updates': updatesPage,
  '/compare': comparePage,
  '/grammar': grammarPage,
  '/definitions': definitionsPage,
  '/dependencies': dependenciesPage,
  '/errata': errataPage,
  '/checklist.md': (c, open, library) => checklistDownload(c, open, library, 'md'),
  '/checklist.csv': (c, open, library) => checklistDownload(c, open, library, 'csv'),
};

const SITE_ROUTES = {
  '/search': searchPage,
  '/registry': registryPage,
  '/statement': statementPage,
  '/citations': citationsPage,
};

/** Their forms hold what may not fit in an address. They change nothing. */
const TAKES_POST = /^(?:\/statement|\/citations|\/rfc\/[^/]+\/grammar)$/;

export function isPostedForm({ req }: PageContext): boolean {
  return req.method === 'POST' && TAKES_POST.test(req.path);
}

function methodsOf(route: string): string[] {
  return TAKES_POST.test(route) ? ['GET', 'POST'] : ['GET'];
}

export const pages = new Hono<AppEnv>();

pages.get('/', revalidation, (c) => {
  const { origin } = new URL(c.req.url);
  return respond(c, <HomePage origin={origin} isLocal={LOOPBACK.test(origin)} />);
});

for (const part of ['updates', 'compare', 'grammar'] as const)
  pages.get(`/${part}`, revalidation, (c) => pickerPage(c, part));

for (const [route, answer] of Object.entries(SITE_ROUTES)) {
  pages.on(methodsOf(route), route, revalidation, (c) =>
    runQueries(route, c.env, c.get('caller'), (library) => answer(c, library)),
  );
}

for (const [part, answer] of Object.entries(RFC_ROUTES)) {
  const route = `/rfc/:number${part}`;
  pages.on(methodsOf(route), route, revalidation, (c) => {
    const written = c.req.param('number') ?? '';
    const id = readDocumentId(written);
    if (!id) {
      throw new Refusal(
        'no_such_route',
        `${shown(written)} is not an RFC number from 1 to ${HIGHEST_RFC_NUMBER}, or the name of a draft.`,
      );
    }
    const { pathname, search } = new URL(c.req.url);
    // "/rfc/rfc0793" is "/rfc/793".
    return written === String(id.name) || isPostedForm(c)
      ? runQueries(`/rfc${part}`, c.env, c.get('caller'), async (library) =>
          answer(c, await openDocument(library, id), library),
        )
      : c.redirect(pathname.replace(/^\/[^/]+\/[^/]+/, `/rfc/${id.name}`) + search, 301);
  });
}
