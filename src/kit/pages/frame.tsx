/** What every page about one RFC has: its title, its standing and the way to the other pages. */
import type { FC, PropsWithChildren } from 'hono/jsx';
import { hasCode } from '../../rfc/code/has-code';
import { describeMetadata } from '../metadata';
import type { OpenDocument } from '../open-document';
import { Layout } from './layout';
import { rfcPath, type RfcPart, withQuery } from './links';
import { Facts, Note, Outward } from './parts';
import { Standing } from './standing';
import { counted, monthAndYear, sentenceCase } from './wording';

const TABS = {
  Text: 'text',
  Requirements: undefined,
  Definitions: 'definitions',
  Grammar: 'grammar',
  Code: 'code',
  Errata: 'errata',
  Updates: 'updates',
  Compare: 'compare',
  Dependencies: 'dependencies',
} satisfies Record<string, RfcPart | undefined>;

interface FrameProps {
  open: OpenDocument;
  tab: keyof typeof TABS;
  /** For the window's title, in place of the tab. */
  about?: string;
}

export const RfcFrame: FC<PropsWithChildren<FrameProps>> = ({ open, tab, about = tab, children }) => {
  const { id } = open.document;
  const { title, date, stream } = describeMetadata(open);
  const { status, verifiedErrata } = open.standing;
  const tabs = Object.entries(TABS).filter(
    ([label]) => label !== 'Code' || label === tab || hasCode(open.document),
  );
  return (
    <Layout title={`${id.label}: ${title} · ${about}`}>
      <h1>
        <span class="eyebrow">{id.label}</span> {title}
      </h1>
      <Facts>
        {status !== 'UNKNOWN' && sentenceCase(status)}
        {open.facts.entry?.series.map((name) => (
          <a href={withQuery('/search', { q: name })}>{name.replace(/(?<=[A-Z])0*(?=\d)/, ' ')}</a>
        ))}
        {date && monthAndYear(date)}
        {stream && `${stream.charAt(0).toUpperCase()}${stream.slice(1)} stream`}
        {verifiedErrata && (
          <a href={rfcPath(id.name, 'errata')}>
            {counted(verifiedErrata, 'verified erratum', 'verified errata')}
          </a>
        )}
        <a href={withQuery('/statement', { rfc: id.name })}>Check a statement</a>
        <Outward href={id.url()}>{id.draft ? 'At the Datatracker' : 'At the RFC Editor'}</Outward>
      </Facts>
      <Standing open={open} />
      <Note warnings={open.warnings.filter(({ code }) => code !== 'work_in_progress')} />
      {/* Forms lead here, so that a phone shows their answer and not the heading again. */}
      <nav id="tabs" class="row tabs" aria-label={id.label}>
        {tabs.map(([label, part]) => (
          <a href={rfcPath(id.name, part)} aria-current={label === tab ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {children}
    </Layout>
  );
};
