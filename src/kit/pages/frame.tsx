/** What every page about one RFC has: its title, its standing and the way to the other pages. */
import type { FC, PropsWithChildren } from 'hono/jsx';
import { hasCode } from '../../rfc/code/has-code';
import { describeMetadata } from '../metadata';
import type { OpenDocument } from '../open-document';
import { Layout } from './layout';
import { rfcPath, type RfcPart, withQuery } from './links';
import { Note, Outward, RfcLinks } from './parts';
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

/** That it is obsolete stays in sight for as long as the element around this does. */
export const Standing: FC<{ open: OpenDocument }> = ({ open: { standing, document } }) => {
  const { name } = document.id;
  const { obsoletedBy, current, updatedBy, latestRevision, becameRfc, replacedBy } = standing;
  const later = becameRfc ?? replacedBy ?? (latestRevision === name ? undefined : latestRevision);
  return (
    <>
      {later && (
        <p class="banner danger standing">
          <strong>Overtaken.</strong> This draft was followed by <RfcLinks rfcs={[later]} />.
        </p>
      )}
      {obsoletedBy && (
        <p class="banner danger standing">
          <strong>Obsolete.</strong> Replaced by <RfcLinks rfcs={obsoletedBy} />.
          {current?.some((rfc) => !obsoletedBy.includes(rfc)) && (
            <>
              {' '}
              Current today: <RfcLinks rfcs={current} />.
            </>
          )}
        </p>
      )}
      {updatedBy && (
        <p class="banner caution">
          <strong>Updated</strong> by <RfcLinks rfcs={updatedBy} />.{' '}
          <a href={rfcPath(name, 'updates')}>See what changed</a>.
        </p>
      )}
    </>
  );
};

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
      <header class="rfc-head">
        <h1>
          <span class="eyebrow">{id.label}</span> {title}
        </h1>
        <ul class="facts">
          {status !== 'UNKNOWN' && <li>{sentenceCase(status)}</li>}
          {date && <li>{monthAndYear(date)}</li>}
          {stream && <li>{stream.charAt(0).toUpperCase() + stream.slice(1)} stream</li>}
          {verifiedErrata && (
            <li>
              <a href={rfcPath(id.name, 'errata')}>
                {counted(verifiedErrata, 'verified erratum', 'verified errata')}
              </a>
            </li>
          )}
          <li>
            <a href={withQuery('/statement', { rfc: id.name })}>Check a statement</a>
          </li>
          <li>
            <Outward href={id.url()}>{id.draft ? 'At the Datatracker' : 'At the RFC Editor'}</Outward>
          </li>
        </ul>
        <Note warnings={open.warnings} />
      </header>
      <Standing open={open} />
      <nav class="tabs" aria-label={id.label}>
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
