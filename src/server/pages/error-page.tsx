/** An error as a page: what happened, and where to go from here. */
import type { RefusalCode } from '../../platform/errors';
import { pdfUrl, readDocumentId } from '../../rfc/document/id';
import type { Problem } from '../../kit/http/problem';
import type { PageContext } from '../../kit/pages/page';
import { writtenFields } from '../../kit/pages/fields';
import { ColumnPage } from '../../kit/pages/layout';
import { rfcPath } from '../../kit/pages/links';
import { Facts, Outward } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { SearchBox } from '../../kit/pages/search-box';

const HEADINGS: Partial<Record<RefusalCode | Problem['status'], string>> = {
  no_such_rfc: 'No such RFC',
  no_such_draft: 'No such draft',
  pdf_only: 'Only a PDF exists',
  no_such_requirement: 'No such requirement',
  no_such_section: 'No such section',
  400: 'That request cannot be answered',
  403: 'This server does not answer that request',
  404: 'No such page',
  413: 'That is too much text',
  429: 'One moment, please',
  503: 'A source is out of reach',
};

export async function errorPage(c: PageContext, problem: Problem): Promise<Response> {
  const { pathname, search } = new URL(c.req.url);
  const rfc = readDocumentId(/^\/rfc\/([^/]+)/.exec(pathname)?.[1] ?? '');
  // A path that begins with two slashes would be a link to another site.
  const address = pathname.replace(/^\/+/, '/') + search;
  const pdf = problem.code === 'pdf_only' && rfc && pdfUrl(rfc);
  const heading =
    (problem.code && HEADINGS[problem.code]) ?? HEADINGS[problem.status] ?? 'Something went wrong';
  const mayPass = problem.status === 429 || problem.status >= 500;
  const posted = mayPass && c.req.method === 'POST' && (await writtenFields(c).catch(() => undefined));
  const about = problem.status === 413 ? 'Go back, and check the text in smaller parts.' : problem.text;
  const body = (
    <ColumnPage title={heading} about={about} hasSearch>
      {posted && (
        <form method="post" enctype="multipart/form-data" action={address}>
          {Object.entries(posted).map(([name, value]) => (
            <input type="hidden" name={name} value={value} />
          ))}
          <button>Try again</button>
        </form>
      )}
      <Facts>
        {`Error ${problem.status}`}
        {pdf && <Outward href={pdf}>Open the PDF at the RFC Editor</Outward>}
        {mayPass && !posted && <a href={address}>Try again</a>}
        {mayPass && rfc && (
          <Outward href={rfc.url()}>
            Read {rfc.label} at the {rfc.draft ? 'Datatracker' : 'RFC Editor'}
          </Outward>
        )}
        {problem.status === 400 && rfc && <a href={rfcPath(rfc.name)}>Open {rfc.label} without filters</a>}
        <a href="/">Go to the start page</a>
      </Facts>
      <h2>Or look for an RFC by its number or its subject</h2>
      <SearchBox />
    </ColumnPage>
  );
  return respond(c, body, { problem });
}
