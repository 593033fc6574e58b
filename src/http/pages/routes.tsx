/** The pages for people. Each handler runs queries and renders what they answer. */
import { Hono } from 'hono';
import type { Library } from '../../library/library';
import { Refusal, shown } from '../../platform/errors';
import { type OpenDocument, openDocument } from '../../queries/open-document';
import { runQueries } from '../../queries/run';
import { readDocumentId } from '../../rfc/document/id';
import { HIGHEST_RFC_NUMBER } from '../../rfc/document/numbers';
import type { AppEnv } from '../app-env';
import { revalidation } from '../caching';
import { LOOPBACK } from '../guards';
import type { PageContext } from './page';
import { HomePage } from './home-page';
import { respond } from './respond';
import { checklistDownload } from './rfc/checklist-download';
import { definitionsPage } from './rfc/definitions-page';
import { dependenciesPage } from './rfc/dependencies-page';
import { errataPage } from './rfc/errata-page';
import { rfcPage } from './rfc/rfc-page';
import { searchPage } from './search-page';

type DocumentPage = (c: PageContext, open: OpenDocument, library: Library) => Response | Promise<Response>;

const RFC_ROUTES: Record<string, DocumentPage> = {
  '': rfcPage,
  '/definitions': definitionsPage,
  '/dependencies': dependenciesPage,
  '/errata': errataPage,
  '/checklist.md': (c, open, library) => checklistDownload(c, open, library, 'md'),
  '/checklist.csv': (c, open, library) => checklistDownload(c, open, library, 'csv'),
};

export const pages = new Hono<AppEnv>();

pages.get('/', revalidation, (c) => {
  const { origin } = new URL(c.req.url);
  return respond(c, <HomePage origin={origin} isLocal={LOOPBACK.test(origin)} />);
});

pages.get('/search', revalidation, (c) =>
  runQueries('/search', c.env, c.get('caller'), (library) => searchPage(c, library)),
);

for (const [part, answer] of Object.entries(RFC_ROUTES)) {
  pages.get(`/rfc/:number${part}`, revalidation, (c) => {
    const written = c.req.param('number') ?? '';
    const id = readDocumentId(written);
    if (!id) {
      throw new Refusal(
        'no_such_route',
        `${shown(written)} is not an RFC number from 1 to ${HIGHEST_RFC_NUMBER}, or the name of a draft.`,
      );
    }
    // "/rfc/rfc0793" is "/rfc/793".
    return written === String(id.name)
      ? runQueries(`/rfc${part}`, c.env, c.get('caller'), async (library) =>
          answer(c, await openDocument(library, id), library),
        )
      : c.redirect(`/rfc/${id.name}${part}${new URL(c.req.url).search}`, 301);
  });
}
