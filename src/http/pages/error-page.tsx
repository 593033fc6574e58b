/** An error as a page: what happened, and where to go from here. */
import type { FC } from 'hono/jsx';
import { documentId } from '../../rfc/document/id';
import { readRfcNumber } from '../../rfc/document/numbers';
import type { Problem } from '../problem';
import type { PageContext } from './ask';
import { Layout } from './layout';
import { rfcPath } from './links';
import { Outward } from './parts';
import { respond } from './respond';
import { SearchBox } from './search-box';
import { forPeople } from './wording';

const HEADINGS: Partial<Record<Problem['status'], string>> = {
  400: 'That request cannot be answered',
  403: 'This server does not answer that request',
  404: 'No such page',
  429: 'One moment, please',
  503: 'A source is out of reach',
};

// "RFC 8 exists only as a PDF, which this server cannot read: https://www.rfc-editor.org/rfc/rfc8.pdf"
const PDF_LINK = /: (https:\/\/www\.rfc-editor\.org\/rfc\/rfc\d{1,5}\.pdf)$/;

interface ErrorProps {
  problem: Problem;
  /** The RFC that the address names, if it does. */
  rfc?: number;
  /** The address within this site, to try again. */
  address: string;
}

function headingOf({ problem, rfc }: ErrorProps, pdf?: string): string {
  if (pdf) return 'Only a PDF exists';
  if (problem.status === 404 && rfc && problem.message.includes(`: ${rfc}.`)) return 'No such RFC';
  return HEADINGS[problem.status] ?? 'Something went wrong';
}

const ErrorPage: FC<ErrorProps> = (props) => {
  const { problem, rfc, address } = props;
  const pdf = PDF_LINK.exec(problem.message)?.[1];
  const heading = headingOf(props, pdf);
  const mayPass = problem.status === 429 || problem.status >= 500;
  return (
    <Layout title={heading} hasSearch>
      <div class="column hero">
        <p class="eyebrow">Error {problem.status}</p>
        <h1>{heading}</h1>
        <p class="lede">{forPeople(problem.message.replace(PDF_LINK, '.'))}</p>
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
              <Outward href={documentId(rfc).url()}>Read RFC {rfc} at the RFC Editor</Outward>
            </li>
          )}
          {problem.status === 400 && rfc && (
            <li>
              <a href={rfcPath(rfc)}>Open RFC {rfc} without filters</a>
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
};

export function errorPage(c: PageContext, problem: Problem): Response | Promise<Response> {
  const { pathname, search } = new URL(c.req.url);
  const rfc = readRfcNumber(/^\/rfc\/([^/]+)/.exec(pathname)?.[1] ?? '');
  // A path that begins with two slashes would be a link to another site.
  const address = pathname.replace(/^\/+/, '/') + search;
  return respond(c, <ErrorPage problem={problem} rfc={rfc} address={address} />, { problem });
}
