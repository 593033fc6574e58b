/** The pages for people. Each is listed here, and made by its feature. */
import { Hono } from 'hono';
import type { Library } from '../../store/library/library';
import { Refusal, quoteValue } from '../../platform/errors';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { runCall } from '../../kit/run';
import { type DocumentId, readDocumentId } from '../../rfc/document/id';
import { HIGHEST_RFC_NUMBER } from '../../rfc/document/numbers';
import type { AppEnv } from '../../kit/http/app-env';
import { revalidation, NEVER_STORE } from '../../kit/http/caching';
import { LOOPBACK } from '../guards';
import type { PageContext } from '../../kit/pages/page';
import { citationsPage } from '../../features/citations/citations-page';
import { statementPage } from '../../features/statements/statement-page';
import { comparePage, comparePicker } from '../../features/compare/compare-page';
import { grammarPage, grammarPicker } from '../../features/grammar/grammar-page';
import { SECOND } from '../../platform/time';
import { Wait } from '../../platform/wait';
import { HomePage } from './home-page';
import { type Fields, plainFields, writtenFields } from '../../kit/pages/fields';
import { withQuery } from '../../kit/pages/links';
import { readerPage, toRule, toSection } from '../../features/outline/reader/reader-page';
import { toRuleToday, toSectionToday } from '../../features/compare/today-routes';
import { registryPage } from '../../features/registries/registry-page';
import { respond } from '../../kit/pages/respond';
import { checklistDownload } from '../../features/checklist/download';
import { codeDownload, codePage } from '../../features/code/code-page';
import { definitionsPage } from '../../features/definitions/definitions-page';
import { dependenciesPage } from '../../features/references/dependencies-page';
import { errataPage } from '../../features/errata/errata-page';
import { rfcPage } from '../../features/requirements/rfc-page';
import { updatesPage, updatesPicker } from '../../features/updates/updates-page';
import { searchPage } from '../../features/search/search-page';
import { html } from 'hono/html';
import { ColumnPage } from '../../kit/pages/layout';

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
  '/code': codePage,
  '/code/:name': codeDownload,
  '/definitions': definitionsPage,
  '/dependencies': dependenciesPage,
  '/errata': errataPage,
  '/checklist.md': (c, open, library) => checklistDownload(c, open, library, 'md'),
  '/checklist.csv': (c, open, library) => checklistDownload(c, open, library, 'csv'),
};

const SITE_ROUTES = {
  '/search': searchPage,
  '/updates': updatesPicker,
  '/compare': comparePicker,
  '/grammar': grammarPicker,
  '/registry': registryPage,
  '/statement': statementPage,
  '/citations': citationsPage,
};

/** Their forms hold what may not fit in an address. They change nothing. */
const TAKES_POST = /^(?:\/statement|\/citations|\/rfc\/[^/]+\/grammar)$/;

const SHOWS_NO_UPDATES = ['/definitions', '/dependencies', '/errata', '/compare', '/code', '/code/:name'];
const LOADING_AFTER = SECOND;
const MAX_ADDRESS = 2000;

export function isPostedForm({ req }: PageContext): boolean {
  return req.method === 'POST' && TAKES_POST.test(req.path);
}

export const pages = new Hono<AppEnv>();

pages.get('/', revalidation, (c) => {
  const { origin } = new URL(c.req.url);
  return respond(c, <HomePage origin={origin} isLocal={LOOPBACK.test(origin)} />);
});

/** Where an address names a document in another way, such as "rfc0793" or "STD 7": the address with its plain name. */
async function plainAddress(c: PageContext, wait: Wait, written?: string): Promise<string | undefined> {
  const { pathname } = new URL(c.req.url);
  const given: Fields = { ...c.req.query(), ...(written !== undefined && { rfc: written }) };
  const plain = await plainFields(c.env, given, wait);
  const isSame = JSON.stringify(plain) === JSON.stringify(given);
  if (written === undefined) return isSame ? undefined : withQuery(pathname, plain);
  const { rfc = '', ...query } = plain;
  const { name } = documentIn(rfc);
  return isSame && String(name) === written
    ? undefined
    : withQuery(pathname.replace(/^\/[^/]+\/[^/]+/, `/rfc/${name}`), query);
}

function documentIn(written: string): DocumentId {
  const id = readDocumentId(written);
  if (id) return id;
  throw new Refusal(
    'no_such_route',
    `${quoteValue(written)} is not an RFC number from 1 to ${HIGHEST_RFC_NUMBER}, or the name of a draft.`,
  );
}

/** The same request as an address with some more fields, if a browser sent it and it fits into one. */
async function asAddress(c: PageContext, more?: Record<string, string>): Promise<string | undefined> {
  if (!c.req.header('Accept')?.includes('text/html') || /\.(?:md|csv)$|\/code\/./.test(c.req.path))
    return undefined;
  const fields = new URLSearchParams({ ...(await writtenFields(c)), ...more });
  const address = `${new URL(c.req.url).pathname}?${fields.toString()}`;
  return address.length <= MAX_ADDRESS ? address : undefined;
}

function addPage(
  route: string,
  answer: (c: PageContext, library: Library) => Response | Promise<Response>,
): void {
  pages.on(TAKES_POST.test(route) ? ['GET', 'POST'] : ['GET'], route, revalidation, async (c) => {
    // An address can be shared, and opens again without a question.
    const shareable = isPostedForm(c) && (await asAddress(c));
    if (shareable) return c.redirect(shareable, 303);
    const later = c.req.query('wait') ? undefined : await asAddress(c, { wait: 'true' });
    const wait = new Wait(later ? LOADING_AFTER : undefined);
    const run = async (library: Library): Promise<Response> => {
      const address = isPostedForm(c) ? undefined : await plainAddress(c, wait, c.req.param('number'));
      return address ? c.redirect(address) : answer(c, library);
    };
    const page = runCall(route.replace('/:number', ''), c.env, c.get('caller'), run, wait);
    // An answer or a refusal that lacks what is still loading is not shown.
    await Promise.allSettled([page]);
    return later && wait.unfinished.size > 0 ? loadingPage(c, [...wait.unfinished], later) : page;
  });
}

for (const [route, answer] of Object.entries(SITE_ROUTES)) addPage(route, answer);

for (const [part, answer] of Object.entries(RFC_ROUTES)) {
  const needs = SHOWS_NO_UPDATES.includes(part) ? 'catalog' : 'updaters';
  addPage(`/rfc/:number${part}`, async (c, library) =>
    answer(c, await openDocument(library, documentIn(c.req.param('number') ?? ''), { needs }), library),
  );
}

/** Shown while a first call waits. With no script, the browser goes on to `address`, and shows this until that answers. */
function loadingPage(c: PageContext, what: string[], address: string): Response | Promise<Response> {
  const page = (
    <ColumnPage title="Loading…" about={`The answer depends on ${new Intl.ListFormat('en').format(what)}.`}>
      <p role="status">
        It opens by itself, or you can{' '}
        <a id="onward" href={address}>
          go on to it
        </a>
        .
      </p>
    </ColumnPage>
  );
  return c.html(html`<!doctype html>${page}`, 202, { ...NEVER_STORE, Refresh: `0; url=${address}` });
}
