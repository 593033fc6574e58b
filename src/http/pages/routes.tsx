/** The pages for people. Each handler asks the tools and renders what they answer. */
import { Hono } from 'hono';
import { Refusal, shown } from '../../platform/errors';
import { HIGHEST_RFC_NUMBER, readRfcNumber } from '../../rfc/document/numbers';
import type { AppEnv } from '../app-env';
import { revalidation } from '../caching';
import type { PageContext } from './ask';
import { HomePage } from './home-page';
import { respond } from './respond';
import { checklistDownload } from './rfc/checklist-download';
import { definitionsPage } from './rfc/definitions-page';
import { dependenciesPage } from './rfc/dependencies-page';
import { errataPage } from './rfc/errata-page';
import { rfcPage } from './rfc/rfc-page';
import { searchPage } from './search-page';

const RFC_ROUTES: Record<string, (c: PageContext, rfc: number) => Promise<Response>> = {
  '': rfcPage,
  '/definitions': definitionsPage,
  '/dependencies': dependenciesPage,
  '/errata': errataPage,
  '/checklist.md': (c, rfc) => checklistDownload(c, rfc, 'md'),
  '/checklist.csv': (c, rfc) => checklistDownload(c, rfc, 'csv'),
};

export const pages = new Hono<AppEnv>();

pages.get('/', revalidation, (c) => {
  const { origin, hostname } = new URL(c.req.url);
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  return respond(c, <HomePage origin={origin} isLocal={isLocal} />);
});

pages.get('/search', revalidation, searchPage);

for (const [part, answer] of Object.entries(RFC_ROUTES)) {
  pages.get(`/rfc/:number${part}`, revalidation, (c) => {
    const written = c.req.param('number') ?? '';
    const rfc = readRfcNumber(written);
    if (!rfc) {
      throw new Refusal('absent', `${shown(written)} is not an RFC number from 1 to ${HIGHEST_RFC_NUMBER}.`);
    }
    // "/rfc/rfc0793" is "/rfc/793".
    return written === String(rfc)
      ? answer(c, rfc)
      : c.redirect(`/rfc/${rfc}${part}${new URL(c.req.url).search}`, 301);
  });
}
