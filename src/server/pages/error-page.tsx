/** An error as a page: what happened, and where to go from here. */
import type { RefusalCode } from '../../platform/errors';
import { pdfUrl, readDocumentId } from '../../rfc/document/id';
import type { Problem } from '../../kit/http/problem';
import type { PageContext } from '../../kit/pages/page';
import { Layout } from '../../kit/pages/layout';
import { rfcPath } from '../../kit/pages/links';
import { Outward } from '../../kit/pages/parts';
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

export function errorPage(c: PageContext, problem: Problem): Response | Promise<Response> {
  const { pathname, search } = new URL(c.req.url);
  const rfc = readDocumentId(/^\/rfc\/([^/]+)/.exec(pathname)?.[1] ?? '');
  // A path that begins with two slashes would be a link to another site.
  const address = pathname.replace(/^\/+/, '/') + search;
  const pdf = problem.code === 'pdf_only' && rfc && pdfUrl(rfc);
  const heading =
    (problem.code && HEADINGS[problem.code]) ?? HEADINGS[problem.status] ?? 'Something went wrong';
  const mayPass = problem.status === 429 || problem.status >= 500;
  const body = (
    <Layout title={heading} hasSearch>
      <div class="column hero">
        <p class="eyebrow">Error {problem.status}</p>
        <h1>{heading}</h1>
        <p class="lede">
          {problem.status === 413 ? 'Go back, and check the text in smaller parts.' : problem.text}
        </p>
        <ul class="ways-on">
          {pdf && (
            <li>
              <Outward href={pdf}>Open the PDF at the RFC Editor</Outward>
            </li>
          )}
          {mayPass && (
            <li>
              <a href={address}>Try again</a>
            </li>
          )}
          {mayPass && rfc && (
            <li>
              <Outward
                href={rfc.url()}
              >{`Read ${rfc.label} at the ${rfc.draft ? 'Datatracker' : 'RFC Editor'}`}</Outward>
            </li>
          )}
          {problem.status === 400 && rfc && (
            <li>
              <a href={rfcPath(rfc.name)}>Open {rfc.label} without filters</a>
            </li>
          )}
          <li>
            <a href="/">Go to the start page</a>
          </li>
        </ul>
        <p>Or look for an RFC by its number or its subject.</p>
        <SearchBox />
      </div>
    </Layout>
  );
  return respond(c, body, { problem });
}
